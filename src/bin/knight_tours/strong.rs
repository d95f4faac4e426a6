//! The strong search: dynamic programming over the unvisited squares, with dead ends cut off.
//!
//! The classic search walks on long after it has stranded a square, and counts the same endings
//! again and again, so `testdata/knight_tours/heavy_5x7.in` is out of its reach. Here the unvisited
//! squares are one word, and a count is remembered under that word and the knight's square.
//!
//! **Cost.** Exponential, hence the limit of 36 squares, which also bounds the table.
//! `testdata/knight_tours/heavy_slowest.in` starts in a corner of the 6×6 board.

use super::is_jump;
use classic_search::bits::{ones, several};
use rustc_hash::FxHashMap;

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
        // A square next to the knight with one other unvisited neighbour is a dead end if it is not
        // entered now. A tour can afford one dead end, of the right colour, as its last square.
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

        // The count does not depend on the route so far.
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

pub fn count_tours(rows: usize, columns: usize, start: usize) -> u32 {
    let squares = rows * columns;
    let those = |wanted: &dyn Fn(usize) -> bool| -> Squares {
        (0..squares).filter(|&square| wanted(square)).map(|square| 1 << square).sum()
    };
    let colour = |square: usize| (square / columns + square % columns) % 2;
    // Jumps alternate colours, and on an odd board the corners' colour has one square more.
    if squares % 2 == 1 && colour(start) != colour(0) {
        return 0;
    }
    let mut search = Search {
        jumps: (0..squares).map(|from| those(&|to| is_jump(columns, from, to))).collect(),
        may_be_last: those(&|square| colour(square) == (colour(start) + squares - 1) % 2),
        counts: FxHashMap::default(),
    };
    search.tours(start, those(&|square| square != start), 0)
}
