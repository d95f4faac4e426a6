//! # Eight Puzzle (八数码)
//!
//! - Technique: A*
//! - Judges: AcWing 179, POJ 1077, OpenJudge 1077, HDU 1043
//!
//! **Task.** Slide the tiles of a 3×3 board into the order `1 2 3 4 5 6 7 8 x` in the fewest moves.
//! A move is named for the way the gap `x` travels: `u`, `d`, `l` or `r`.
//!
//! **Format.** Boards of nine tokens, row by row, until the end of input. Prints a shortest
//! sequence or `unsolvable`, a line a board. A solved board gives an empty line.
//!
//! **Idea.** A* always expands the board with the least moves made plus moves estimated. The
//! estimate comes from two pattern tables (`patterns.rs`): the exact cost of bringing tiles 1 to 4
//! home, plus that of tiles 5 to 8. Unlike Manhattan distance, it sees tiles block one another.
//!
//! **Why it is sound.** A move slides one tile, so it counts in one table only: the sum never
//! overestimates, and a move lowers it by at most one. A board is therefore first expanded by a
//! shortest route. No move changes the parity of the inversions among the tiles, and exactly the
//! even boards can be solved.
//!
//! **Cost.** Two tables of 15,120 entries, built once. Of the 181,440 solvable boards, A* then
//! expands a few dozen for a typical one.
//!
//! **Trap.** Without the parity test, an unsolvable board makes A* exhaust all that it can reach.

mod patterns;

use classic_search::io;
use classic_search::read::{distinct, token};
use itertools::Itertools;
use patterns::{Key, Patterns};
use proconio::input;
use rustc_hash::FxHashSet;

/// Tiles are numbered by their home cell, 0 to 7, so the gap is 8.
const GAP: usize = 8;

const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

/// The moves open to the gap, each as an index into `LETTERS` and the cell it leads to.
fn moves(gap: usize) -> impl Iterator<Item = (usize, usize)> {
    let (possible, cells) = ([gap >= 3, gap < 6, gap % 3 > 0, gap % 3 < 2], [6, 12, 8, 10]);
    (0..4).filter(move |&way| possible[way]).map(move |way| (way, gap + cells[way] - 9))
}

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

fn shortest_route(board: &[usize], patterns: &Patterns) -> Option<String> {
    let tiles = board.iter().filter(|&&tile| tile != GAP);
    if tiles.array_combinations().filter(|[earlier, later]| earlier > later).count() % 2 == 1 {
        return None;
    }
    let start = Node {
        tiles: board.iter().rev().fold(0, |tiles, &tile| tiles << 4 | (tile % GAP) as u64),
        gap: board.iter().position(|&tile| tile == GAP)?,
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
                    key: node.key.slid(tile as usize, cell, node.gap),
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

fn main() {
    io::run(|io| {
        const MARKS: &str = "12345678x";
        let mark = token("a tile from 1 to 8 or `x`", |text| {
            text.parse().ok().filter(|&mark: &char| MARKS.contains(mark))
        });
        let patterns = Patterns::new();
        while io.more_cases(&[]) {
            input! { from io.tokens(), marks: with distinct(9, "tile", mark.clone()) }
            let board = marks.iter().filter_map(|&mark| MARKS.find(mark)).collect_vec();
            writeln!(
                io,
                "{}",
                shortest_route(&board, &patterns).as_deref().unwrap_or("unsolvable")
            );
        }
    });
}
