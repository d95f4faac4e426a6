//! Two iterators made into one.

use std::iter::Fuse;

#[derive(Clone)]
pub struct Interleave<I, J> {
    pub left: Fuse<I>,
    pub right: Fuse<J>,
    pub was_left: bool,
}

impl<I: Iterator, J: Iterator<Item = I::Item>> Iterator for Interleave<I, J> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.was_left ^= true;
        if self.was_left {
            self.left.next().or_else(|| self.right.next())
        } else {
            self.right.next().or_else(|| self.left.next())
        }
    }

    fn fold<B, F: FnMut(B, I::Item) -> B>(mut self, mut sum: B, mut step: F) -> B {
        if self.was_left {
            sum = self.right.next().into_iter().fold(sum, &mut step);
        }
        for left in self.left.by_ref() {
            sum = step(sum, left);
            match self.right.next() {
                Some(right) => sum = step(sum, right),
                None => break,
            }
        }
        self.left.chain(self.right).fold(sum, step)
    }
}

#[derive(Clone)]
pub struct Merge<I: Iterator, J> {
    pub left: Fuse<I>,
    pub right: Fuse<J>,
    /// What lost the last comparison, on its side.
    pub held: (Option<I::Item>, Option<I::Item>),
}

impl<I: Iterator<Item = T>, J: Iterator<Item = T>, T: PartialOrd> Iterator for Merge<I, J> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let left = self.held.0.take().or_else(|| self.left.next());
        let right = self.held.1.take().or_else(|| self.right.next());
        if right.is_none() || left.is_some() && left <= right {
            self.held.1 = right;
            left
        } else {
            self.held.0 = left;
            right
        }
    }
}
