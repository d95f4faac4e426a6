//! # Keys and Doors (钥匙和门)
//!
//! **Task.** Find the fewest steps from `S` to `T` in a maze. A door, `A` to `J`, lets through only
//! one who has picked up its key, `a` to `j`. A key is never used up.
//!
//! **Format.** `rows columns k`, then the maze, in which `.` is open and `#` is a wall. It has only
//! the first k letters. Prints the number of steps, or -1 if `T` cannot be reached.
//!
//! **Limits.** Sides from 1 to 30, and k from 1 to 10.
//!
//! **Idea.** BFS. Where one can go next depends on the keys in hand, so a state is a cell together
//! with a set of keys. Bit i of the set stands for key i.
//!
//! **Cost.** At most rows × columns × 2^k states.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, OUTSIDE, marks};
use classic_search::io::{self, reject};
use classic_search::read::int;
use proconio::input;
use std::collections::VecDeque;

/// A maze with k kinds of key has the first 4 + 2k of these.
const ALPHABET: &str = ".#STaAbBcCdDeEfFgGhHiIjJ";

/// The keys in hand after a step onto `mark`, or `None` if that step cannot be taken.
fn keys_after(mark: u8, keys: usize) -> Option<usize> {
    match mark {
        b'#' | OUTSIDE => None,
        b'A'..=b'J' if keys & (1 << (mark - b'A')) == 0 => None,
        b'a'..=b'j' => Some(keys | (1 << (mark - b'a'))),
        _ => Some(keys),
    }
}

fn fewest_steps(maze: &Grid<u8>, kinds: usize, start: usize, goal: usize) -> Option<usize> {
    let mut seen = vec![vec![false; 1 << kinds]; maze.len()];
    seen[start][0] = true;
    // Push: (0, maze.place(start), format_args!("keys={:0kinds$b}", 0))
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((cell, keys, steps)) = queue.pop_front() {
        // Visit: (steps, maze.place(cell), format_args!("keys={:0kinds$b}", keys))
        if cell == goal {
            // Found: steps
            return Some(steps);
        }
        for next in maze.sides(cell) {
            if let Some(keys) = keys_after(maze[next], keys) {
                if !seen[next][keys] {
                    seen[next][keys] = true;
                    // Push: (steps + 1, maze.place(next), format_args!("keys={:0kinds$b}", keys))
                    queue.push_back((next, keys, steps + 1));
                }
            }
        }
    }
    None
}

/// The one cell that holds `mark`.
fn only(maze: &Grid<u8>, mark: u8) -> usize {
    let cells: Vec<usize> = (0..maze.len()).filter(|&cell| maze[cell] == mark).collect();
    if cells.len() != 1 {
        reject(format!("expected one `{}` in the maze, found {}", char::from(mark), cells.len()));
    }
    cells[0]
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            rows: with int("a row count", 1..=30),
            columns: with int("a column count", 1..=30),
            kinds: with int("a count of kinds of key", 1..=10),
            maze: with marks(rows, columns, &ALPHABET[..4 + 2 * kinds]),
        }
        match fewest_steps(&maze, kinds, only(&maze, b'S'), only(&maze, b'T')) {
            Some(steps) => writeln!(io, "{steps}"),
            None => writeln!(io, "-1"),
        }
    });
}
