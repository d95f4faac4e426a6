//! # Sticks (木棒)
//!
//! **Task.** Sticks of one length were cut into pieces. Find the least length they could have had.
//!
//! **Format.** Cases until `0` or the end of input. Each is `n`, then n lengths. Prints the length,
//! a line a case.
//!
//! **Limits.** n ≤ 64 (Luogu: 65), and pieces from 1 to 50. The binary also takes longer pieces,
//! and leaves them out with one warning, as the official answers do.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, reject};
use classic_search::read::{int, list};
use proconio::input;
use std::mem;

const LONGEST: usize = 50;
const MAX_PIECES: usize = 65;

fn main() {
    let least_length = if flags::classic() { classic::least_length } else { strong::least_length };
    io::run(|io| {
        let mut warned = false;
        while io.more_cases(&["0"]) {
            input! {
                from io.tokens(),
                n: with int("a piece count", 1..=MAX_PIECES),
                mut pieces: with list(n, int("a length", 1..=1_000_000_000)),
            }
            pieces.retain(|&piece| piece <= LONGEST);
            if pieces.len() < n && !mem::replace(&mut warned, true) {
                io.warn("leaving out pieces longer than 50, as the official answers do");
            }
            if pieces.is_empty() {
                reject("expected a piece of at most 50, found only longer ones");
            }
            writeln!(io, "{}", least_length(pieces));
        }
    });
}
