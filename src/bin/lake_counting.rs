//! # Lake Counting (池塘计数)
//!
//! - Technique: Flood fill
//! - Judges: AcWing 1097, Luogu P1596, POJ 2386, OpenJudge 2386, YBT 1249
//!
//! **Task.** Water cells that touch by a side or a corner form one pond. Count the ponds.
//!
//! **Format.** `rows columns`, then the rows: `W` is water and `.` is dry. Prints the count.
//!
//! **Limits.** Sides from 1 to 1,000. The binary takes up to 4,096.
//!
//! **Idea.** Scan the field. Water that is still there belongs to a new pond: count it, and drain
//! it with a flood fill. A cell is drained as it joins the queue, so it joins only once.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** There are eight neighbours, not four, and one pond can be too deep for recursion.

#![forbid(unsafe_code)]

use classic_search::grid::{Grid, marks, side};
use classic_search::{flags, io};
use proconio::input;
use std::collections::VecDeque;

const WATER: u8 = b'W';
const DRY: u8 = b'.';

fn count_ponds(mut field: Grid<u8>) -> usize {
    let mut ponds = 0;
    let mut queue = VecDeque::new();
    for start in 0..field.len() {
        if field[start] != WATER {
            continue;
        }
        ponds += 1;
        field[start] = DRY;
        queue.push_back(start);
        while let Some(cell) = queue.pop_front() {
            for next in field.around(cell) {
                if field[next] == WATER {
                    field[next] = DRY;
                    queue.push_back(next);
                }
            }
        }
    }
    ponds
}

fn main() {
    flags::check();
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
