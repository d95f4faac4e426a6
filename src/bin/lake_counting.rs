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
//! it. The fill drains a whole span, an unbroken stretch of water in one row, at a time.
//!
//! **Why it is sound.** A span touches only the rows above and below, from one cell before it to
//! one cell after. One seed for each stretch of water there is enough, because a seed grows back
//! into its whole span.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** There are eight neighbours, not four, and one pond can be too deep for recursion.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io;
use proconio::input;

const WATER: u8 = b'W';
const DRY: u8 = b'.';

fn count_ponds(mut field: Grid<u8>) -> usize {
    let stride = field.stride();
    let mut seeds = Frontier::default();
    let (mut ponds, mut scanned) = (0, 0);
    while let Some(skipped) = field[scanned..].iter().position(|&mark| mark == WATER) {
        scanned += skipped;
        ponds += 1;
        seeds.push(scanned);
        while let Some(seed) = seeds.pop() {
            if field[seed] != WATER {
                continue;
            }
            let mut cell = seed;
            while field[cell - 1] == WATER {
                cell -= 1;
            }
            cell -= 1;
            let (mut was_above, mut was_below) = (false, false);
            let first = cell;
            loop {
                let (above, below) = (field[cell - stride] == WATER, field[cell + stride] == WATER);
                seeds.push_if(above & !was_above, cell - stride);
                seeds.push_if(below & !was_below, cell + stride);
                (was_above, was_below) = (above, below);
                if cell != first && field[cell] != WATER {
                    break;
                }
                field[cell] = DRY;
                cell += 1;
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
        writeln!(io, "{}", count_ponds(field));
    });
}
