//! One drawing function for each problem, and what several of them share.

pub mod addition_chains;
pub mod birthday_cake;
pub mod booksort;
pub mod castle;
pub mod catch_that_cow;
pub mod chivalrous_cow;
pub mod circuit_repair;
pub mod coprime_groups;
pub mod eight_puzzle;
pub mod flood_it;
pub mod gifts;
pub mod kitten_cable_cars;
pub mod knight_tours;
pub mod kth_shortest_path;
pub mod lake_counting;
pub mod magic_squares;
pub mod matrix_distance;
pub mod maze_path;
pub mod maze_reachable;
pub mod red_and_black;
pub mod ridges_and_valleys;
pub mod rotation_game;
pub mod sticks;
pub mod string_transform;
pub mod sudoku;
pub mod word_chain;

use super::case::Undrawn::{self, NotFound, TooLarge, Untrue};
use super::case::{Case, Drawn, confirm, number_of, picture};
use super::paint::*;
use super::search::{Budget, Found, MOST_STATES, Way};
use crate::kits::common::{AROUND, KNIGHT, SIDES, Steps, Table, dijkstra, tokens};
use crate::report::counted;
use itertools::Itertools;

fn numbers_of(text: &str) -> Result<Vec<usize>, Undrawn> {
    tokens(text).map(number_of).collect()
}

/// The first cell of each region that `counts`. `regions` gives every cell's first cell.
fn firsts(regions: &[usize], counts: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..regions.len()).filter(|&cell| regions[cell] == cell && counts(cell)).collect()
}

/// The cells on a shortest route over those that are `open`.
fn route_on(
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
fn draw_arrows(cells: &mut [Cell], map: &Table<char>, route: &[usize]) {
    for (&cell, &next) in route.iter().tuple_windows() {
        for (&side, arrow) in SIDES.iter().zip(['←', '↑', '→', '↓']) {
            if map.step(cell, side) == Some(next) {
                cells[cell] = Cell::new(GOLD, arrow);
            }
        }
    }
}
