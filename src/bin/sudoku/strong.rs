//! Constraint propagation, with restarts.
//!
//! **What defeats the classic search.** A grid with few clues, as in
//! `testdata/sudoku/heavy_few_clues.in`. An early guess dooms one corner, and it finds that
//! out again for every way to fill the others. A grid with no solution can be doomed from the
//! start.
//!
//! **Idea.** Deduce all that is forced, on bitboards (`board.rs`). Then guess in the cell with two
//! candidates that sees the most open cells, and backtrack. That is quickest for a proper puzzle.
//! If too many guesses fail, start again and again, with more patience each time. Now every board
//! must pass a matching test (`matching.rs`), and every other run guesses where most guesses have
//! failed so far.
//!
//! **Cost.** Exponential, with no guarantee. The patience grows without end, so some run finishes.

mod board;
mod matching;
#[cfg(test)]
mod tests;

use super::Digits;
use board::Board;

/// How many guesses may fail in the first run: more than the hardest proper puzzles need.
const PATIENCE: usize = 2000;

struct OutOfPatience;

struct Search {
    restarts: usize,
    /// How many more guesses may fail in this run.
    patience: usize,
    /// How many have failed at each cell, in all runs.
    failures: [usize; 81],
}

impl Search {
    /// A cell and a digit for it, or `None` if the board is full.
    fn guess(&self, board: &Board) -> Option<(usize, usize)> {
        if self.restarts == 0 {
            let cell = board.tightest_cell()?;
            return Some((cell, board.candidates(cell).next()?));
        }
        let choices = |cell: usize| board.candidates(cell).count();
        let trouble = |&cell: &usize| 64 * (self.failures[cell] + 1) / choices(cell);
        let cell = match self.restarts % 2 {
            0 => board.tightest_cell()?,
            _ => board.open_cells().max_by_key(trouble)?,
        };
        // The digit varies from run to run, so that no wrong guess is made for ever.
        Some((cell, board.candidates(cell).nth((self.restarts / 2 + cell) % choices(cell))?))
    }

    fn run(&mut self, mut board: Board) -> Result<Option<Board>, OutOfPatience> {
        // Both tests refuse only a board that has no solution.
        while board.deduce().is_some() && (self.restarts == 0 || matching::all_units_match(&board))
        {
            let (cell, digit) = match self.guess(&board) {
                Some(guess) => guess,
                None => return Ok(Some(board)),
            };
            let mut guessed = board;
            guessed.place(cell, digit);
            if let Some(solution) = self.run(guessed)? {
                return Ok(Some(solution));
            }
            self.failures[cell] += 1;
            self.patience = self.patience.checked_sub(1).ok_or(OutOfPatience)?;
            // No solution has this digit here, or the guess would have found it.
            board.remove(cell, digit);
        }
        Ok(None)
    }

    fn solve(&mut self, puzzle: Digits) -> Option<Digits> {
        let mut board = Board::new();
        for cell in (0..81).filter(|&cell| puzzle[cell] > 0) {
            board.place(cell, usize::from(puzzle[cell] - 1));
        }
        loop {
            if let Ok(solution) = self.run(board) {
                return Some(solution?.digits());
            }
            self.restarts += 1;
            self.patience = self.restarts.pow(3);
        }
    }

    fn new(patience: usize) -> Search {
        Search { restarts: 0, patience, failures: [0; 81] }
    }
}

pub fn solve(puzzle: Digits) -> Option<Digits> {
    Search::new(PATIENCE).solve(puzzle)
}
