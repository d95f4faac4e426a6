//! What bundles have in place of itertools. It must compile wherever a solution does.
//!
//! What is here gives the crate's results, ties included, and reads no further ahead. A size hint
//! is exact only where the crate has `len`. A bundle takes only what it uses, so adding a method
//! costs other bundles nothing.
//!
//! One import must bring in every method, so the trait is in one piece. The work is in the modules.

mod chunks;
mod extremes;
mod filters;
mod format;
mod functions;
mod macros;
mod merges;
mod only;
mod picks;
mod pool;
mod products;
mod runs;
mod smallest;
mod tuple;
mod tuple_combinations;
mod windows;

pub use self::extremes::MinMaxResult;
pub use self::functions::*;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::iter::Fuse;
use std::vec::IntoIter;

impl<I: Iterator> Itertools for I {}

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn concat(self) -> Self::Item
    where
        Self::Item: Default + IntoIterator + Extend<<Self::Item as IntoIterator>::Item>,
    {
        let append = |mut whole: Self::Item, part| {
            whole.extend(part);
            whole
        };
        self.reduce(append).unwrap_or_default()
    }

    fn join(&mut self, between: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        use std::fmt::Write;
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text += if index > 0 { between } else { "" };
            write!(text, "{}", item).unwrap();
        }
        text
    }

    fn format(self, between: &str) -> format::Format<'_, Self> {
        format::Format(Some(self).into(), between)
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort();
        items.into_iter()
    }

    fn sorted_by<F>(self, order: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_by(order);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_key(key);
        items.into_iter()
    }

    fn sorted_by_cached_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_cached_key(key);
        items.into_iter()
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_unstable_by<F>(self, order: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by(order);
        items.into_iter()
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    fn k_smallest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        smallest::smallest(self.fuse(), k).into_iter()
    }

    fn k_smallest_by<F>(self, k: usize, order: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        smallest::smallest_by(self.fuse(), k, order).into_iter()
    }

    fn k_smallest_by_key<F: FnMut(&Self::Item) -> K, K: Ord>(
        self,
        k: usize,
        mut key: F,
    ) -> IntoIter<Self::Item> {
        self.k_smallest_by(k, |a, b| key(a).cmp(&key(b)))
    }

    fn k_largest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.k_smallest_by(k, |a, b| b.cmp(a))
    }

    fn k_largest_by_key<F: FnMut(&Self::Item) -> K, K: Ord>(
        self,
        k: usize,
        mut key: F,
    ) -> IntoIter<Self::Item> {
        self.k_smallest_by(k, |a, b| key(b).cmp(&key(a)))
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }

    fn counts_by<K: Eq + Hash, F: FnMut(Self::Item) -> K>(self, key: F) -> HashMap<K, usize> {
        self.map(key).counts()
    }

    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups: HashMap<K, Vec<V>> = HashMap::new();
        self.for_each(|(key, value)| groups.entry(key).or_default().push(value));
        groups
    }

    fn into_group_map_by<K: Eq + Hash, V, F: FnMut(&V) -> K>(self, mut key: F) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = V>,
    {
        self.map(|value| (key(&value), value)).into_group_map()
    }

    fn contains<Q: PartialEq + ?Sized>(&mut self, wanted: &Q) -> bool
    where
        Self::Item: std::borrow::Borrow<Q>,
    {
        self.any(|item| std::borrow::Borrow::borrow(&item) == wanted)
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next().into_iter().all(|first| self.all(|item| first == item))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn exactly_one(mut self) -> Result<Self::Item, only::ExactlyOneError<Self>> {
        let first = self.next();
        match (first.as_ref().and_then(|_| self.next()), first) {
            (None, Some(only)) => Ok(only),
            (second, first) => Err(only::ExactlyOneError([first, second], self)),
        }
    }

    fn find_position<P: FnMut(&Self::Item) -> bool>(
        &mut self,
        mut is_wanted: P,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|pair| is_wanted(&pair.1))
    }

    fn find_or_first<P: FnMut(&Self::Item) -> bool>(
        mut self,
        mut is_wanted: P,
    ) -> Option<Self::Item> {
        let first = self.next()?;
        if is_wanted(&first) { Some(first) } else { self.find(is_wanted).or(Some(first)) }
    }

    fn find_or_last<P: FnMut(&Self::Item) -> bool>(self, mut is_wanted: P) -> Option<Self::Item> {
        let mut last = None;
        for item in self {
            if is_wanted(last.insert(item)) {
                break;
            }
        }
        last
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.position_min_by(Ord::cmp)
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.position_max_by(Ord::cmp)
    }

    fn position_min_by<F>(self, mut order: F) -> Option<usize>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.enumerate().min_by(|a, b| order(&a.1, &b.1)).map(|pair| pair.0)
    }

    fn position_max_by<F>(self, mut order: F) -> Option<usize>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        self.enumerate().max_by(|a, b| order(&a.1, &b.1)).map(|pair| pair.0)
    }

    fn position_min_by_key<K: Ord, F: FnMut(Self::Item) -> K>(self, key: F) -> Option<usize> {
        self.map(key).position_min()
    }

    fn position_max_by_key<K: Ord, F: FnMut(Self::Item) -> K>(self, key: F) -> Option<usize> {
        self.map(key).position_max()
    }

    fn minmax(self) -> MinMaxResult<Self::Item>
    where
        Self::Item: PartialOrd,
    {
        extremes::minmax(self, PartialOrd::lt)
    }

    fn minmax_by_key<K: PartialOrd, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> MinMaxResult<Self::Item> {
        extremes::minmax_by_key(self, key)
    }

    fn min_set(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        extremes::all_least(self, Ord::cmp)
    }

    fn max_set(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        extremes::all_least(self, |a, b| b.cmp(a))
    }

    fn dropping(mut self, count: usize) -> Self {
        count.checked_sub(1).and_then(|last| self.nth(last));
        self
    }

    fn dropping_back(mut self, count: usize) -> Self
    where
        Self: DoubleEndedIterator,
    {
        count.checked_sub(1).and_then(|last| self.nth_back(last));
        self
    }

    fn positions<P: FnMut(Self::Item) -> bool>(self, is_wanted: P) -> filters::Positions<Self, P> {
        filters::Positions(self.enumerate(), is_wanted)
    }

    fn unique(self) -> filters::Unique<Self, Self::Item>
    where
        Self::Item: Clone + Eq + Hash,
    {
        filters::Unique(self, HashSet::new())
    }

    fn unique_by<K: Eq + Hash, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> filters::UniqueBy<Self, K, F> {
        filters::UniqueBy(self, HashSet::new(), key)
    }

    fn dedup(self) -> runs::Firsts<runs::Runs<Self, runs::Equal>>
    where
        Self::Item: PartialEq,
    {
        runs::Firsts(self.dedup_with_count())
    }

    fn dedup_by<F>(self, is_same: F) -> runs::Firsts<runs::Runs<Self, F>>
    where
        F: FnMut(&Self::Item, &Self::Item) -> bool,
    {
        runs::Firsts(self.dedup_by_with_count(is_same))
    }

    fn dedup_with_count(self) -> runs::Runs<Self, runs::Equal> {
        runs::Runs { items: self.fuse(), held: None, same: runs::Equal }
    }

    fn dedup_by_with_count<F>(self, is_same: F) -> runs::Runs<Self, F>
    where
        F: FnMut(&Self::Item, &Self::Item) -> bool,
    {
        runs::Runs { items: self.fuse(), held: None, same: is_same }
    }

    fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> chunks::ChunkBy<K, Self, F> {
        chunks::ChunkBy::new(self, key)
    }

    fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> chunks::ChunkBy<K, Self, F> {
        self.chunk_by(key)
    }

    fn interleave<J: IntoIterator<Item = Self::Item>>(
        self,
        other: J,
    ) -> merges::Interleave<Self, J::IntoIter> {
        merges::Interleave { left: self.fuse(), right: other.into_iter().fuse(), was_left: false }
    }

    fn merge<J: IntoIterator<Item = Self::Item>>(self, other: J) -> merges::Merge<Self, J::IntoIter>
    where
        Self::Item: PartialOrd,
    {
        merges::Merge { left: self.fuse(), right: other.into_iter().fuse(), held: (None, None) }
    }

    fn cartesian_product<J: IntoIterator>(self, other: J) -> products::Product<Self, J::IntoIter>
    where
        J::IntoIter: Clone,
    {
        let columns = other.into_iter();
        products::Product { rows: self, row: None, rest: columns.clone(), columns }
    }

    fn multi_cartesian_product(
        self,
    ) -> products::MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
    {
        products::MultiProduct::new(self.map(IntoIterator::into_iter).collect())
    }

    fn next_tuple<T: tuple::Tuple<Item = Self::Item>>(&mut self) -> Option<T> {
        T::pull(self)
    }

    fn next_array<const N: usize>(&mut self) -> Option<[Self::Item; N]> {
        self.next_tuple()
    }

    fn collect_tuple<T: tuple::Tuple<Item = Self::Item>>(mut self) -> Option<T> {
        self.next_tuple().filter(|_| self.next().is_none())
    }

    fn collect_array<const N: usize>(self) -> Option<[Self::Item; N]> {
        self.collect_tuple()
    }

    fn tuples<T: tuple::Tuple<Item = Self::Item>>(self) -> windows::Tuples<Self, T> {
        windows::Tuples(self.fuse(), std::marker::PhantomData)
    }

    fn tuple_windows<T: tuple::Tuple<Item = Self::Item>>(self) -> windows::Windows<Self, T> {
        windows::Windows(self, None)
    }

    fn array_windows<const N: usize>(self) -> windows::Windows<Fuse<Self>, [Self::Item; N]> {
        self.fuse().tuple_windows()
    }

    fn circular_tuple_windows<T: tuple::Tuple<Item = Self::Item>>(
        self,
    ) -> windows::Circular<windows::Windows<std::iter::Cycle<Self>, T>>
    where
        Self: Clone + ExactSizeIterator,
    {
        windows::Circular(0..self.len(), self.cycle().tuple_windows())
    }

    fn tuple_combinations<T: tuple_combinations::Split<Fuse<Self>>>(
        self,
    ) -> tuple_combinations::Choices<Fuse<Self>, T, T::Tails>
    where
        Self: Clone,
    {
        tuple_combinations::choices(self.fuse())
    }

    fn array_combinations<const N: usize>(self) -> pool::Arrays<Self, Self::Item, N> {
        pool::Arrays(pool::Pool::new(self), std::array::from_fn(|place| place))
    }

    fn combinations(self, size: usize) -> picks::Picks<Self, Self::Item, picks::Rising> {
        picks::Picks(pool::Pool::new(self), picks::Rising((0..size).collect()))
    }

    fn combinations_with_replacement(
        self,
        size: usize,
    ) -> picks::Picks<Self, Self::Item, picks::NeverFalling> {
        picks::Picks(pool::Pool::new(self), picks::NeverFalling(vec![0; size]))
    }

    fn permutations(self, size: usize) -> picks::Picks<Self, Self::Item, picks::Distinct> {
        let rule = picks::Distinct { order: (0..size).collect(), size, above: size };
        picks::Picks(pool::Pool::new(self), rule)
    }

    fn powerset(self) -> picks::Picks<Self, Self::Item, picks::Subset> {
        picks::Picks(pool::Pool::new(self), picks::Subset(Vec::new()))
    }
}
