//! # Lake Counting (池塘计数)
//!
//! - Technique: Flood fill
//! - Judges: AcWing 1097, Luogu P1596, POJ 2386, OpenJudge 2386, YBT 1249
//!
//! **Task.** Water cells that touch by a side or a corner form one pond. Count the ponds.
//!
//! **Format.** `rows columns`, each at most 4,096, then the rows: `W` is water and `.` is dry.
//! Prints the count.
//!
//! **Idea.** Scan the field. Water that is still there belongs to a new pond: count it and drain
//! it. A row is packed into words of 64 cells, and the fill drains whole spans, the unbroken
//! stretches of water in a word, at once.
//!
//! **Why it is sound.** A span touches only the rows above and below, from one cell before it to
//! one cell after, and its own row where it meets the end of its word. All the water there becomes
//! a seed, and a seed grows back into its whole span.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** There are eight neighbours, not four, and one pond can be too deep for recursion.

use classic_search::grid::{Grid, marks, side};
use classic_search::io;
use proconio::input;

/// A bit for each of 64 cells of a row, the leftmost lowest.
type Cells = u64;

fn pack_water(field: &Grid<u8>, rows: usize, columns: usize) -> Grid<Cells> {
    let mut water = Grid::new(rows, (columns + 63) / 64, 0);
    for row in 0..rows {
        for (word, marks) in water.row(row).zip(field[field.row(row)].chunks(64)) {
            water[word] =
                marks.iter().rfold(0, |cells, &mark| cells * 2 + Cells::from(mark == b'W'));
        }
    }
    water
}

/// The spans of `water` that hold any of `seeds`. Each round spreads twice as far as the last.
fn spans(water: Cells, mut seeds: Cells) -> Cells {
    // The cells at the right end, and at the left end, of a stretch of `reach` cells of water.
    let (mut right_ends, mut left_ends) = (water, water);
    for reach in [1, 2, 4, 8, 16, 32] {
        seeds |= right_ends & seeds << reach | left_ends & seeds >> reach;
        right_ends &= right_ends << reach;
        left_ends &= left_ends >> reach;
    }
    seeds
}

fn count_ponds(mut water: Grid<Cells>) -> usize {
    let stride = water.stride();
    let mut stack = Vec::new();
    let mut ponds = 0;
    for start in 0..water.len() {
        while water[start] != 0 {
            ponds += 1;
            stack.push((start, 1 << water[start].trailing_zeros()));
            while let Some((word, seeds)) = stack.pop() {
                let drained = spans(water[word], seeds & water[word]);
                water[word] ^= drained;
                let mut seed = |word: usize, touched: Cells| {
                    if water[word] & touched != 0 {
                        stack.push((word, touched));
                    }
                };
                let touched = drained << 1 | drained | drained >> 1;
                seed(word - stride, touched);
                seed(word + stride, touched);
                for beside in [word - stride, word, word + stride] {
                    seed(beside - 1, drained << 63);
                    seed(beside + 1, drained >> 63);
                }
            }
        }
    }
    ponds
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            rows: with side("a row count"),
            columns: with side("a column count"),
            field: with marks(rows, columns, "W."),
        }
        writeln!(io, "{}", count_ponds(pack_water(&field, rows, columns)));
    });
}
