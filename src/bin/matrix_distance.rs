//! # Matrix Distance (矩阵距离)
//!
//! **Task.** For every cell of a matrix of zeros and ones, find the Manhattan distance to the
//! nearest one.
//!
//! **Format.** `rows columns`, then rows of digits, with or without spaces. A first line with one
//! number is a count of matrices (SPOJ). Prints the distances, row by row.
//!
//! **Limits.** Sides from 1 to 1,000, and at least one `1`. The binary takes sides up to 4,096.
//!
//! **Idea.** One BFS whose queue starts with every `1`, all at distance 0. It is as if they were
//! joined into a single source, so each cell is first reached from the one nearest to it.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, side, spaced_marks};
use classic_search::io::{self, Io, no_answer};
use classic_search::read::case_count;
use proconio::input;
use std::collections::VecDeque;

const UNSEEN: u32 = u32::MAX;

/// A `Grid` (`src/grid.rs`) is one flat array with a border round it, so a cell is one index.
fn distances(matrix: &Grid<u8>) -> Grid<u32> {
    // Given: matrix.to_rows()
    // The border gets 0 like the ones. That keeps the search off it, with no bounds test.
    let mut distances = matrix.map(|digit| if digit == b'0' { UNSEEN } else { 0 });
    let mut queue = VecDeque::new();
    for cell in 0..matrix.len() {
        if matrix[cell] == b'1' {
            // Push: (0, matrix.place(cell))
            queue.push_back(cell);
        }
    }
    while let Some(cell) = queue.pop_front() {
        // Visit: (distances[cell], matrix.place(cell))
        for next in matrix.sides(cell) {
            if distances[next] == UNSEEN {
                distances[next] = distances[cell] + 1;
                // Push: (distances[next], matrix.place(next))
                queue.push_back(next);
            }
        }
    }
    distances
}

fn answer_case(io: &mut Io) {
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
        matrix: with spaced_marks(rows, columns, "01"),
    }
    if !matrix.contains(&b'1') {
        no_answer("the matrix has no `1`");
    }
    let distances = distances(&matrix);
    for row in 0..rows {
        io.write_numbers(distances[distances.row(row)].iter().copied());
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        if io.peek_line().len() == 1 {
            io.assume_format("SPOJ BITMAP");
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        } else {
            io.assume_format("AcWing");
            answer_case(io);
        }
    });
}
