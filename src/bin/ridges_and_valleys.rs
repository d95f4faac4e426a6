//! # Ridges and Valleys (山峰和山谷)
//!
//! - Technique: Flood fill
//! - Judges: AcWing 1106, Luogu P3456, LOJ 2653
//!
//! **Task.** Cells of equal height that touch by a side or a corner form a region. It is a ridge if
//! no neighbour is higher, and a valley if none is lower. Count both kinds.
//!
//! **Format.** `n`, at most 4,096, then n rows of n heights from 0 to 10^9. Prints
//! `ridges valleys`.
//!
//! **Idea.** First compare every cell with its eight neighbours, in straight passes that the
//! compiler vectorises. Then fill each region, wave by wave, along the links between equal cells,
//! and gather whether any of its cells saw higher or lower ground.
//!
//! **Why it is sound.** The comparisons are made before any cell is marked, so no neighbour is
//! missed. The border holds −1, which is higher than nothing as a signed number and lower than
//! nothing as an unsigned one.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** A neighbour counts as higher or lower even if another fill has been there. A flat map
//! is both a ridge and a valley.

use classic_search::grid::{Frontier, Grid, side};
use classic_search::io;
use classic_search::read::int;
use proconio::input;
use std::mem;

const BORDER: i32 = -1;

/// A cell's bits. `LEVEL` has one for each of its eight neighbours that is level with it.
const UNSEEN: u16 = 1;
const LEVEL: u16 = 0xff << 1;
const SEES_HIGHER: u16 = 1 << 9;
const SEES_LOWER: u16 = 1 << 10;

fn around(cell: usize, stride: usize) -> [usize; 8] {
    let (above, below) = (cell - stride, cell + stride);
    [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
}

fn compare_neighbours(heights: &Grid<i32>, n: usize) -> Grid<u16> {
    let mut views = Grid::new(n, n, 0);
    for row in (0..n).map(|row| heights.row(row)) {
        for (&first, bit) in around(row.start, heights.stride()).iter().zip(1..9) {
            let pairs = heights[row.clone()].iter().zip(&heights[first..]);
            for (view, (&own, &other)) in views[row.clone()].iter_mut().zip(pairs) {
                *view |= u16::from(other == own) << bit
                    | (u16::from(other > own) * SEES_HIGHER)
                    | (u16::from((other as u32) < own as u32) * SEES_LOWER)
                    | UNSEEN;
            }
        }
    }
    views
}

/// Returns the numbers of ridges and of valleys.
fn count_regions(mut views: Grid<u16>) -> [u32; 2] {
    let (mut ridges, mut valleys) = (0, 0);
    let (mut wave, mut next_wave) = (Frontier::default(), Frontier::default());
    for start in 0..views.len() {
        let mut region = views[start];
        if region & UNSEEN == 0 {
            continue;
        }
        views[start] &= !UNSEEN;
        wave.push_if(region & LEVEL != 0, start);
        while !wave.is_empty() {
            while let Some(cell) = wave.pop() {
                let view = views[cell];
                region |= view;
                for (&next, bit) in around(cell, views.stride()).iter().zip(1..9) {
                    let joins = views[next] & view >> bit & UNSEEN;
                    views[next] ^= joins;
                    next_wave.push_if(joins != 0, next);
                }
            }
            mem::swap(&mut wave, &mut next_wave);
        }
        ridges += u32::from(region & SEES_HIGHER == 0);
        valleys += u32::from(region & SEES_LOWER == 0);
    }
    [ridges, valleys]
}

fn main() {
    io::run(|io| {
        input! { from io.tokens(), n: with side("a side") }
        let mut heights = Grid::new(n, n, BORDER);
        for row in 0..n {
            for cell in heights.row(row) {
                input! { from io.tokens(), height: with int("a height", 0..=1_000_000_000u64) }
                heights[cell] = height as i32;
            }
        }
        io.write_numbers(count_regions(compare_neighbours(&heights, n)));
    });
}
