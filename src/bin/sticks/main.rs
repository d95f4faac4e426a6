//! # Sticks (木棒)
//!
//! - Technique: DFS with pruning
//! - Judges: AcWing 167, Luogu P1120, LOJ 10020, POJ 1011, OpenJudge 1011, UVa 307
//!
//! **Task.** Sticks of one length were cut into pieces. Find the least length they could have had.
//!
//! **Format.** Cases until `0` or the end of input. Each is `n`, at most 65, then n lengths. Pieces
//! over 50 are left out, with one warning, as the official answers do. Prints the length, a line a
//! case.
//!
//! **Idea.** Try each divisor of the total, and rebuild the sticks one at a time (`stick.rs`). That
//! settles most lengths within a few dozen sticks. Where it does not, a linear program (`prices.rs`)
//! either proves that the pieces left cannot be used up, or names the sticks most worth trying.
//!
//! **Why it is sound.**
//! - Pieces of one length are alike, so only their counts are kept.
//! - Sticks are alike, so the next one may as well hold any one chosen piece.
//! - Whether pieces can be used up does not depend on how the others were, so failures are kept.
//! - When all sticks but one are whole, the rest add up to the last.
//! - The program's proofs are checked in integers. Its hints only change the order of the search.
//!
//! **Cost.** Exponential, with no guarantee. SLOWEST
//!
//! **Trap.** The answer may be the whole total. Taking the longest piece that fits is not always right.

mod prices;
mod stick;

use classic_search::io::{self, reject};
use classic_search::read::{int, list};
use proconio::input;
use rustc_hash::FxHashSet;
use stick::any_stick;

const LONGEST: usize = 50;
const MAX_PIECES: usize = 65;

/// How many sticks the plain search may build before the linear program is asked.
const BUDGET: u32 = 100;

/// How many pieces there are of each length.
type Stock = [u8; LONGEST + 1];

fn lengths(stock: &Stock) -> impl DoubleEndedIterator<Item = usize> + '_ {
    (1..=LONGEST).filter(move |&piece| stock[piece] > 0)
}

fn longest(stock: &Stock) -> usize {
    lengths(stock).next_back().unwrap_or(0)
}

struct Search {
    length: usize,
    failed: FxHashSet<Stock>,
}

impl Search {
    /// The plain search: whether `stock` makes `sticks` sticks, or `None` if the budget runs out.
    fn try_build(&mut self, stock: &Stock, sticks: usize, budget: &mut u32) -> Option<bool> {
        if sticks <= 1 {
            return Some(true);
        }
        *budget = budget.checked_sub(1)?;
        if self.failed.contains(stock) {
            return Some(false);
        }
        let mut outcome = Some(false);
        any_stick(stock, self.length, longest(stock), &mut |rest| {
            outcome = self.try_build(rest, sticks - 1, budget);
            outcome != Some(false)
        });
        if outcome == Some(false) {
            self.failed.insert(*stock);
        }
        outcome
    }

    /// Whether `stock` makes `sticks` sticks.
    fn can_build(&mut self, stock: &Stock, sticks: usize) -> bool {
        if let Some(outcome) = self.try_build(stock, sticks, &mut BUDGET.clone()) {
            return outcome;
        }
        if let Some(hints) = prices::hints(stock, self.length, sticks) {
            let length = self.length;
            let mut finishes = |rest: &Stock| self.can_build(rest, sticks - 1);
            if hints.iter().any(&mut finishes)
                || any_stick(stock, length, longest(stock), &mut finishes)
            {
                return true;
            }
        }
        self.failed.insert(*stock);
        false
    }
}

fn least_length(stock: &Stock) -> usize {
    let total: usize = lengths(stock).map(|piece| piece * usize::from(stock[piece])).sum();
    let works = |&length: &usize| {
        total % length == 0
            && Search { length, failed: FxHashSet::default() }.can_build(stock, total / length)
    };
    (longest(stock)..=total / 2).find(works).unwrap_or(total)
}

fn main() {
    io::run(|io| {
        let mut warned = false;
        while io.more_cases(&["0"]) {
            input! {
                from io.tokens(),
                n: with int("a piece count", 1..=MAX_PIECES),
                pieces: with list(n, int("a length", 1..=1_000_000_000)),
            }
            let mut stock = [0; LONGEST + 1];
            for piece in pieces {
                if piece <= LONGEST {
                    stock[piece] += 1;
                } else if !std::mem::replace(&mut warned, true) {
                    io.warn("leaving out pieces longer than 50, as the official answers do");
                }
            }
            if longest(&stock) == 0 {
                reject("expected a piece of at most 50, found only longer ones");
            }
            writeln!(io, "{}", least_length(&stock));
        }
    });
}
