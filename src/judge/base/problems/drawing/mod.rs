//! What the problems' pictures share.
//!
//! A solution gives the answer. A problem's `picture.rs` then finds a witness, such as a route or a
//! packing, and draws it only if it comes to that answer.

mod map;
mod page;
mod search;
mod sheet;
mod tables;
mod trace;
mod tree;
mod witness;

pub use crate::paint::*;
pub use crate::text::{Words, tr};
pub use map::Numbering;
pub use page::Page;
pub use search::Search;
pub use sheet::Undrawn::{self, NotFound, TooLarge, Untrue};
pub use sheet::{Draw, Drawn, Sheet, confirm, number_of, picture, small};
pub use trace::{Cut, Trace};
pub use tree::Aim;
pub use witness::{Budget, Found, MOST_STATES, Way};

use super::common::{SIDES, Steps, Table, tokens};
use crate::text::counted;
use itertools::Itertools;

pub const NO_HEADING: Words = Words("", "");
/// The title of the first board of a strip.
pub const AT_START: Words = Words("start", "初始");

/// `3 moves`, or `3 步`.
pub fn amount(count: usize, Words(noun, unit): Words) -> String {
    let english = counted(count, noun);
    tr!("{english}", "{count} {unit}")
}

pub fn numbers_of(text: &str) -> Result<Vec<usize>, Undrawn> {
    tokens(text).map(number_of).collect()
}

/// The cells on a shortest route over those that are `open`.
pub fn route_on(
    budget: &mut Budget,
    map: &Table<char>,
    ends: [usize; 2],
    steps: Steps,
    is_open: impl Fn(char) -> bool,
) -> Found<Vec<usize>> {
    if !ends.iter().all(|&end| is_open(map.cells[end])) {
        return Ok(None);
    }
    budget.shortest_route(ends, usize::MAX, |&cell, _| {
        map.neighbours(cell, steps).filter(|&next| is_open(map.cells[next]))
    })
}

/// Points each cell of a route, bar the last, at the next.
pub fn draw_arrows<T>(cells: &mut [Cell], map: &Table<T>, route: &[usize]) {
    for (&cell, &next) in route.iter().tuple_windows() {
        for (&side, arrow) in SIDES.iter().zip(['←', '↑', '→', '↓']) {
            if map.step(cell, side) == Some(next) {
                cells[cell] = Cell::new(GOLD, arrow);
            }
        }
    }
}
