//! # Partitions (整数拆分)
//!
//! **Task.** Count the ways to write n as a sum of k positive integers, where their order does not
//! matter.
//!
//! **Format.** `n k`. Prints the count.
//!
//! **Limits.** 1 ≤ k ≤ n ≤ 100.
//!
//! **Idea.** Backtracking. No part is less than the one before, so each way is met once, and the
//! last part is whatever is left. A part is not tried if too little would be left for the others.
//!
//! **Cost.** With the cut, every state leads to a way, and there are at most 11,087,828 ways.

#![forbid(unsafe_code)]

use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;

/// Adds to `ways` the ways to write `left` as a sum of `parts` numbers, none less than `least`.
fn split(left: u32, parts: u32, least: u32, ways: &mut u32) {
    // Visit: format_args!("left={left} parts={parts} least={least}")
    if parts == 1 {
        if left >= least {
            *ways += 1;
            // Found: ways
        }
        return;
    }
    for part in least..=left {
        // Cut, feasibility: no later part is less than this one, so the sum would be too great.
        if part * parts > left {
            break;
        }
        split(left - part, parts - 1, part, ways);
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a sum", 1..=100),
            k: with int("a count of parts", 1..=n),
        }
        let mut ways = 0;
        split(n, k, 1, &mut ways);
        writeln!(io, "{ways}");
    });
}
