//! # Lake Counting (池塘计数)
//!
//! **Task.** Water cells that touch by a side or a corner form one pond. Count the ponds.
//!
//! **Format.** `rows columns`, then the rows: `W` is water and `.` is dry. Prints the count.
//!
//! **Limits.** Sides from 1 to 1,000. The binary takes up to 4,096.
//!
//! **Idea.** Scan the field. Water that is still there belongs to a new pond: count it, and drain
//! it with a flood fill. A cell is drained as it joins the queue, so it joins only once. One pond
//! can be too deep for recursion.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::grid::{marks, side};
use classic_search::{flags, io};
use proconio::input;
use std::collections::VecDeque;

const WATER: u8 = b'W';
const DRY: u8 = b'.';

/// To the eight cells that touch a cell: how far down, and how far to the right.
const STEPS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Turns the pond that holds this cell into dry land.
fn drain(field: &mut [Vec<u8>], row: usize, column: usize) {
    let (rows, columns) = (field.len() as i32, field[0].len() as i32);
    field[row][column] = DRY;
    // Push: (row, column)
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((row, column)) = queue.pop_front() {
        // Visit: (row, column)
        for (down, right) in STEPS {
            let (r, c) = (row as i32 + down, column as i32 + right);
            if r < 0 || r >= rows || c < 0 || c >= columns {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            if field[r][c] == WATER {
                field[r][c] = DRY;
                // Push: (r, c)
                queue.push_back((r, c));
            }
        }
    }
}

fn count_ponds(mut field: Vec<Vec<u8>>) -> usize {
    // Given: field
    let mut ponds = 0;
    for row in 0..field.len() {
        for column in 0..field[0].len() {
            if field[row][column] == WATER {
                ponds += 1;
                drain(&mut field, row, column);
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
        writeln!(io, "{}", count_ponds(field.to_rows()));
    });
}
