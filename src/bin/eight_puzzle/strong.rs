//! The strong search: A* with additive pattern databases.
//!
//! The Manhattan distance does not see tiles block one another, so the classic search expands
//! thousands of boards for each of `testdata/eight_puzzle/heavy_many.in`. Here the estimate is the
//! exact cost of bringing tiles 1 to 4 home, plus that of tiles 5 to 8 (`strong/patterns.rs`). A
//! move slides one tile, so it counts in one table only: the sum never overestimates, and a move
//! lowers it by at most one. A board is therefore first expanded by a shortest route.
//!
//! **Cost.** Two tables of 15,120 boards, built once for a goal.

mod patterns;

use super::Board;
use patterns::{Key, Patterns};
use rustc_hash::{FxHashMap, FxHashSet};

const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

/// The moves open to the gap, each as an index into `LETTERS` and the cell it leads to.
fn moves(gap: usize) -> impl Iterator<Item = (usize, usize)> {
    let is_open = [gap >= 3, gap < 6, gap % 3 > 0, gap % 3 < 2];
    let cells = [gap.wrapping_sub(3), gap + 3, gap.wrapping_sub(1), gap + 1];
    (0..4).filter(move |&way| is_open[way]).map(move |way| (way, cells[way]))
}

/// Whether an odd number of pairs of tiles is out of order, which no move changes.
fn is_odd(board: Board) -> bool {
    let smaller_after = |i: usize| board[i..].iter().filter(|&&t| 0 < t && t < board[i]).count();
    (0..9).map(smaller_after).sum::<usize>() % 2 == 1
}

/// The pattern tables for each goal met so far.
pub type Tables = FxHashMap<Board, Patterns>;

#[derive(Clone, Copy)]
struct Node {
    /// Four bits for the tile in each cell, with 0 in the gap's.
    tiles: u64,
    gap: usize,
    key: Key,
    /// Two bits for each move, the last lowest. No board needs more than 31.
    route: u64,
    length: usize,
}

pub fn shortest_route(board: Board, goal: Board, tables: &mut Tables) -> Option<String> {
    if is_odd(board) != is_odd(goal) {
        return None;
    }
    let patterns = tables.entry(goal).or_insert_with(|| Patterns::new(goal));
    let start = Node {
        tiles: board.iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
        gap: board.iter().position(|&tile| tile == 0)?,
        key: Key::of(board),
        route: 0,
        length: 0,
    };
    // Totals are small and never fall, so the open list is a stack for each. Among equals, a stack
    // prefers the deepest board.
    let least = patterns.estimate(start.key);
    let mut open = vec![vec![start]];
    let mut closed = FxHashSet::default();
    let mut excess = 0;
    loop {
        while let Some(node) = open[excess].pop() {
            if patterns.estimate(node.key) == 0 {
                let letter = |age: usize| LETTERS[(node.route >> (2 * age) & 3) as usize];
                return Some((0..node.length).rev().map(letter).collect());
            }
            if !closed.insert(node.key) {
                continue;
            }
            for (way, cell) in moves(node.gap) {
                let tile = node.tiles >> (4 * cell) & 15;
                let next = Node {
                    tiles: node.tiles ^ tile << (4 * cell) ^ tile << (4 * node.gap),
                    gap: cell,
                    key: node.key.slid(tile as usize - 1, cell, node.gap),
                    route: node.route << 2 | way as u64,
                    length: node.length + 1,
                };
                let excess = next.length + patterns.estimate(next.key) - least;
                if excess >= open.len() {
                    open.resize(excess + 1, Vec::new());
                }
                open[excess].push(next);
            }
        }
        excess += 1;
    }
}
