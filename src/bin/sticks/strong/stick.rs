//! The ways worth trying to build one stick.
//!
//! - Sticks are alike, so the next one may as well hold the longest piece.
//! - Two pieces that make a stick may as well do so: the rest of the one's stick can change places
//!   with the other.
//! - Pieces are added longest first, and only if subset sums show that the stick can be finished.
//! - If several added pieces sum to one that stays in stock, they can change places with it. So
//!   only the stick with the single piece is tried.

use super::{LONGEST, Stock, lengths, longest};

/// Offers `accept` what is left of `stock` after each stick of `length` that holds the longest
/// piece, until it accepts one. A stick that is safe to build is offered instead of them all.
pub fn any_stick(stock: &Stock, length: usize, accept: &mut dyn FnMut(&Stock) -> bool) -> bool {
    let mut rest = *stock;
    for piece in lengths(stock).rev().take_while(|piece| 2 * piece >= length) {
        let other = length - piece;
        if other == 0 || stock[other] > u8::from(other == piece) {
            rest[piece] -= 1;
            rest[other] -= u8::from(other > 0);
            return accept(&rest);
        }
    }
    let anchor = longest(stock);
    rest[anchor] -= 1;
    let room = length - anchor;
    Builder { sums: SubsetSums::new(&rest, room), rest, accept }.fill(room, LONGEST, 0, 0)
}

struct Builder<'a> {
    rest: Stock,
    sums: SubsetSums,
    accept: &'a mut dyn FnMut(&Stock) -> bool,
}

impl Builder<'_> {
    /// Fills `room` with pieces no longer than `limit`. Two bit sets of lengths go along: what the
    /// added pieces can sum to, and the longer pieces that stay in stock.
    fn fill(&mut self, room: usize, limit: usize, added: u64, mut spare: u64) -> bool {
        if room == 0 {
            return (self.accept)(&self.rest);
        }
        for piece in (1..=limit).rev() {
            if self.rest[piece] == 0 {
                continue;
            }
            if !self.sums.can_make(room, piece) {
                break;
            }
            if piece <= room && added << piece & spare == 0 {
                self.rest[piece] -= 1;
                if self.fill(room - piece, piece, added | (added | 1) << piece, spare) {
                    return true;
                }
                self.rest[piece] += 1;
                // Shorter pieces that fill the room would sum to this one, which stays in stock.
                if piece == room {
                    break;
                }
            }
            spare |= 1 << piece;
        }
        false
    }
}

/// For each length, a bit set of the sums that pieces no longer than it can make.
struct SubsetSums {
    words: usize,
    rows: Vec<u64>,
}

impl SubsetSums {
    fn new(stock: &Stock, greatest: usize) -> SubsetSums {
        let words = greatest / 64 + 1;
        let mut rows = vec![0; (LONGEST + 1) * words];
        rows[0] = 1;
        let mut previous = 0;
        for piece in lengths(stock) {
            rows.copy_within(previous..previous + words, piece * words);
            previous = piece * words;
            for _ in 0..stock[piece] {
                let mut carry = 0;
                for word in &mut rows[previous..previous + words] {
                    (*word, carry) = (*word | *word << piece | carry, *word >> (64 - piece));
                }
            }
        }
        SubsetSums { words, rows }
    }

    /// `limit` must be a length in the stock.
    fn can_make(&self, sum: usize, limit: usize) -> bool {
        self.rows[limit * self.words + sum / 64] >> (sum % 64) & 1 == 1
    }
}
