//! What the problems' pictures share.
//!
//! A solution gives the answer. A problem's `picture.rs` then finds a witness, such as a route or a
//! packing, and draws it only if it comes to that answer. The searches for a witness are plain, so
//! on a hard input of full size they may run out of time.

mod page;
mod sheet;
mod witness;

pub use crate::paint::*;
pub use crate::text::{Words, tr};
pub use page::Page;
pub use sheet::Undrawn::{self, NotFound, TooLarge, Untrue};
pub use sheet::{Draw, Drawn, Sheet, confirm, number_of, picture, small};
pub use witness::{Budget, Found, MOST_STATES, Way};

use super::common::{SIDES, Table, tokens};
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

/// `2 moves, ur`, where each letter is a move.
pub fn moves_spelt(letters: &str) -> String {
    let gap = Words(", ", "，").when(!letters.is_empty());
    amount(letters.len(), Words("move", "步")) + gap + letters
}

pub fn numbers_of(text: &str) -> Result<Vec<usize>, Undrawn> {
    tokens(text).map(number_of).collect()
}

/// The items in a row, each in brackets and in its own tint.
pub fn pieces(items: impl IntoIterator<Item: std::fmt::Display>) -> String {
    items.into_iter().zip(0..).map(|(item, i)| glued(&ink(tint(i), format!("[{item}]")))).join(" ")
}

/// The cells of a maze that has `wall` for its walls. Each cell of the route, bar the last, points
/// at the next.
pub fn maze_cells<T: PartialEq>(maze: &Table<T>, wall: T, route: &[usize]) -> Vec<Cell> {
    let mut cells = maze.map(|mark| Cell::new(DIM, if *mark == wall { '█' } else { '·' })).cells;
    for (&cell, &next) in route.iter().tuple_windows() {
        for (&side, arrow) in SIDES.iter().zip(['←', '↑', '→', '↓']) {
            if maze.step(cell, side) == Some(next) {
                cells[cell] = Cell::new(GOLD, arrow);
            }
        }
    }
    cells
}
