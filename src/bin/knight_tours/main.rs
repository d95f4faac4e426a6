//! # Knight's Tours (马走日)
//!
//! **Task.** Count the ways for a knight to visit every square of a board exactly once, from a
//! given start. It may end anywhere, and nothing blocks a jump.
//!
//! **Format.** A case count. Each case is `rows columns row column`: the board, and the start
//! counted from 0. Prints the count, a line a case.
//!
//! **Limits.** Up to 9 cases, sides from 1 to 9, and at most 28 squares. The strong search takes
//! any number of cases, and any board of up to 36 squares.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, reject};
use classic_search::read::{case_count, int};
use proconio::input;

const MAX_SQUARES: usize = 36;

/// Whether a knight can jump between two squares. They are numbered row by row.
fn is_jump(columns: usize, a: usize, b: usize) -> bool {
    (a / columns).abs_diff(b / columns) * (a % columns).abs_diff(b % columns) == 2
}

fn main() {
    let count_tours = if flags::classic() { classic::count_tours } else { strong::count_tours };
    io::run(|io| {
        input! { from io.tokens(), cases: with case_count() }
        for _ in 0..cases {
            input! {
                from io.tokens(),
                rows: with int("a row count", 1..=MAX_SQUARES),
                columns: with int("a column count", 1..=MAX_SQUARES),
            }
            if rows * columns > MAX_SQUARES {
                reject(format!("expected at most {MAX_SQUARES} squares, found {rows}×{columns}"));
            }
            input! {
                from io.tokens(),
                row: with int("a row", 0..=rows - 1),
                column: with int("a column", 0..=columns - 1),
            }
            writeln!(io, "{}", count_tours(rows, columns, row * columns + column));
        }
    });
}
