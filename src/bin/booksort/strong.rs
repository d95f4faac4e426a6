//! The strong search: IDA* with the cycle-graph bound of Bafna and Pevzner.
//!
//! The classic estimate hopes that every move mends three links, and on
//! `testdata/booksort/heavy_many.in` it cuts too little. Add bookends 0 and n + 1, and link each
//! book b to whichever stands just left of b + 1. The links form cycles, and a sorted shelf has n +
//! 1 cycles of length 1. A move changes three links, which makes at most two more cycles of odd
//! length. So (n + 1 − odd cycles) / 2 never overestimates.
//!
//! **Cost.** At most 560 moves a shelf, to depth 4. Few of them pass the estimate.

use super::{MAX_BOOKS, MAX_MOVES};

/// The books, between their bookends, in `books[..len]`.
#[derive(Clone, Copy)]
struct Shelf {
    books: [u8; MAX_BOOKS + 2],
    len: usize,
}

impl Shelf {
    /// The same shelf with each strip as one book, and the books numbered afresh.
    fn glued(&self) -> Shelf {
        let mut glued = Shelf { books: [0; MAX_BOOKS + 2], len: 1 };
        let mut heads = 1u32;
        for pair in self.books[..self.len].windows(2).filter(|pair| pair[1] != pair[0] + 1) {
            glued.books[glued.len] = pair[1];
            glued.len += 1;
            heads |= 1 << pair[1];
        }
        glued.books = glued.books.map(|book| (heads & ((1 << book) - 1)).count_ones() as u8);
        glued
    }

    /// The estimate, and for each book the least book of its cycle.
    fn cycles(&self) -> (usize, [Option<u8>; MAX_BOOKS + 1]) {
        let mut link = [0; MAX_BOOKS + 1];
        for pair in self.books[..self.len].windows(2) {
            link[usize::from(pair[1]) - 1] = pair[0];
        }
        let (mut cycle_of, mut odd) = ([None; MAX_BOOKS + 1], 0);
        for first in 0..self.len - 1 {
            let (mut book, mut length) = (first, 0);
            while cycle_of[book].is_none() {
                cycle_of[book] = Some(first as u8);
                book = link[book].into();
                length += 1;
            }
            odd += length % 2;
        }
        ((self.len - 1 - odd) / 2, cycle_of)
    }
}

fn can_sort(shelf: &Shelf, moves: usize) -> bool {
    let estimate = shelf.cycles().0;
    if estimate == 0 || estimate > moves {
        return estimate == 0;
    }
    // Some shortest solution never parts books that already follow each other (Christie).
    let shelf = shelf.glued();
    let cycle_of = shelf.cycles().1;
    let cycle_cut_at = |cut: usize| cycle_of[usize::from(shelf.books[cut - 1])];
    for i in 1..shelf.len {
        for j in i + 1..shelf.len {
            for k in j + 1..shelf.len {
                let [a, b, c] = [i, j, k].map(cycle_cut_at);
                // Cutting three different cycles merges them, which needs a move to spare.
                if estimate == moves && a != b && b != c && a != c {
                    continue;
                }
                let mut next = shelf;
                next.books[i..i + k - j].copy_from_slice(&shelf.books[j..k]);
                next.books[i + k - j..k].copy_from_slice(&shelf.books[i..j]);
                if can_sort(&next, moves - 1) {
                    return true;
                }
            }
        }
    }
    false
}

pub fn fewest_moves(books: &[u8]) -> Option<usize> {
    let n = books.len();
    let mut shelf = Shelf { books: [0; MAX_BOOKS + 2], len: n + 2 };
    shelf.books[1..=n].copy_from_slice(books);
    shelf.books[n + 1] = n as u8 + 1;
    (0..=MAX_MOVES).find(|&moves| can_sort(&shelf, moves))
}
