//! # Magic Squares (魔板)
//!
//! **Task.** A 2×4 board starts as `1 2 3 4` over `8 7 6 5`. Move A swaps the rows, B carries the
//! right column round to the left, and C turns the middle four tiles clockwise. Find the shortest
//! way to a target, and among those the first in alphabetical order.
//!
//! **Format.** The target: its tiles, clockwise from the top left. Prints the number of moves, then
//! the letters if there are any.
//!
//! **Limits.** The tiles are 1 to 8 in any order. Every target can be reached.
//!
//! **Idea.** BFS, with the boards as vertices and the moves as edges. A map notes how each board
//! was first reached, and the route is read back from it. The queue holds routes in order of length
//! and then of the alphabet, and trying A, B, C in turn keeps it so.
//!
//! **Cost.** At most 8! = 40,320 boards, with three moves each.

#![forbid(unsafe_code)]

use classic_search::read::{distinct, int};
use classic_search::{flags, io};
use proconio::input;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The tiles, clockwise from the top left.
type Board = [u8; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];

/// The top row is `a b c d`, and the bottom row `h g f e`.
fn moves([a, b, c, d, e, f, g, h]: Board) -> [(char, Board); 3] {
    [
        ('A', [h, g, f, e, d, c, b, a]),
        ('B', [d, a, b, c, f, g, h, e]),
        ('C', [a, g, b, d, e, c, f, h]),
    ]
}

/// For each board that has been reached, the move and the board that led to it.
type Parents = FxHashMap<Board, (char, Board)>;

fn route_to(mut board: Board, parents: &Parents) -> String {
    let mut route = String::new();
    while board != START {
        let (letter, before) = parents[&board];
        route.insert(0, letter);
        board = before;
    }
    route
}

fn shortest_route(target: Board) -> String {
    // Given: target
    let mut parents = Parents::default();
    parents.insert(START, ('-', START));
    // Push: (0, START)
    let mut queue = VecDeque::from([START]);
    while let Some(board) = queue.pop_front() {
        // Visit: (route_to(board, &parents).len(), board)
        if board == target {
            // Found: route_to(board, &parents)
            break;
        }
        for (letter, next) in moves(board) {
            if parents.contains_key(&next) {
                continue;
            }
            parents.insert(next, (letter, board));
            // Push: (route_to(next, &parents).len(), next, letter)
            queue.push_back(next);
        }
    }
    route_to(target, &parents)
}

fn main() {
    flags::check();
    io::run(|io| {
        input! { from io.tokens(), tiles: with distinct(8, "tile", int("a tile", 1..=8)) }
        let route = shortest_route(std::array::from_fn(|place| tiles[place]));
        writeln!(io, "{}", route.len());
        if !route.is_empty() {
            writeln!(io, "{route}");
        }
    });
}
