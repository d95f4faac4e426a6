//! The classic search: IDA*. Search depth first with 0 moves allowed, then 1, and so on, and turn
//! back when an estimate of the moves needed exceeds the moves left.
//!
//! **Cost.** Up to 560 moves a shelf, to depth 4. It is slow where the estimate is far too low, as
//! in `testdata/booksort/heavy_many.in`.

use super::MAX_MOVES;

/// The books that are not followed by the next in order. Only a sorted shelf has none.
fn wrong_links(books: &[u8]) -> usize {
    books.windows(2).filter(|pair| pair[1] != pair[0] + 1).count()
}

fn can_sort(books: &[u8], moves: usize) -> bool {
    let wrong = wrong_links(books);
    if wrong == 0 || moves == 0 {
        return wrong == 0;
    }
    // Cut, feasibility: a move parts the shelf in three places, so it mends at most three links.
    if wrong > 3 * moves {
        return false;
    }
    let mut next = books.to_vec();
    for start in 0..books.len() {
        for middle in start + 1..books.len() {
            for end in middle + 1..=books.len() {
                next.copy_from_slice(books);
                let (first, second) = (&books[start..middle], &books[middle..end]);
                next[start..start + second.len()].copy_from_slice(second);
                next[start + second.len()..end].copy_from_slice(first);
                if can_sort(&next, moves - 1) {
                    return true;
                }
            }
        }
    }
    false
}

pub fn fewest_moves(books: &[u8]) -> Option<usize> {
    (0..=MAX_MOVES).find(|&moves| can_sort(books, moves))
}
