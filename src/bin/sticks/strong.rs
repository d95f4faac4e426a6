//! Branch and price.
//!
//! **What defeats the classic search.** Pieces that go wrong only after many sticks, as in
//! `testdata/sticks/heavy_forum.in`. It tries every way to build those sticks first.
//!
//! **Idea.** For each length, a DFS that remembers its failures (`stick.rs`) gets a few hundred
//! sticks, which settles most. Then a linear program (`simplex.rs`), in which fractions of sticks
//! are allowed, either proves that the pieces cannot be used up or names the sticks most worth
//! trying (`columns.rs`). If following those leads nowhere, as in `heavy_fractional_only.in`, the
//! sticks that the program cannot rule out are listed, and an exact cover search takes those
//! (`cover.rs`). Every proof is checked in integers.
//!
//! **Cost.** Exponential, with no guarantee. The stored case that takes longest is
//! `heavy_over_the_limit.in`, which is legal and takes over the statement's 1 s.

mod columns;
mod cover;
mod simplex;
mod stick;
#[cfg(test)]
mod tests;

use super::LONGEST;
use std::collections::HashSet;
use stick::any_stick;

/// Any values give the same answers.
#[derive(Clone, Copy)]
struct Budget {
    /// How many sticks the plain search may build at the outset, and then for each later stock.
    first_sticks: u32,
    later_sticks: u32,
    /// How many hints a dive may try for one stock.
    hints: usize,
    /// How many possible sticks may be listed, and how many failures remembered.
    listed: usize,
    failures: usize,
}

const BUDGET: Budget = Budget {
    first_sticks: 500,
    later_sticks: 50,
    hints: LONGEST,
    listed: 20_000,
    failures: 200_000,
};

/// How many pieces there are of each length. Those of one length are alike.
type Stock = [u8; LONGEST + 1];

/// The lengths of its pieces, longest first.
type Stick = Vec<usize>;

fn stock_of(pieces: &[usize]) -> Stock {
    let mut stock = [0; LONGEST + 1];
    pieces.iter().for_each(|&piece| stock[piece] += 1);
    stock
}

fn lengths(stock: &Stock) -> impl DoubleEndedIterator<Item = usize> + '_ {
    (1..=LONGEST).filter(move |&piece| stock[piece] > 0)
}

fn longest(stock: &Stock) -> usize {
    lengths(stock).next_back().unwrap_or(0)
}

/// What is left of `stock` after `stick`, if it has the pieces.
fn without(stock: &Stock, stick: &[usize]) -> Option<Stock> {
    let mut rest = *stock;
    for &piece in stick {
        rest[piece] = rest[piece].checked_sub(1)?;
    }
    Some(rest)
}

struct Search {
    length: usize,
    budget: Budget,
    /// Whether pieces can be used up does not depend on how the others were.
    failed: HashSet<Stock>,
}

impl Search {
    fn remember(&mut self, stock: &Stock) {
        if self.failed.len() >= self.budget.failures {
            self.failed.clear();
        }
        self.failed.insert(*stock);
    }

    /// The plain search: whether `stock` makes `sticks` sticks, or `None` if the budget runs out.
    fn try_build(&mut self, stock: &Stock, sticks: usize, budget: &mut u32) -> Option<bool> {
        // When all sticks but one are whole, the rest add up to the last.
        if sticks <= 1 {
            return Some(true);
        }
        *budget = budget.checked_sub(1)?;
        if self.failed.contains(stock) {
            return Some(false);
        }
        let mut outcome = Some(false);
        any_stick(stock, self.length, &mut |rest| {
            outcome = self.try_build(rest, sticks - 1, budget);
            outcome != Some(false)
        });
        if outcome == Some(false) {
            self.remember(stock);
        }
        outcome
    }

    /// Follows the best hint that is not refuted at once, and never turns back. So `None` means
    /// only that this one descent found nothing.
    fn dive(&mut self, stock: &Stock, sticks: usize) -> Option<bool> {
        if let Some(outcome) = self.try_build(stock, sticks, &mut { self.budget.later_sticks }) {
            return Some(outcome);
        }
        if let Some(hints) = columns::hints(stock, self.length, sticks) {
            let hints = hints.iter().take(self.budget.hints);
            let mut outcomes = hints.map(|hint| self.dive(&without(stock, hint)?, sticks - 1));
            return outcomes.find(|&outcome| outcome != Some(false))?;
        }
        self.remember(stock);
        Some(false)
    }

    /// The full search. While the possible sticks are too many to list, it builds one and goes on.
    fn can_build(&mut self, stock: &Stock, sticks: usize) -> bool {
        if let Some(outcome) = self.dive(stock, sticks) {
            return outcome;
        }
        let is_built = match columns::useful_sticks(stock, self.length, sticks, self.budget.listed)
        {
            Some(list) => cover::can_cover(stock, sticks, list.iter().map(Vec::as_slice).collect()),
            None => any_stick(stock, self.length, &mut |rest| self.can_build(rest, sticks - 1)),
        };
        if !is_built {
            self.remember(stock);
        }
        is_built
    }
}

pub fn least_length(pieces: Vec<usize>) -> usize {
    search(&pieces, BUDGET)
}

fn search(pieces: &[usize], budget: Budget) -> usize {
    let stock = stock_of(pieces);
    let total: usize = pieces.iter().sum();
    let works = |&length: &usize| {
        let mut search = Search { length, budget, failed: HashSet::new() };
        let sticks = total / length;
        search
            .try_build(&stock, sticks, &mut { budget.first_sticks })
            .unwrap_or_else(|| search.can_build(&stock, sticks))
    };
    // A stick is no shorter than the longest piece, and two or more are each at most half the
    // total.
    (longest(&stock)..=total / 2).filter(|length| total % length == 0).find(works).unwrap_or(total)
}
