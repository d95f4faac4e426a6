//! Adaptors that pass over some items. From the back, "first seen" means nearest the back.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter::Enumerate;

#[derive(Clone)]
pub struct Positions<I, P>(pub Enumerate<I>, pub P);

impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let Self(items, is_wanted) = self;
        items.find_map(|(at, item)| is_wanted(item).then_some(at))
    }

    fn fold<B, F: FnMut(B, usize) -> B>(self, start: B, step: F) -> B {
        let Self(items, mut is_wanted) = self;
        items.filter_map(|(at, item)| is_wanted(item).then_some(at)).fold(start, step)
    }
}

impl<I, P: FnMut(I::Item) -> bool> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
{
    fn next_back(&mut self) -> Option<usize> {
        let Self(items, is_wanted) = self;
        items.rev().find_map(|(at, item)| is_wanted(item).then_some(at))
    }
}

#[derive(Clone)]
pub struct Unique<I, T>(pub I, pub HashSet<T>);

impl<I: Iterator<Item = T>, T: Clone + Eq + Hash> Iterator for Unique<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let Self(items, seen) = self;
        items.find(|item| !seen.contains(item) && seen.insert(item.clone()))
    }

    fn count(self) -> usize {
        let Self(items, mut seen) = self;
        let before = seen.len();
        seen.extend(items);
        seen.len() - before
    }
}

impl<I: DoubleEndedIterator<Item = T>, T: Clone + Eq + Hash> DoubleEndedIterator for Unique<I, T> {
    fn next_back(&mut self) -> Option<T> {
        let Self(items, seen) = self;
        items.rfind(|item| !seen.contains(item) && seen.insert(item.clone()))
    }
}

#[derive(Clone)]
pub struct UniqueBy<I, K, F>(pub I, pub HashSet<K>, pub F);

impl<I: Iterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> Iterator for UniqueBy<I, K, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let Self(items, seen, key) = self;
        items.find(|item| seen.insert(key(item)))
    }
}

impl<I: DoubleEndedIterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> DoubleEndedIterator
    for UniqueBy<I, K, F>
{
    fn next_back(&mut self) -> Option<I::Item> {
        let Self(items, seen, key) = self;
        items.rfind(|item| seen.insert(key(item)))
    }
}
