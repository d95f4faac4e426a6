//! What bundles have in place of itertools. It must compile wherever a solution does.
//!
//! A bundle takes only the methods that it names, so adding one costs other bundles nothing.
//! Some methods that are lazy in the crate, such as `chunk_by`, read their whole input first.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::Display;
use std::hash::Hash;
use std::iter::Peekable;
use std::vec::IntoIter;

#[macro_export]
macro_rules! iproduct {
    ($a:expr $(,)?) => {
        IntoIterator::into_iter($a).map(|a| (a,))
    };
    ($a:expr, $b:expr $(,)?) => {
        $crate::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::iproduct!($crate::iproduct!($a, $b), $c).map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        $crate::iproduct!($crate::iproduct!($a, $b, $c), $d).map(|((a, b, c), d)| (a, b, c, d))
    };
}

#[macro_export]
macro_rules! izip {
    ($a:expr, $b:expr $(,)?) => {
        IntoIterator::into_iter($a).zip($b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::izip!($a, $b).zip($c).map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        $crate::izip!($a, $b, $c).zip($d).map(|((a, b, c), d)| (a, b, c, d))
    };
}

pub fn join<I: IntoIterator>(items: I, between: &str) -> String
where
    I::Item: Display,
{
    Itertools::join(&mut items.into_iter(), between)
}

impl<I: Iterator> Itertools for I {}

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, between: &str) -> String
    where
        Self::Item: Display,
    {
        use std::fmt::Write;
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            write!(text, "{}{}", if index > 0 { between } else { "" }, item).unwrap();
        }
        text
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.sorted_by(Ord::cmp)
    }

    fn sorted_by<F>(self, order: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_by(order);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> IntoIter<Self::Item> {
        self.sorted_by(|a, b| key(a).cmp(&key(b)))
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.sorted_unstable_by(Ord::cmp)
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
        mut key: F,
    ) -> IntoIter<Self::Item> {
        self.sorted_unstable_by(|a, b| key(a).cmp(&key(b)))
    }

    fn k_smallest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.sorted_unstable().take(k).collect_vec().into_iter()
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
        match self.next() {
            Some(first) => self.all(|item| item == first),
            None => true,
        }
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn find_position<F: FnMut(&Self::Item) -> bool>(
        &mut self,
        mut is_wanted: F,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|pair| is_wanted(&pair.1))
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().min_by(|a, b| a.1.cmp(&b.1)).map(|pair| pair.0)
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().max_by(|a, b| a.1.cmp(&b.1)).map(|pair| pair.0)
    }

    fn position_min_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<usize> {
        self.map(|item| key(&item)).position_min()
    }

    fn position_max_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<usize> {
        self.map(|item| key(&item)).position_max()
    }

    fn minmax(mut self) -> MinMaxResult<Self::Item>
    where
        Self::Item: PartialOrd,
    {
        let (mut least, mut most) = match (self.next(), self.next()) {
            (Some(a), Some(b)) if b < a => (b, a),
            (Some(a), Some(b)) => (a, b),
            (Some(only), None) => return MinMaxResult::OneElement(only),
            (None, _) => return MinMaxResult::NoElements,
        };
        for item in self {
            if item < least {
                least = item;
            } else if item >= most {
                most = item;
            }
        }
        MinMaxResult::MinMax(least, most)
    }

    /// The error holds all the items.
    fn exactly_one(self) -> Result<Self::Item, IntoIter<Self::Item>> {
        let mut items: Vec<_> = self.collect();
        if items.len() == 1 { Ok(items.remove(0)) } else { Err(items.into_iter()) }
    }

    fn positions<F: FnMut(Self::Item) -> bool>(self, is_wanted: F) -> Positions<Self, F> {
        Positions(self.enumerate(), is_wanted)
    }

    fn unique(self) -> Unique<Self, Self::Item>
    where
        Self::Item: Clone + Eq + Hash,
    {
        Unique(self, HashSet::new())
    }

    fn unique_by<K: Eq + Hash, F: FnMut(&Self::Item) -> K>(
        self,
        mut key: F,
    ) -> IntoIter<Self::Item> {
        let mut seen = HashSet::new();
        self.filter(|item| seen.insert(key(item))).collect_vec().into_iter()
    }

    fn dedup(self) -> Dedup<Self>
    where
        Self::Item: PartialEq,
    {
        Runs(self.peekable()).map(|run| run.1)
    }

    fn dedup_with_count(self) -> Runs<Self>
    where
        Self::Item: PartialEq,
    {
        Runs(self.peekable())
    }

    fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(
        self,
        mut key: F,
    ) -> ChunkBy<K, Self::Item> {
        let mut chunks: Vec<(K, Vec<Self::Item>)> = Vec::new();
        for item in self {
            match (key(&item), chunks.last_mut()) {
                (key, Some(last)) if key == last.0 => last.1.push(item),
                (key, _) => chunks.push((key, vec![item])),
            }
        }
        ChunkBy(
            chunks.into_iter().map(|(key, items)| (key, items.into_iter())).collect_vec().into(),
        )
    }

    fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> ChunkBy<K, Self::Item> {
        self.chunk_by(key)
    }

    fn merge<J: IntoIterator<Item = Self::Item>>(self, other: J) -> Merge<Self, J::IntoIter>
    where
        Self::Item: PartialOrd,
    {
        Merge(self.peekable(), other.into_iter().peekable())
    }

    fn cartesian_product<J: IntoIterator>(
        mut self,
        other: J,
    ) -> Product<Self, J::IntoIter, Self::Item>
    where
        Self::Item: Clone,
        J::IntoIter: Clone,
    {
        let columns = other.into_iter();
        Product { row: self.next(), rows: self, rest: columns.clone(), columns }
    }

    fn multi_cartesian_product(self) -> MultiProduct<<Self::Item as IntoIterator>::Item>
    where
        Self::Item: IntoIterator,
    {
        let pools: Vec<Vec<_>> = self.map(|pool| pool.into_iter().collect()).collect();
        let first = pools.iter().map(|pool| pool.first().map(|_| 0)).collect();
        MultiProduct(pools, first)
    }

    fn next_tuple<S: Shape<Item = Self::Item>>(&mut self) -> Option<S> {
        let mut items = self.take(S::SIZE).collect_vec().into_iter();
        (items.len() == S::SIZE).then(|| S::build(S::SIZE, |_| items.next().unwrap()))
    }

    fn collect_tuple<S: Shape<Item = Self::Item>>(mut self) -> Option<S> {
        self.next_tuple().filter(|_| self.next().is_none())
    }

    fn collect_array<const N: usize>(self) -> Option<[Self::Item; N]> {
        self.collect_tuple()
    }

    fn tuples<S: Shape<Item = Self::Item>>(self) -> Windows<Self, S> {
        Windows { items: self, window: VecDeque::new(), step: S::SIZE }
    }

    fn tuple_windows<S: Shape<Item = Self::Item>>(self) -> Windows<Self, S> {
        Windows { items: self, window: VecDeque::new(), step: 1 }
    }

    fn circular_tuple_windows<S: Shape<Item = Self::Item>>(self) -> IntoIter<S>
    where
        Self::Item: Clone,
    {
        let items = self.collect_vec();
        let window =
            |first: usize| S::build(S::SIZE, |at| items[(first + at) % items.len()].clone());
        (0..items.len()).map(window).collect_vec().into_iter()
    }

    fn array_windows<const N: usize>(self) -> Windows<Self, [Self::Item; N]> {
        self.tuple_windows()
    }

    fn combinations(self, size: usize) -> Picks<Vec<Self::Item>> {
        Picks::new(self.collect(), (0..size).collect(), next_combination)
    }

    fn tuple_combinations<S: Shape<Item = Self::Item>>(self) -> Picks<S> {
        Picks::new(self.collect(), (0..S::SIZE).collect(), next_combination)
    }

    fn array_combinations<const N: usize>(self) -> Picks<[Self::Item; N]> {
        self.tuple_combinations()
    }

    fn combinations_with_replacement(self, size: usize) -> Picks<Vec<Self::Item>> {
        Picks::new(self.collect(), vec![0; size], |picks, pool| {
            let at = picks.iter().rposition(|&pick| pick + 1 < pool)?;
            let next = picks[at] + 1;
            picks[at..].fill(next);
            Some(())
        })
    }

    fn permutations(self, size: usize) -> Picks<Vec<Self::Item>> {
        Picks::new(self.collect(), (0..size).collect(), |picks, pool| {
            let free =
                |taken: &[usize], from: usize| (from..pool).find(|pick| !taken.contains(pick));
            let raise = |at: usize| Some((at, free(&picks[..at], picks[at] + 1)?));
            let (at, next) = (0..picks.len()).rev().find_map(raise)?;
            picks[at] = next;
            for later in at + 1..picks.len() {
                picks[later] = free(&picks[..later], 0)?;
            }
            Some(())
        })
    }

    fn powerset(self) -> Picks<Vec<Self::Item>> {
        Picks::new(self.collect(), Vec::new(), |picks, pool| {
            next_combination(picks, pool).or_else(|| {
                *picks = (0..=picks.len()).collect();
                (picks.len() <= pool).then_some(())
            })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinMaxResult<T> {
    NoElements,
    OneElement(T),
    MinMax(T, T),
}

impl<T: Clone> MinMaxResult<T> {
    pub fn into_option(self) -> Option<(T, T)> {
        match self {
            MinMaxResult::NoElements => None,
            MinMaxResult::OneElement(only) => Some((only.clone(), only)),
            MinMaxResult::MinMax(least, most) => Some((least, most)),
        }
    }
}

#[derive(Clone)]
pub struct Positions<I, F>(std::iter::Enumerate<I>, F);

impl<I: Iterator, F: FnMut(I::Item) -> bool> Iterator for Positions<I, F> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let Positions(items, is_wanted) = self;
        items.find_map(|(index, item)| is_wanted(item).then_some(index))
    }
}

#[derive(Clone)]
pub struct Unique<I, T>(I, HashSet<T>);

impl<I: Iterator<Item = T>, T: Clone + Eq + Hash> Iterator for Unique<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let Unique(items, seen) = self;
        items.find(|item| seen.insert(item.clone()))
    }
}

type Dedup<I> =
    std::iter::Map<Runs<I>, fn((usize, <I as Iterator>::Item)) -> <I as Iterator>::Item>;

pub struct Runs<I: Iterator>(Peekable<I>);

impl<I: Iterator<Item = T>, T: PartialEq> Iterator for Runs<I> {
    type Item = (usize, T);
    fn next(&mut self) -> Option<(usize, T)> {
        let (mut count, first) = (1, self.0.next()?);
        while self.0.next_if_eq(&first).is_some() {
            count += 1;
        }
        Some((count, first))
    }
}

pub struct ChunkBy<K, T>(std::cell::Cell<Vec<(K, IntoIter<T>)>>);

impl<K, T> IntoIterator for &ChunkBy<K, T> {
    type Item = (K, IntoIter<T>);
    type IntoIter = IntoIter<Self::Item>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.take().into_iter()
    }
}

pub struct Merge<I: Iterator, J: Iterator>(Peekable<I>, Peekable<J>);

impl<I: Iterator<Item = T>, J: Iterator<Item = T>, T: PartialOrd> Iterator for Merge<I, J> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        match (self.0.peek(), self.1.peek()) {
            (Some(a), Some(b)) if a > b => self.1.next(),
            (None, _) => self.1.next(),
            _ => self.0.next(),
        }
    }
}

#[derive(Clone)]
pub struct Product<I, J, T> {
    rows: I,
    row: Option<T>,
    columns: J,
    rest: J,
}

impl<I: Iterator<Item = T>, J: Iterator + Clone, T: Clone> Iterator for Product<I, J, T> {
    type Item = (T, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let column = self.rest.next().or_else(|| {
            self.row = self.rows.next();
            self.rest = self.columns.clone();
            self.rest.next()
        })?;
        Some((self.row.clone()?, column))
    }
}

/// The pools, and the next index into each.
#[derive(Clone)]
pub struct MultiProduct<T>(Vec<Vec<T>>, Option<Vec<usize>>);

impl<T: Clone> Iterator for MultiProduct<T> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let mut picks = self.1.take()?;
        let items = self.0.iter().zip(&picks).map(|(pool, &pick)| pool[pick].clone()).collect();
        if let Some(at) = (0..picks.len()).rfind(|&at| picks[at] + 1 < self.0[at].len()) {
            picks[at] += 1;
            picks[at + 1..].fill(0);
            self.1 = Some(picks);
        }
        Some(items)
    }
}

/// A tuple, an array or a vector of like items. A vector's `SIZE` is not used.
pub trait Shape {
    type Item;
    const SIZE: usize;
    fn build(size: usize, item: impl FnMut(usize) -> Self::Item) -> Self;
}

impl<T> Shape for Vec<T> {
    type Item = T;
    const SIZE: usize = 0;
    fn build(size: usize, item: impl FnMut(usize) -> T) -> Self {
        (0..size).map(item).collect()
    }
}

impl<T, const N: usize> Shape for [T; N] {
    type Item = T;
    const SIZE: usize = N;
    fn build(_: usize, item: impl FnMut(usize) -> T) -> Self {
        std::array::from_fn(item)
    }
}

impl<T> Shape for (T, T) {
    type Item = T;
    const SIZE: usize = 2;
    fn build(_: usize, mut item: impl FnMut(usize) -> T) -> Self {
        (item(0), item(1))
    }
}

impl<T> Shape for (T, T, T) {
    type Item = T;
    const SIZE: usize = 3;
    fn build(_: usize, mut item: impl FnMut(usize) -> T) -> Self {
        (item(0), item(1), item(2))
    }
}

impl<T> Shape for (T, T, T, T) {
    type Item = T;
    const SIZE: usize = 4;
    fn build(_: usize, mut item: impl FnMut(usize) -> T) -> Self {
        (item(0), item(1), item(2), item(3))
    }
}

pub struct Windows<I, S: Shape> {
    items: I,
    window: VecDeque<S::Item>,
    step: usize,
}

impl<I: Iterator<Item = T>, S: Shape<Item = T>, T: Clone> Iterator for Windows<I, S> {
    type Item = S;
    fn next(&mut self) -> Option<S> {
        while self.window.len() < S::SIZE {
            self.window.push_back(self.items.next()?);
        }
        let items = S::build(S::SIZE, |at| self.window[at].clone());
        self.window.drain(..self.step);
        Some(items)
    }
}

/// Moves a list of indices into a pool of the given size on to the next, if there is one.
type Advance = fn(&mut Vec<usize>, usize) -> Option<()>;

#[derive(Clone)]
pub struct Picks<S: Shape> {
    pool: Vec<S::Item>,
    picks: Option<Vec<usize>>,
    advance: Advance,
}

impl<S: Shape> Picks<S> {
    fn new(pool: Vec<S::Item>, first: Vec<usize>, advance: Advance) -> Self {
        let picks = first.iter().all(|&pick| pick < pool.len()).then_some(first);
        Picks { pool, picks, advance }
    }
}

impl<S: Shape<Item = T>, T: Clone> Iterator for Picks<S> {
    type Item = S;
    fn next(&mut self) -> Option<S> {
        let mut picks = self.picks.take()?;
        let items = S::build(picks.len(), |at| self.pool[picks[at]].clone());
        self.picks = (self.advance)(&mut picks, self.pool.len()).map(|()| picks);
        Some(items)
    }
}

fn next_combination(picks: &mut Vec<usize>, pool: usize) -> Option<()> {
    let size = picks.len();
    let at = (0..size).rfind(|&at| picks[at] + size - at < pool)?;
    let next = picks[at] + 1;
    picks.truncate(at);
    picks.extend(next..next + size - at);
    Some(())
}
