//! # Flood-It! (涂满它！)
//!
//! **Task.** A move repaints the region of the top-left cell, which then takes in the neighbouring
//! cells of its new colour. Find the fewest moves that leave the board one colour.
//!
//! **Format.** Cases until `0` or the end of input. Each is `n`, then n rows of n colours. Prints
//! the number of moves, a line a case.
//!
//! **Limits.** Up to 20 cases, n from 2 to 8, and colours from 0 to 5. The binary takes any number
//! of cases, and n = 1.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

const COLOURS: usize = 6;

fn main() {
    let fewest_moves = if flags::classic() { classic::fewest_moves } else { strong::fewest_moves };
    io::run(|io| {
        while io.more_cases(&["0"]) {
            input! {
                from io.tokens(),
                n: with int("a side", 1..=8),
                cells: with list(n * n, int("a colour", 0..=COLOURS - 1)),
            }
            writeln!(io, "{}", fewest_moves(n, &cells));
        }
    });
}
