//! The classic search: IDA*. Search depth first with 0 moves allowed, then 1, and so on, and turn
//! back when an estimate of the moves needed exceeds the moves left. Moves are tried from A to H,
//! so the first sequence found is the first in alphabetical order.
//!
//! **Cost.** Up to 7 branches a move. It takes seconds on boards that need 13 moves or more, as in
//! `testdata/rotation_game/heavy_depth13.in`.

use super::{CENTRE, LINES};

/// The move that undoes each move.
const INVERSE: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];

struct Search {
    values: [u8; 24],
    route: Vec<usize>,
}

impl Search {
    fn shift(&mut self, way: usize) {
        let line = &LINES[way];
        let pushed_off = self.values[line[0]];
        for pair in line.windows(2) {
            self.values[pair[0]] = self.values[pair[1]];
        }
        self.values[line[6]] = pushed_off;
    }

    /// The cells of the centre that do not hold its commonest value.
    fn misplaced(&self) -> usize {
        let mut counts = [0; 4];
        for cell in CENTRE {
            counts[usize::from(self.values[cell])] += 1;
        }
        8 - counts[1].max(counts[2]).max(counts[3])
    }

    fn can_gather(&mut self, moves: usize) -> bool {
        // Visit: (moves, self.misplaced(), self.values, &self.route)
        let misplaced = self.misplaced();
        if misplaced == 0 {
            // Found: self.route.len()
            return true;
        }
        if moves == 0 {
            return false;
        }
        // Cut, estimate: a move brings one value into the centre, so it mends at most one cell.
        if misplaced > moves {
            return false;
        }
        for (way, &inverse) in INVERSE.iter().enumerate() {
            // Cut, redundancy: a shortest sequence never undoes its last move.
            if self.route.last() == Some(&inverse) {
                continue;
            }
            self.shift(way);
            self.route.push(way);
            if self.can_gather(moves - 1) {
                return true;
            }
            self.route.pop();
            // Undo: way
            self.shift(inverse);
        }
        false
    }
}

pub fn best_route(values: [u8; 24]) -> (String, u8) {
    // Given: values
    let (mut search, mut moves) = (Search { values, route: Vec::new() }, 0);
    while !search.can_gather(moves) {
        moves += 1;
    }
    let letters = search.route.iter().map(|&way| char::from(b'A' + way as u8)).collect();
    (letters, search.values[CENTRE[0]])
}
