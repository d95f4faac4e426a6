//! Branch and price.
//!
//! **Idea.** Try each divisor of the total, and rebuild the sticks one at a time (`stick.rs`). That
//! settles most lengths within a few dozen sticks. Where it does not, a linear program
//! (`prices.rs`) either proves that the pieces left cannot be used up, or names the sticks most
//! worth trying. If following those leads nowhere, the search branches on the piece that leaves the
//! fewest choices.
//!
//! **Why it is sound.**
//! - A stick is no shorter than the longest piece, and two or more are each at most half the total.
//! - Pieces of one length are alike, so only their counts are kept.
//! - Sticks are alike, so the next one may as well hold any one chosen piece.
//! - Whether pieces can be used up does not depend on how the others were, so failures are kept.
//! - When all sticks but one are whole, the rest add up to the last.
//! - The program's proofs are checked in integers. Its hints only change the order of the search.
//!
//! **Cost.** Exponential, with no guarantee. The slowest case that hill climbing has found is
//! `testdata/sticks/heavy_slowest.in`.

mod prices;
mod stick;

use super::LONGEST;
use rustc_hash::{FxHashMap, FxHashSet};
use stick::any_stick;

/// How many sticks the plain search may build at the outset, and then for each later stock.
const FIRST_BUDGET: u32 = 500;
const BUDGET: u32 = 50;

/// Counting the open branches stops here.
const MANY: usize = 8;

/// How many pieces there are of each length.
type Stock = [u8; LONGEST + 1];

fn lengths(stock: &Stock) -> impl DoubleEndedIterator<Item = usize> + '_ {
    (1..=LONGEST).filter(move |&piece| stock[piece] > 0)
}

fn longest(stock: &Stock) -> usize {
    lengths(stock).next_back().unwrap_or(0)
}

#[derive(PartialEq)]
enum Verdict {
    Settled(bool),
    /// With what the likeliest next sticks leave, best first.
    Open(Vec<Stock>),
}

#[derive(Default)]
struct Search {
    length: usize,
    failed: FxHashSet<Stock>,
    hints: FxHashMap<Stock, Option<Vec<Stock>>>,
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

    /// Asks the plain search, then the linear program.
    fn examine(&mut self, stock: &Stock, sticks: usize) -> Verdict {
        if !self.hints.contains_key(stock) {
            if let Some(outcome) = self.try_build(stock, sticks, &mut { BUDGET }) {
                return Verdict::Settled(outcome);
            }
            self.hints.insert(*stock, prices::hints(stock, self.length, sticks));
        }
        match &self.hints[stock] {
            Some(hints) if !self.failed.contains(stock) => Verdict::Open(hints.clone()),
            _ => {
                self.failed.insert(*stock);
                Verdict::Settled(false)
            }
        }
    }

    /// Follows the best hint that is not refuted at once, and never turns back. So `None` means
    /// only that this one descent found nothing.
    fn dive(&mut self, stock: &Stock, sticks: usize) -> Option<bool> {
        match self.examine(stock, sticks) {
            Verdict::Settled(outcome) => Some(outcome),
            Verdict::Open(hints) => {
                let mut outcomes = hints.iter().map(|rest| self.dive(rest, sticks - 1));
                outcomes.find(|&outcome| outcome != Some(false))?
            }
        }
    }

    /// The length whose sticks leave the fewest stocks open.
    fn tightest_piece(&mut self, stock: &Stock, sticks: usize) -> usize {
        let (mut tightest, mut fewest) = (longest(stock), MANY);
        for piece in lengths(stock).rev() {
            let mut open = 0;
            any_stick(stock, self.length, piece, &mut |rest| {
                open += usize::from(self.examine(rest, sticks - 1) != Verdict::Settled(false));
                open == fewest
            });
            if open < fewest {
                (tightest, fewest) = (piece, open);
            }
            if fewest <= 1 {
                break;
            }
        }
        tightest
    }

    /// The full search. Diving finds most ways to build, and branching tightly refutes the rest.
    fn can_build(&mut self, stock: &Stock, sticks: usize) -> bool {
        if let Some(outcome) = self.dive(stock, sticks) {
            return outcome;
        }
        let piece = self.tightest_piece(stock, sticks);
        let built =
            any_stick(stock, self.length, piece, &mut |rest| self.can_build(rest, sticks - 1));
        if !built {
            self.failed.insert(*stock);
        }
        built
    }
}

pub fn least_length(pieces: Vec<usize>) -> usize {
    let mut stock = [0; LONGEST + 1];
    pieces.iter().for_each(|&piece| stock[piece] += 1);
    let stock = &stock;
    let total: usize = lengths(stock).map(|piece| piece * usize::from(stock[piece])).sum();
    let works = |&length: &usize| {
        let mut search = Search { length, ..Search::default() };
        let sticks = total / length;
        search
            .try_build(stock, sticks, &mut { FIRST_BUDGET })
            .unwrap_or_else(|| search.can_build(stock, sticks))
    };
    (longest(stock)..=total / 2).filter(|length| total % length == 0).find(works).unwrap_or(total)
}
