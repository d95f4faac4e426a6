//! The classic search: DFS with pruning. Try each length that divides the total, shortest first,
//! and rebuild the sticks one at a time.
//!
//! **Cost.** Exponential. Some legal inputs, such as `testdata/sticks/heavy_forum.in`, defeat it.

struct Search {
    pieces: Vec<usize>,
    used: Vec<bool>,
    length: usize,
}

impl Search {
    /// Whether `pieces[first..]` can fill the `room` in this stick, and the rest make `sticks`
    /// more. A stick takes its pieces from left to right, so no set of them is tried in two orders.
    fn can_build(&mut self, first: usize, room: usize, sticks: usize) -> bool {
        if room == 0 {
            return sticks == 0 || self.can_build(0, self.length, sticks - 1);
        }
        let mut failed = None;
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
            if self.can_build(i + 1, room - piece, sticks) {
                return true;
            }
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
    let longest = pieces.iter().copied().max().unwrap_or(1);
    let total = pieces.iter().sum();
    let mut search = Search { used: vec![false; pieces.len()], pieces, length: 0 };
    for length in (longest..total).filter(|length| total % length == 0) {
        search.length = length;
        if search.can_build(0, 0, total / length) {
            return length;
        }
    }
    total
}
