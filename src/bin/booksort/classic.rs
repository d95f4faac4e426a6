//! The classic search: IDA*. Search depth first with 0 moves allowed, then 1, and so on, and turn
//! back when an estimate of the moves needed exceeds the moves left.
//!
//! **Cost.** Up to 560 moves a shelf, to depth 4. It is slow where the estimate is far too low, as
//! in `testdata/booksort/heavy_many.in`.

use super::MAX_MOVES;

/// A lower bound on the moves that sort `books`, which is 0 only if they are sorted. A link is
/// wrong if a book is not followed by the next in order. A move parts the shelf in three places, so
/// it mends at most three links: hence a third of them, rounded up.
fn estimate(books: &[u8]) -> usize {
    let wrong_links = books.windows(2).filter(|pair| pair[1] != pair[0] + 1).count();
    (wrong_links + 2) / 3
}

fn can_sort(books: &[u8], moves: usize) -> bool {
    // Visit: (moves, estimate(books), books)
    let estimate = estimate(books);
    if estimate == 0 {
        // Found: books
        return true;
    }
    if moves == 0 {
        return false;
    }
    // Cut, estimate: a move mends at most three wrong links, so too few moves are left.
    if estimate > moves {
        return false;
    }
    // A move swaps the runs `start..middle` and `middle..end`, which rotates `start..end`.
    let mut next = books.to_vec();
    for start in 0..books.len() {
        for middle in start + 1..books.len() {
            for end in middle + 1..=books.len() {
                next.copy_from_slice(books);
                next[start..end].rotate_left(middle - start);
                if can_sort(&next, moves - 1) {
                    return true;
                }
            }
        }
    }
    false
}

pub fn fewest_moves(books: &[u8]) -> Option<usize> {
    // Given: books
    (0..=MAX_MOVES).find(|&moves| can_sort(books, moves))
}
