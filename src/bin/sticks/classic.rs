//! The classic search: DFS with pruning. Try each length that divides the total, shortest first,
//! and rebuild the sticks one at a time.
//!
//! **Cost.** Exponential. Some legal inputs, such as `testdata/sticks/heavy_forum.in`, defeat it.

struct Search {
    pieces: Vec<usize>,
    used: Vec<bool>,
    /// The length that is being tried, and how many sticks that makes.
    length: usize,
    sticks: usize,
}

impl Search {
    /// Whether the unused pieces can fill the `room` in stick number `stick`, and then make the
    /// later sticks. `pieces[first]` follows the last piece that went into this stick.
    fn can_fill(&mut self, stick: usize, room: usize, first: usize) -> bool {
        // Visit: (stick, self.length - room, self.length)
        if room == 0 && stick == self.sticks {
            // Found: self.length
            return true;
        }
        if room == 0 {
            return self.can_fill(stick + 1, self.length, 0);
        }
        let mut failed = None;
        // Cut, redundancy: the order of a stick's pieces does not matter, so one order will do.
        // Without it: for i in 0..self.pieces.len() {
        for i in first..self.pieces.len() {
            let piece = self.pieces[i];
            if self.used[i] || piece > room {
                continue;
            }
            // Cut, redundancy: a piece as long as the one that has just failed would fail too.
            if failed == Some(piece) {
                continue;
            }
            self.used[i] = true;
            if self.can_fill(stick, room - piece, i + 1) {
                return true;
            }
            // Undo: piece
            self.used[i] = false;
            failed = Some(piece);
            // Cut, redundancy: this piece must go in some stick, and empty sticks are all alike.
            if room == self.length {
                break;
            }
            // Cut, dominance: shorter pieces that fill this room could change places with this one.
            if room == piece {
                break;
            }
        }
        false
    }
}

pub fn least_length(mut pieces: Vec<usize>) -> usize {
    // Cut, order: a long piece leaves few ways to go on, so failures come early.
    pieces.sort_unstable_by(|a, b| b.cmp(a));
    // Given: pieces
    let longest = pieces.iter().copied().max().unwrap_or(1);
    let total = pieces.iter().sum();
    let mut search = Search { used: vec![false; pieces.len()], pieces, length: 0, sticks: 0 };
    for length in (longest..total).filter(|length| total % length == 0) {
        search.length = length;
        search.sticks = total / length;
        if search.can_fill(1, length, 0) {
            return length;
        }
    }
    total
}
