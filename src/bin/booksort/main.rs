//! # Booksort (排书)
//!
//! **Task.** A move swaps two neighbouring runs of books on a shelf. Find the fewest moves that
//! sort the shelf, if four or fewer suffice.
//!
//! **Format.** A case count. Each case is `n`, then the books 1 to n in some order. Prints the
//! number of moves or `5 or more`, a line a case.
//!
//! **Limits.** n from 1 to 15.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::read::{case_count, distinct, int};
use classic_search::{flags, io};
use proconio::input;

const MAX_BOOKS: usize = 15;
const MAX_MOVES: usize = 4;

fn main() {
    let fewest_moves = if flags::classic() { classic::fewest_moves } else { strong::fewest_moves };
    io::run(|io| {
        input! { from io.tokens(), cases: with case_count() }
        for _ in 0..cases {
            input! {
                from io.tokens(),
                n: with int("a book count", 1..=MAX_BOOKS),
                books: with distinct(n, "book", int("a book", 1..=n as u8)),
            }
            match fewest_moves(&books) {
                Some(moves) => writeln!(io, "{moves}"),
                None => writeln!(io, "5 or more"),
            }
        }
    });
}
