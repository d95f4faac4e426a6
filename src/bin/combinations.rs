//! # Combinations (组合)
//!
//! **Task.** List every way to choose k of the numbers 1 to n, where their order does not matter.
//!
//! **Format.** `n k`. Prints a line for each way, with its numbers rising, in dictionary order.
//!
//! **Limits.** 1 ≤ k ≤ n ≤ 20. The task promises at most 2,000 lines, and this program takes more.
//!
//! **Idea.** Backtracking. A set can be written in rising order in exactly one way, so each level
//! takes only a number that is greater than the one before.
//!
//! **Cost.** At most 2^n states, since each is another subset.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::io::{self, Io};
use classic_search::read::int;
use itertools::Itertools;
use proconio::input;

/// Prints every way to make `chosen` up to k numbers, with numbers from `first` to n.
fn combine(io: &mut Io, n: usize, k: usize, chosen: &mut Vec<usize>, first: usize) {
    // Visit: chosen
    if chosen.len() == k {
        // Found: chosen
        writeln!(io, "{}", chosen.iter().join(" "));
        return;
    }
    for x in first..=n {
        chosen.push(x);
        combine(io, n, k, chosen, x + 1);
        chosen.pop();
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a count of numbers", 1..=20),
            k: with int("a count to choose", 1..=n),
        }
        combine(io, n, k, &mut Vec::new(), 1);
    });
}
