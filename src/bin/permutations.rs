//! # Permutations (排列)
//!
//! **Task.** List every way to put k of the numbers 1 to n in a row.
//!
//! **Format.** `n k`. Prints a line for each way, in dictionary order.
//!
//! **Limits.** 1 ≤ k ≤ n ≤ 7.
//!
//! **Idea.** Backtracking. Each level fills one place with a number that is not in use: mark it,
//! fill the other places, and take the mark off. Trying the numbers in rising order gives the lines
//! in dictionary order.
//!
//! **Cost.** At most n! lines.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::io::{self, Io};
use classic_search::read::int;
use itertools::Itertools;
use proconio::input;

/// Prints every row of k numbers that starts with `chosen`. `used[x]` says whether x is in it.
fn permute(io: &mut Io, n: usize, k: usize, chosen: &mut Vec<usize>, used: &mut [bool]) {
    // Visit: chosen
    if chosen.len() == k {
        // Found: chosen
        writeln!(io, "{}", chosen.iter().join(" "));
        return;
    }
    for x in 1..=n {
        if !used[x] {
            used[x] = true;
            chosen.push(x);
            permute(io, n, k, chosen, used);
            chosen.pop();
            // Undo: x
            used[x] = false;
        }
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a count of numbers", 1..=7),
            k: with int("a count of places", 1..=n),
        }
        permute(io, n, k, &mut Vec::new(), &mut vec![false; n + 1]);
    });
}
