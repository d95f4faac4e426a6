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
//! **Idea.** Start one breadth-first search from all the ones at once. With no obstacles, a route
//! may as well make all its vertical steps first, so a cell entered sideways looks only sideways.
//!
//! **Why it is sound.** Level d holds exactly the cells d steps from their nearest one. Within a
//! level the vertical steps come first, so a tie for a cell goes to the route that can still turn.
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

/// Takes every step of `offset` from `cell`, back and forth, that leads to a new cell.
#[inline(always)]
fn expand(cell: usize, offset: usize, distance: u16, distances: &mut [u16], new: &mut Frontier) {
    for next in [cell - offset, cell + offset] {
        let known = distances[next];
        distances[next] = known.min(distance);
        new.push_if(known == UNSEEN, next);
    }
}

/// `None` if the matrix has no one.
fn distances(matrix: &Grid<u8>) -> Option<Grid<u16>> {
    // A level is in two parts: the cells that may step any way, and those entered sideways.
    let [mut upright, mut sideways, mut next_upright, mut next_sideways]: [Frontier; 4] =
        Default::default();
    for (cell, &digit) in matrix.iter().enumerate() {
        upright.push_if(digit == b'1', cell);
    }
    // The border gets 0 like the ones, which keeps the search off it.
    let mut distances = matrix.map(|digit| if digit == b'0' { UNSEEN } else { 0 });
    let mut distance = 0;
    while !upright.is_empty() || !sideways.is_empty() {
        distance += 1;
        while let Some(cell) = upright.pop() {
            expand(cell, matrix.stride(), distance, &mut distances, &mut next_upright);
            sideways.push(cell);
        }
        while let Some(cell) = sideways.pop() {
            expand(cell, 1, distance, &mut distances, &mut next_sideways);
        }
        mem::swap(&mut upright, &mut next_upright);
        mem::swap(&mut sideways, &mut next_sideways);
    }
    (distance > 0).then_some(distances)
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
