//! Runs of equal neighbours, for `dedup` and its like.

use std::iter::Fuse;

/// A closure or `==`. A function pointer would serve, but is not always inlined.
pub trait Same<T> {
    fn is_same(&mut self, a: &T, b: &T) -> bool;
}

impl<T, F: FnMut(&T, &T) -> bool> Same<T> for F {
    fn is_same(&mut self, a: &T, b: &T) -> bool {
        self(a, b)
    }
}

#[derive(Clone)]
pub struct Equal;

impl<T: PartialEq> Same<T> for Equal {
    fn is_same(&mut self, a: &T, b: &T) -> bool {
        a == b
    }
}

/// The length and the first item of each run. An item is compared with the first of its run.
#[derive(Clone)]
pub struct Runs<I: Iterator, S> {
    pub items: Fuse<I>,
    /// The item that ended the last run.
    pub held: Option<I::Item>,
    pub same: S,
}

impl<I: Iterator, S: Same<I::Item>> Iterator for Runs<I, S> {
    type Item = (usize, I::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let Self { items, held, same } = self;
        let (mut length, first) = (1, held.take().or_else(|| items.next())?);
        *held = items.find(|item| {
            let is_same = same.is_same(&first, item);
            length += usize::from(is_same);
            !is_same
        });
        Some((length, first))
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut step: F) -> B {
        let Self { mut items, held, mut same } = self;
        let first = match held.or_else(|| items.next()) {
            Some(first) => first,
            None => return start,
        };
        let (sum, last) = items.fold((start, (1, first)), |(sum, run), item| {
            if same.is_same(&run.1, &item) {
                (sum, (run.0 + 1, run.1))
            } else {
                (step(sum, run), (1, item))
            }
        });
        step(sum, last)
    }
}

#[derive(Clone)]
pub struct Firsts<R>(pub R);

impl<R: Iterator<Item = (usize, T)>, T> Iterator for Firsts<R> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        Some(self.0.next()?.1)
    }

    fn fold<B, F: FnMut(B, T) -> B>(self, start: B, step: F) -> B {
        self.0.map(|run| run.1).fold(start, step)
    }
}
