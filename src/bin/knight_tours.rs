//! # Knight's Tours (马走日)
//!
//! - Technique: DFS and backtracking
//! - Judges: AcWing 1116, OpenJudge 4123, YBT 1219
//!
//! **Task.** Count the ways for a knight to visit every square of a board exactly once, from a
//! given start. It may end anywhere.
//!
//! **Format.** A case count. Each case is `rows columns row column`: a board of at most 36 squares,
//! and the start, counted from 0. Prints the count, a line a case.
//!
//! **Idea.** Try every jump and add up the tours that follow. The unvisited squares are one word,
//! so backtracking undoes nothing, and a count is remembered under that word and the knight's
//! square.
//!
//! **Why it is sound.**
//! - Jumps alternate colours. So the start's colour must cover half the board, rounded up, and the
//!   colour of the last square is known.
//! - A square next to the knight with only one other unvisited neighbour is a dead end if it is not
//!   entered now. A tour can afford one dead end, of the right colour, as its last square.
//! - The count depends only on the knight's square and on those left, not on the route so far.
//!
//! **Cost.** Exponential, hence the limit. The slowest of all starts is a corner of the 6×6 board
//! (`testdata/knight_tours/heavy_slowest.in`).
//!
//! **Trap.** Nothing blocks a jump, and a 1×1 board has one tour.

use classic_search::bits::{ones, several};
use classic_search::io::{self, reject};
use classic_search::read::{case_count, int};
use proconio::input;
use rustc_hash::FxHashMap;

const MAX_SQUARES: usize = 36;

/// A bit for each square, row by row.
type Squares = u64;

struct Search {
    jumps: Vec<Squares>,
    /// The squares that have the colour of a tour's last.
    may_be_last: Squares,
    counts: FxHashMap<u64, u32>,
}

impl Search {
    /// The tours from `knight` through all of `left`. `last` is the dead end so far, if any.
    fn tours(&mut self, knight: usize, left: Squares, last: Squares) -> u32 {
        let mut options = self.jumps[knight] & left;
        if !several(left) {
            return u32::from(options == left);
        }
        let mut dead_ends = last;
        for square in ones(options) {
            let exits = self.jumps[square] & left;
            if exits == 0 {
                return 0;
            }
            dead_ends |= Squares::from(!several(exits)) << square;
        }
        let is_affordable = |ends: Squares| !several(ends) & (ends & !self.may_be_last == 0);
        for square in ones(options) {
            options ^= Squares::from(!is_affordable(dead_ends & !(1 << square))) << square;
        }
        options &= !last;

        // A forced jump is quicker to make again than to look up.
        let key = several(options).then_some(left << 6 | knight as u64);
        if let Some(&count) = key.and_then(|key| self.counts.get(&key)) {
            return count;
        }
        let mut count = 0;
        for square in ones(options) {
            count += self.tours(square, left & !(1 << square), dead_ends & !(1 << square));
        }
        if let Some(key) = key {
            self.counts.insert(key, count);
        }
        count
    }
}

fn count_tours(rows: usize, columns: usize, start: usize) -> u32 {
    let squares = rows * columns;
    let those = |wanted: &dyn Fn(usize) -> bool| -> Squares {
        (0..squares).filter(|&square| wanted(square)).map(|square| 1 << square).sum()
    };
    let colour = |square: usize| (square / columns + square % columns) % 2;
    let is_jump = |a: usize, b: usize| {
        (a / columns).abs_diff(b / columns) * (a % columns).abs_diff(b % columns) == 2
    };
    // On an odd board the corners' colour has one square more.
    if squares % 2 == 1 && colour(start) != colour(0) {
        return 0;
    }
    let mut search = Search {
        jumps: (0..squares).map(|from| those(&|to| is_jump(from, to))).collect(),
        may_be_last: those(&|square| colour(square) == (colour(start) + squares - 1) % 2),
        counts: FxHashMap::default(),
    };
    search.tours(start, those(&|square| square != start), 0)
}

fn main() {
    io::run(|io| {
        input! { from io.tokens(), cases: with case_count() }
        for _ in 0..cases {
            input! {
                from io.tokens(),
                rows: with int("a row count", 1..=MAX_SQUARES),
                columns: with int("a column count", 1..=MAX_SQUARES),
            }
            if rows * columns > MAX_SQUARES {
                reject(format!("expected at most {MAX_SQUARES} squares, found {rows}×{columns}"));
            }
            input! {
                from io.tokens(),
                row: with int("a row", 0..=rows - 1),
                column: with int("a column", 0..=columns - 1),
            }
            writeln!(io, "{}", count_tours(rows, columns, row * columns + column));
        }
    });
}
