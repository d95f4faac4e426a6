//! The free functions: methods that take anything iterable.

use super::Itertools;
use std::iter::{Chain, Enumerate, Repeat, Rev, Take};

pub fn join<I: IntoIterator>(items: I, between: &str) -> String
where
    I::Item: std::fmt::Display,
{
    items.into_iter().join(between)
}

pub fn sorted<I: IntoIterator>(items: I) -> std::vec::IntoIter<I::Item>
where
    I::Item: Ord,
{
    items.into_iter().sorted()
}

pub fn enumerate<I: IntoIterator>(items: I) -> Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}

pub fn rev<I: IntoIterator>(items: I) -> Rev<I::IntoIter>
where
    I::IntoIter: DoubleEndedIterator,
{
    items.into_iter().rev()
}

pub fn chain<I: IntoIterator, J: IntoIterator<Item = I::Item>>(
    first: I,
    second: J,
) -> Chain<I::IntoIter, J::IntoIter> {
    first.into_iter().chain(second)
}

pub fn repeat_n<T: Clone>(item: T, count: usize) -> Take<Repeat<T>> {
    std::iter::repeat(item).take(count)
}
