//! # Skiing (滑雪)
//!
//! **Task.** A skier starts on any cell of a map of heights, and slides to a lower cell beside it,
//! again and again. Find the most cells that a run can have.
//!
//! **Format.** `n`, then n rows of n heights. Prints the number of cells.
//!
//! **Limits.** n from 1 to 40, and heights from 0 to 10,000.
//!
//! **Idea.** Memoisation. A run only goes down, so it never meets a cell that it has passed. The
//! longest run from a cell is therefore the same however the skier came there.
//!
//! **Cost.** Linear in the cells, since each is worked out once.

#![forbid(unsafe_code)]

use classic_search::grid::Grid;
use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

/// The most cells of a run that starts on `cell`. `memo` has 0 where that is not yet known.
fn longest_from(heights: &Grid<u32>, memo: &mut [u32], cell: usize) -> u32 {
    // Visit: format_args!("{:?} h={}", heights.place(cell), heights[cell])
    // Cut, redundancy: the answer from a cell is the same however we came to it.
    if memo[cell] != 0 {
        return memo[cell];
    }
    let mut longest = 1;
    for next in heights.sides(cell) {
        if heights[next] < heights[cell] {
            longest = longest.max(1 + longest_from(heights, memo, next));
        }
    }
    memo[cell] = longest;
    longest
}

fn longest_run(heights: &Grid<u32>, n: usize) -> u32 {
    let mut memo = vec![0; heights.len()];
    let mut best = 0;
    for start in (0..n).flat_map(|row| heights.row(row)) {
        let cells = longest_from(heights, &mut memo, start);
        if cells > best {
            // Found: cells
            best = cells;
        }
    }
    best
}

fn main() {
    flags::check();
    io::run(|io| {
        input! { from io.tokens(), n: with int("a side", 1..=40) }
        // The border is higher than any cell, so no run leaves the map.
        let mut heights = Grid::new(n, n, u32::MAX);
        for row in 0..n {
            input! { from io.tokens(), line: with list(n, int("a height", 0..=10_000)) }
            let cells = heights.row(row);
            heights[cells].copy_from_slice(&line);
        }
        writeln!(io, "{}", longest_run(&heights, n));
    });
}
