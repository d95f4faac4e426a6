//! # Queens (皇后问题)
//!
//! **Task.** Count the ways to put n queens on an n × n board, with no two in one row, column or
//! diagonal. No queen may stand on a broken square, which does not shield one queen from another.
//!
//! **Format.** `n`, then the board, in which `.` is sound and `#` is broken. Prints the count.
//!
//! **Limits.** n from 1 to 12.
//!
//! **Idea.** Backtracking. Every row has one queen, so each level decides one row. Along a rising
//! diagonal row + column stays the same, and along a falling one row − column does, so a square is
//! tested by looking at three marks.
//!
//! **Cost.** Exponential: 856,188 queens are placed on a sound board of 12 × 12.

#![forbid(unsafe_code)]

use classic_search::grid::marks;
use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;

struct Search {
    board: Vec<Vec<u8>>,
    /// Whether each column, each rising diagonal and each falling one has a queen.
    in_column: Vec<bool>,
    in_rising: Vec<bool>,
    in_falling: Vec<bool>,
    ways: u32,
}

impl Search {
    /// The rows before this one have their queens.
    fn place(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.ways += 1;
            // Found: self.ways
            return;
        }
        for column in 0..n {
            let (rising, falling) = (row + column, row + n - 1 - column);
            let is_attacked =
                self.in_column[column] || self.in_rising[rising] || self.in_falling[falling];
            if is_attacked || self.board[row][column] == b'#' {
                continue;
            }
            // Visit: (row, column)
            self.mark(column, rising, falling, true);
            self.place(row + 1);
            // Undo: column
            self.mark(column, rising, falling, false);
        }
    }

    fn mark(&mut self, column: usize, rising: usize, falling: usize, has_queen: bool) {
        self.in_column[column] = has_queen;
        self.in_rising[rising] = has_queen;
        self.in_falling[falling] = has_queen;
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a side", 1..=12),
            board: with marks(n, n, ".#"),
        }
        let mut search = Search {
            board: board.to_rows(),
            in_column: vec![false; n],
            in_rising: vec![false; 2 * n - 1],
            in_falling: vec![false; 2 * n - 1],
            ways: 0,
        };
        search.place(0);
        writeln!(io, "{}", search.ways);
    });
}
