//! Neighbouring items as tuples or arrays.

use super::tuple::Tuple;

/// The items, and the last window given.
#[derive(Clone)]
pub struct Windows<I, T>(pub I, pub Option<T>);

impl<I: Iterator, T: Tuple<Item = I::Item> + Clone> Iterator for Windows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        match &mut self.1 {
            Some(window) => window.slide(self.0.next()?),
            None => self.1 = T::pull(&mut self.0),
        }
        self.1.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let needed = if self.1.is_some() { 1 } else { T::SIZE };
        let windows = |items: usize| items.saturating_add(1).saturating_sub(needed);
        let (least, most) = self.0.size_hint();
        (windows(least), most.map(windows))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator for Windows<I, T> {}

/// The starts that are left, and endless windows.
#[derive(Clone)]
pub struct Circular<W>(pub std::ops::Range<usize>, pub W);

impl<W: Iterator> Iterator for Circular<W> {
    type Item = W::Item;
    fn next(&mut self) -> Option<W::Item> {
        self.0.next().and_then(|_| self.1.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<W: Iterator> ExactSizeIterator for Circular<W> {}

#[derive(Clone)]
pub struct Tuples<I, T>(pub std::iter::Fuse<I>, pub std::marker::PhantomData<T>);

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for Tuples<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::pull(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        (least / T::SIZE, most.map(|most| most / T::SIZE))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item>> ExactSizeIterator for Tuples<I, T> {}
