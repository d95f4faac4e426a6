//! The classic search: DFS with pruning. Each row, column and box keeps its unused digits in a bit
//! mask, so a cell's candidates are two ANDs away. Fill the cell that has the fewest, and recurse.
//!
//! **Cost.** Exponential. It can be very slow on a puzzle with few clues, such as
//! `testdata/sudoku/heavy_few_clues.in`, and on one that has no solution.

use super::{Digits, units};

/// Bit d stands for the digit d.
type Mask = u16;
const ALL: Mask = 0b11_1111_1110;

struct Blank {
    cell: usize,
    units: [usize; 3],
}

struct Search {
    digits: Digits,
    /// For rows, for columns and for boxes.
    unused: [[Mask; 9]; 3],
}

impl Search {
    fn candidates(&self, [row, column, square]: [usize; 3]) -> Mask {
        self.unused[0][row] & self.unused[1][column] & self.unused[2][square]
    }

    /// Takes `digit` from a cell's three units, or gives it back.
    fn toggle(&mut self, units: [usize; 3], digit: u8) {
        for (unused, unit) in self.unused.iter_mut().zip(units) {
            unused[unit] ^= 1 << digit;
        }
    }

    /// The index of the blank that has the fewest candidates.
    fn tightest(&self, blanks: &[Blank]) -> usize {
        (0..blanks.len())
            .min_by_key(|&i| self.candidates(blanks[i].units).count_ones())
            .unwrap_or(0)
    }

    /// The blanks are a set: only which ones are left matters. So a call may reorder those that it
    /// is given, and need not put them back.
    fn can_fill(&mut self, blanks: &mut [Blank]) -> bool {
        if blanks.is_empty() {
            // Found: true
            return true;
        }
        // Cut, order: every blank must be filled, and the one with fewest candidates branches
        // least.
        blanks.swap(0, self.tightest(blanks));
        let Blank { cell, units } = blanks[0];
        let mut candidates = self.candidates(units);
        while candidates != 0 {
            // The lowest set bit is the least candidate, and `x & (x - 1)` clears it.
            let digit = candidates.trailing_zeros() as u8;
            candidates &= candidates - 1;
            // Visit: (cell / 9 + 1, cell % 9 + 1, digit)
            self.digits[cell] = digit;
            self.toggle(units, digit);
            if self.can_fill(&mut blanks[1..]) {
                return true;
            }
            self.toggle(units, digit);
        }
        false
    }
}

pub fn solve(puzzle: Digits) -> Option<Digits> {
    // Given: puzzle
    let mut search = Search { digits: puzzle, unused: [[ALL; 9]; 3] };
    let mut blanks = Vec::new();
    for (cell, &digit) in puzzle.iter().enumerate() {
        match digit {
            0 => blanks.push(Blank { cell, units: units(cell) }),
            _ => search.toggle(units(cell), digit),
        }
    }
    search.can_fill(&mut blanks).then_some(search.digits)
}
