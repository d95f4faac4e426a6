//! # Addition Chains (加成序列)
//!
//! **Task.** An addition chain rises from 1 to n, and each later term is the sum of two earlier
//! ones, or of one twice. Print a shortest chain.
//!
//! **Format.** Values of n, until `0` or the end of input. Prints a chain a line.
//!
//! **Limits.** n from 1 to 100. The binary takes up to 10,000, as UVa does.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;
use rustc_hash::FxHashMap;

fn main() {
    let shortest_chain =
        if flags::classic() { classic::shortest_chain } else { strong::shortest_chain };
    io::run(|io| {
        let mut chains = FxHashMap::default();
        while io.more_cases(&["0"]) {
            input! { from io.tokens(), n: with int("n", 1..=10_000) }
            // Given: n
            io.write_numbers(chains.entry(n).or_insert_with(|| shortest_chain(n)).iter().copied());
        }
    });
}
