//! # Sudoku (数独)
//!
//! - Technique: DFS with pruning
//! - Judges: AcWing 166, Luogu P10482, Luogu P10481, Luogu P1784, Nowcoder 1014B, POJ 3074,
//!   POJ 2676
//!
//! **Task.** Complete a 9×9 grid so that every row, column and 3×3 box holds each of 1 to 9 once.
//!
//! **Format.** A blank is `.` or `0`. Each solution is printed in the shape of its puzzle. If there
//! are several, one is printed; if there is none, the puzzle is refused.
//!
//! | First line | Judge | Puzzles |
//! |---|---|---|
//! | 81 cells | AcWing, Luogu P10482, Nowcoder, POJ 3074 | One a line, until `end` |
//! | A count | Luogu P10481, POJ 2676 | Nine lines of nine cells each |
//! | Nine numbers | Luogu P1784 | One, with spaces between the cells |
//!
//! **Idea.** Deduce all that is forced, then guess where there are fewest choices, and backtrack.
//! The deductions are made on bitboards, three rows at a time (`board.rs`). Among the cells with
//! two candidates, the guess goes to the one that sees the most open cells, so that it settles
//! most. A grid with too few clues can hide a contradiction in a corner. So once many guesses have
//! failed, the next goes where most of them did.
//!
//! **Why it is sound.** A deduction removes only candidates that are in no solution. A guess that
//! fails removes its candidate, and the search goes on with the rest.
//!
//! **Cost.** Exponential, with no guarantee. The slowest grids that hill climbing has found have
//! too few clues, like `testdata/sudoku/sparse_with_many_solutions.in`, and take under 5 ms.
//!
//! **Trap.** Filling the cells in a fixed order is far too slow for puzzles with few clues.

mod board;

use board::Board;
use classic_search::grid::spaced_marks;
use classic_search::io::{self, Io, reject};
use classic_search::read::case_count;
use proconio::input;

/// More failed guesses than the hardest proper puzzles cause.
const PATIENCE: u32 = 2000;

struct Search {
    /// How many guesses have failed, in all and at each cell.
    failures: u32,
    failures_at: [u32; 81],
}

impl Search {
    fn solve(&mut self, mut board: Board) -> Option<Board> {
        loop {
            board.deduce()?;
            let cell = if self.failures < PATIENCE {
                board.tightest_cell()
            } else {
                let trouble = |cell| self.failures_at[cell] / board.candidates(cell).count() as u32;
                board.open_cells().max_by_key(|&cell| trouble(cell))
            };
            let (cell, digit) = match cell {
                Some(cell) => (cell, board.candidates(cell).next()?),
                None => return Some(board),
            };
            let mut guessed = board;
            guessed.place(cell, digit);
            if let Some(solution) = self.solve(guessed) {
                return Some(solution);
            }
            self.failures += 1;
            self.failures_at[cell] += 1;
            board.remove(cell, digit);
        }
    }
}

/// Reads a puzzle written in lines of `width` cells, and returns its solution's digits, 1 to 9.
fn read_and_solve(io: &mut Io, width: usize) -> [u8; 81] {
    let mut board = Board::new();
    // The digits given so far in each row, column and box.
    let mut given = [[0u16; 9]; 3];
    for first in (0..81).step_by(width) {
        input! { from io.tokens(), line: with spaced_marks(1, width, ".0123456789") }
        for (cell, &mark) in (first..).zip(&line[line.row(0)]).filter(|pair| *pair.1 > b'0') {
            let (row, column, digit) = (cell / 9, cell % 9, usize::from(mark - b'1'));
            let units = [("row", row), ("column", column), ("box", row / 3 * 3 + column / 3)];
            for (given, (name, unit)) in given.iter_mut().zip(units) {
                if given[unit] >> digit & 1 == 1 {
                    reject(format!("the clues clash: {name} {} has two {}s", unit + 1, digit + 1));
                }
                given[unit] |= 1 << digit;
            }
            board.place(cell, digit);
        }
    }
    let mut search = Search { failures: 0, failures_at: [0; 81] };
    search.solve(board).unwrap_or_else(|| reject("the puzzle has no solution")).digits()
}

fn answer_unspaced(io: &mut Io, width: usize) {
    for line in read_and_solve(io, width).map(|digit| b'0' + digit).chunks(width) {
        writeln!(io, "{}", String::from_utf8_lossy(line));
    }
}

fn main() {
    io::run(|io| match io.peek_line()[..] {
        [count] if count.len() < 9 && count != "end" => {
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_unspaced(io, 9));
        }
        ref numbers if numbers.len() == 9 && numbers[0].len() == 1 => {
            for row in read_and_solve(io, 9).chunks(9) {
                io.write_numbers(row.iter().map(|&digit| digit.into()));
            }
        }
        _ => {
            while io.more_cases(&["end"]) {
                answer_unspaced(io, 81);
            }
        }
    });
}
