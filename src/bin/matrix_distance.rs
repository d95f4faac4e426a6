//! # Matrix Distance (矩阵距离)
//!
//! - Technique: Multi-source BFS
//! - Judges: AcWing 173, Luogu P1256, Luogu P2335, SPOJ BITMAP
//!
//! **Task.** For every cell of a matrix of zeros and ones, find the Manhattan distance to the
//! nearest one.
//!
//! **Format.** `rows columns`, each at most 4,096, then rows of digits, with or without spaces and
//! with at least one `1`. A first line with one number is a count of matrices (SPOJ). Prints the
//! distances, row by row.
//!
//! **Idea.** Start one breadth-first search from all the ones at once.
//!
//! **Why it is sound.** With no obstacles, the Manhattan distance is the number of side steps.
//! Level d holds exactly the cells d steps from their nearest one.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** A search from each cell, or from each one, is quadratic. The output runs to megabytes.

use classic_search::grid::{Frontier, Grid, side, spaced_marks};
use classic_search::io::{self, Io, reject};
use classic_search::read::case_count;
use proconio::input;
use std::mem;

const UNSEEN: u16 = u16::MAX;

/// `None` if the matrix has no one.
fn distances(matrix: &Grid<u8>) -> Option<Grid<u16>> {
    let (mut level, mut next_level) = (Frontier::default(), Frontier::default());
    for (cell, &digit) in matrix.iter().enumerate() {
        level.push_if(digit == b'1', cell);
    }
    if level.is_empty() {
        return None;
    }
    // The border gets 0 like the ones, which keeps the search off it.
    let mut distances = matrix.map(|digit| if digit == b'0' { UNSEEN } else { 0 });
    let mut distance = 0;
    while !level.is_empty() {
        distance += 1;
        while let Some(cell) = level.pop() {
            for next in distances.sides(cell) {
                let known = distances[next];
                distances[next] = known.min(distance);
                next_level.push_if(known == UNSEEN, next);
            }
        }
        mem::swap(&mut level, &mut next_level);
    }
    Some(distances)
}

fn answer_case(io: &mut Io) {
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
        matrix: with spaced_marks(rows, columns, "01"),
    }
    let distances = distances(&matrix).unwrap_or_else(|| reject("the matrix has no `1`"));
    for row in 0..rows {
        io.write_numbers(distances[distances.row(row)].iter().map(|&distance| distance.into()));
    }
}

fn main() {
    io::run(|io| {
        if io.peek_line().len() == 1 {
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        } else {
            answer_case(io);
        }
    });
}
