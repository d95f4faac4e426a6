//! Constraint propagation.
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

mod board;

use super::Digits;
use board::Board;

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

/// The clues must not clash.
pub fn solve(puzzle: Digits) -> Option<Digits> {
    let mut board = Board::new();
    for cell in (0..81).filter(|&cell| puzzle[cell] > 0) {
        board.place(cell, usize::from(puzzle[cell] - 1));
    }
    Some(Search { failures: 0, failures_at: [0; 81] }.solve(board)?.digits())
}
