//! # Ridges and Valleys (山峰和山谷)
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

#![forbid(unsafe_code)]

use classic_search::grid::side;
use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;
use std::collections::VecDeque;

/// To the eight cells that touch a cell: how far down, and how far to the right.
const STEPS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Marks the region that holds this cell as seen. Returns whether any cell beside the region is
/// higher, and whether any is lower.
fn fill(
    heights: &[Vec<u32>],
    seen: &mut [Vec<bool>],
    queue: &mut VecDeque<(usize, usize)>,
    (row, column): (usize, usize),
) -> (bool, bool) {
    let (n, level) = (heights.len() as i32, heights[row][column]);
    let (mut saw_higher, mut saw_lower) = (false, false);
    seen[row][column] = true;
    // Push: (row, column)
    queue.push_back((row, column));
    while let Some((row, column)) = queue.pop_front() {
        // Visit: (row, column)
        for (down, right) in STEPS {
            let (r, c) = (row as i32 + down, column as i32 + right);
            if r < 0 || r >= n || c < 0 || c >= n {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            let height = heights[r][c];
            if height != level {
                if height > level {
                    // Show: (r, c)
                    saw_higher = true;
                } else {
                    // Show: (r, c)
                    saw_lower = true;
                }
            } else if !seen[r][c] {
                seen[r][c] = true;
                // Push: (r, c)
                queue.push_back((r, c));
            }
        }
    }
    (saw_higher, saw_lower)
}

/// Returns the numbers of ridges and of valleys.
fn count_regions(heights: &[Vec<u32>]) -> (u32, u32) {
    // Given: heights
    let n = heights.len();
    let (mut ridges, mut valleys) = (0, 0);
    let mut seen = vec![vec![false; n]; n];
    // Making a queue for each of up to a million regions is slow, so the fills share this one.
    let mut queue = VecDeque::new();
    for row in 0..n {
        for column in 0..n {
            if !seen[row][column] {
                let (saw_higher, saw_lower) = fill(heights, &mut seen, &mut queue, (row, column));
                if !saw_higher {
                    // Found: (row, column)
                    ridges += 1;
                }
                if !saw_lower {
                    // Found: (row, column)
                    valleys += 1;
                }
            }
        }
    }
    (ridges, valleys)
}

fn main() {
    flags::check();
    io::run(|io| {
        input! { from io.tokens(), n: with side("a side") }
        let mut heights = Vec::new();
        for _ in 0..n {
            input! { from io.tokens(), row: with list(n, int("a height", 0..=1_000_000_000)) }
            heights.push(row);
        }
        let (ridges, valleys) = count_regions(&heights);
        writeln!(io, "{ridges} {valleys}");
    });
}
