//! # Gifts (送礼物)
//!
//! **Task.** Choose gifts of the greatest total weight that does not exceed a capacity.
//!
//! **Format.** `capacity n`, then n weights. Prints the total.
//!
//! **Limits.** n from 1 to 46, and a capacity and weights from 1 to 2^31 − 1. The binary also takes
//! n up to 48, and weights of 0.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

fn main() {
    let heaviest_load =
        if flags::classic() { classic::heaviest_load } else { strong::heaviest_load };
    io::run(|io| {
        input! {
            from io.tokens(),
            capacity: with int("a capacity", 1..=i32::MAX),
            n: with int("a gift count", 1..=48),
            weights: with list(n, int("a weight", 0..=i32::MAX)),
        }
        writeln!(io, "{}", heaviest_load(weights, capacity));
    });
}
