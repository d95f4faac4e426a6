//! Combinations, permutations and subsets: lists of indices into a pool, in dictionary order.

use super::pool::{Pool, binomial};

/// Which lists of indices there are.
pub trait Rule {
    fn picks(&self) -> &[usize];
    /// Moves on to the next list. If there is none, nothing changes.
    fn advance<I: Iterator>(&mut self, pool: &mut Pool<I, I::Item>) -> Option<()>;
    /// How many lists there are in all, for a pool of `n`.
    fn total(&self, n: usize) -> usize;
}

#[derive(Clone)]
pub struct Picks<I, T, R>(pub Pool<I, T>, pub R);

impl<I: Iterator<Item = T>, T, R: Rule> Picks<I, T, R> {
    #[inline]
    fn step(&mut self) -> Option<()> {
        let Self(pool, rule) = self;
        if pool.given > 0 {
            rule.advance(pool)?;
        } else if !pool.has(rule.picks().last().map_or(0, |last| last + 1)) {
            return None;
        }
        pool.given += 1;
        Some(())
    }
}

impl<I: Iterator<Item = T>, T: Clone, R: Rule> Iterator for Picks<I, T, R> {
    type Item = Vec<T>;
    #[inline]
    fn next(&mut self) -> Option<Vec<T>> {
        self.step()?;
        let items = &self.0.read[..];
        Some(self.1.picks().iter().map(|&pick| items[pick].clone()).collect())
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
        (0..skipped).try_for_each(|_| self.step())?;
        self.next()
    }

    fn count(self) -> usize {
        let given = self.0.given;
        self.1.total(self.0.size()) - given
    }
}

#[derive(Clone)]
pub struct Rising(pub Vec<usize>);

impl Rule for Rising {
    fn picks(&self) -> &[usize] {
        &self.0
    }

    fn advance<I: Iterator>(&mut self, pool: &mut Pool<I, I::Item>) -> Option<()> {
        pool.raise(&mut self.0)
    }

    fn total(&self, n: usize) -> usize {
        binomial(n, self.0.len())
    }
}

#[derive(Clone)]
pub struct NeverFalling(pub Vec<usize>);

impl Rule for NeverFalling {
    fn picks(&self) -> &[usize] {
        &self.0
    }

    fn advance<I: Iterator>(&mut self, pool: &mut Pool<I, I::Item>) -> Option<()> {
        let at = self.0.iter().rposition(|pick| pool.has(pick + 2))?;
        let next = self.0[at] + 1;
        self.0[at..].fill(next);
        Some(())
    }

    fn total(&self, n: usize) -> usize {
        binomial((n + self.0.len()).saturating_sub(1), self.0.len())
    }
}

/// Shorter lists come first.
#[derive(Clone)]
pub struct Subset(pub Vec<usize>);

impl Rule for Subset {
    fn picks(&self) -> &[usize] {
        &self.0
    }

    fn advance<I: Iterator>(&mut self, pool: &mut Pool<I, I::Item>) -> Option<()> {
        let longer = self.0.len() + 1;
        pool.raise(&mut self.0).or_else(|| pool.has(longer).then(|| self.0 = (0..longer).collect()))
    }

    fn total(&self, n: usize) -> usize {
        (0..n).try_fold(1, |ways: usize, _| ways.checked_mul(2)).expect("too many to count")
    }
}

#[derive(Clone)]
pub struct Distinct {
    /// The `size` picks, then the other indices read so far, rising.
    pub order: Vec<usize>,
    pub size: usize,
    /// Where the others that are above the last pick start.
    pub above: usize,
}

impl Rule for Distinct {
    fn picks(&self) -> &[usize] {
        &self.order[..self.size]
    }

    fn advance<I: Iterator>(&mut self, pool: &mut Pool<I, I::Item>) -> Option<()> {
        let (order, last) = (&mut self.order, self.size.checked_sub(1)?);
        if self.above == order.len() && pool.has(self.above + 1) {
            order.push(self.above);
        }
        if self.above < order.len() {
            order.swap(last, self.above);
            self.above += 1;
            return Some(());
        }
        // With the others falling, this is the last whole order that starts with these picks.
        let at = (0..last).rfind(|&at| order[at] < order[at + 1])?;
        order[last + 1..].reverse();
        let next = order.iter().rposition(|&index| index > order[at])?;
        order.swap(at, next);
        order[at + 1..].reverse();
        self.above = self.size;
        Some(())
    }

    fn total(&self, n: usize) -> usize {
        let mut choices = (0..self.size).rev().map(|taken| n.saturating_sub(taken));
        choices.try_fold(1, usize::checked_mul).expect("too many to count")
    }
}
