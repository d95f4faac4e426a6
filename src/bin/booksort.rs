//! # Booksort (排书)
//!
//! - Technique: IDA*
//! - Judges: AcWing 180, Luogu P10488, POJ 3460, EOJ 1789
//!
//! **Task.** A move swaps two neighbouring runs of books on a shelf. Find the fewest moves that
//! sort the shelf, if four or fewer suffice.
//!
//! **Format.** A case count. Each case is `n`, at most 15, then the books 1 to n in some order.
//! Prints the number of moves or `5 or more`, a line a case.
//!
//! **Idea.** Search depth first with 0 moves allowed, then 1, and so on, and turn back when the
//! estimate exceeds the moves left. Add bookends 0 and n + 1, and link each book b to whichever
//! stands just left of b + 1. The links form cycles, and a sorted shelf has n + 1 cycles of length
//! 1. The estimate is (n + 1 − cycles of odd length) / 2.
//!
//! **Why it is sound.**
//! - A move changes three links, which makes at most two more odd cycles (Bafna and Pevzner). So
//!   the estimate never overestimates.
//! - Cutting three different cycles merges them and gains nothing, so it needs a move to spare.
//! - Some shortest solution never parts books that already follow each other (Christie). So each
//!   such strip is glued into one book.
//!
//! **Cost.** At most 560 moves a shelf, to depth 4. Few of them pass the estimate.
//!
//! **Trap.** A move can mend three wrong neighbours, so the simple bound divides their count by 3.

use classic_search::io;
use classic_search::read::{case_count, distinct, int};
use proconio::input;

const MAX_BOOKS: usize = 15;
const MAX_MOVES: usize = 4;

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
    let shelf = shelf.glued();
    let cycle_of = shelf.cycles().1;
    let cycle_cut_at = |cut: usize| cycle_of[usize::from(shelf.books[cut - 1])];
    for i in 1..shelf.len {
        for j in i + 1..shelf.len {
            for k in j + 1..shelf.len {
                let [a, b, c] = [i, j, k].map(cycle_cut_at);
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

fn main() {
    io::run(|io| {
        input! { from io.tokens(), cases: with case_count() }
        for _ in 0..cases {
            input! {
                from io.tokens(),
                n: with int("a book count", 1..=MAX_BOOKS),
                books: with distinct(n, "book", int("a book", 1..=n as u8)),
            }
            let mut shelf = Shelf { books: [0; MAX_BOOKS + 2], len: n + 2 };
            shelf.books[1..=n].copy_from_slice(&books);
            shelf.books[n + 1] = n as u8 + 1;
            match (0..=MAX_MOVES).find(|&moves| can_sort(&shelf, moves)) {
                Some(moves) => writeln!(io, "{moves}"),
                None => writeln!(io, "5 or more"),
            }
        }
    });
}
