//! # Ridges and Valleys (山峰和山谷)
//!
//! - Technique: Flood fill
//! - Judges: AcWing 1106, Luogu P3456, LOJ 2653, YBT 1454
//!
//! **Task.** Cells of equal height that touch by a side or a corner form a region. It is a ridge if
//! no neighbour is higher, and a valley if none is lower. Count both kinds.
//!
//! **Format.** `n`, then n rows of n heights. Prints `ridges valleys`.
//!
//! **Limits.** n from 1 to 1,000, and heights from 0 to 10^9. The binary takes n up to 4,096.
//!
//! **Idea.** Flood fill each region, and look over its edge on the way: a neighbour that is not
//! level is either higher or lower. The heights stay as they are, and the marks go in a second
//! grid.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** A neighbour counts as higher or lower even if another fill has been there. A flat map
//! is both a ridge and a valley.

#![forbid(unsafe_code)]

use classic_search::grid::{Grid, side};
use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;
use std::collections::VecDeque;

/// What stands for a height outside the map.
const BORDER: u32 = u32::MAX;

/// Returns the numbers of ridges and of valleys.
fn count_regions(heights: &Grid<u32>) -> (u32, u32) {
    let (mut ridges, mut valleys) = (0, 0);
    let mut seen = heights.map(|height| height == BORDER);
    let mut queue = VecDeque::new();
    for start in 0..heights.len() {
        if seen[start] {
            continue;
        }
        let level = heights[start];
        let (mut sees_higher, mut sees_lower) = (false, false);
        seen[start] = true;
        queue.push_back(start);
        while let Some(cell) = queue.pop_front() {
            for next in heights.around(cell) {
                let height = heights[next];
                sees_higher |= height > level && height != BORDER;
                sees_lower |= height < level;
                if height == level && !seen[next] {
                    seen[next] = true;
                    queue.push_back(next);
                }
            }
        }
        ridges += u32::from(!sees_higher);
        valleys += u32::from(!sees_lower);
    }
    (ridges, valleys)
}

fn main() {
    flags::check();
    io::run(|io| {
        input! { from io.tokens(), n: with side("a side") }
        let mut heights = Grid::new(n, n, BORDER);
        for row in 0..n {
            for cell in heights.row(row) {
                input! { from io.tokens(), height: with int("a height", 0..=1_000_000_000) }
                heights[cell] = height;
            }
        }
        let (ridges, valleys) = count_regions(&heights);
        writeln!(io, "{ridges} {valleys}");
    });
}
