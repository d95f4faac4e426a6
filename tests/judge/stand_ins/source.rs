//! Inputs that show how they are used: which of two equal items was taken, and how many were read.

use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

/// Only the key is compared.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub key: u8,
    pub place: usize,
}

impl PartialEq for Item {
    fn eq(&self, other: &Item) -> bool {
        self.key == other.key
    }
}

impl Eq for Item {}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Item) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Item) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl Hash for Item {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

pub struct Source {
    items: Vec<Item>,
    /// A size or a count, which may be more than there are items.
    pub k: usize,
    pub pulls: Cell<usize>,
}

impl Source {
    pub fn new(seed: u64, most_items: usize) -> Source {
        let mut random = fastrand::Rng::with_seed(seed);
        let (length, keys) = (random.usize(..=most_items), random.u8(1..8));
        let items = (0..length).map(|place| Item { key: random.u8(..keys), place }).collect();
        Source { items, k: random.usize(..=length + 1), pulls: Cell::new(0) }
    }

    pub fn items(&self) -> impl DoubleEndedIterator<Item = Item> + ExactSizeIterator + Clone {
        self.items.iter().copied().inspect(|_| self.pulls.set(self.pulls.get() + 1))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + Clone {
        self.items().map(|item| item.key)
    }

    /// With NaN, and two zeros that are equal but print differently.
    pub fn reals(&self) -> impl Iterator<Item = f64> + Clone {
        self.keys().map(|key| [0.0, f64::NAN, -0.0, 1.0, -1.0, 2.0, 3.0][usize::from(key)])
    }

    /// Each item with how much had been read by then, and on past the end.
    pub fn steps<T: Debug>(&self, mut items: impl Iterator<Item = T>) -> Vec<String> {
        let mut steps = Vec::new();
        while let Some(item) = items.next().filter(|_| steps.len() < 200) {
            steps.push(format!("{item:?} after {}", self.pulls.get()));
        }
        let pulls = self.pulls.get();
        steps.push(format!("{:?}", (items.next(), items.next())));
        self.pulls.set(pulls);
        steps
    }

    /// `steps`, and then the shortcuts that an iterator may have, on clones of it partly used.
    pub fn walks<T: Debug>(&self, mut items: impl Iterator<Item = T> + Clone) -> Vec<String> {
        let mut walks = self.steps(items.clone());
        let pulls = self.pulls.get();
        for _ in 0..3 {
            items.clone().for_each(|item| walks.push(format!("{item:?}")));
            walks.push(format!("{:?}", (items.clone().count(), items.nth(self.k))));
        }
        self.pulls.set(pulls);
        walks
    }
}

/// `len` before each item.
pub fn lengths(mut items: impl ExactSizeIterator) -> Vec<usize> {
    std::iter::from_fn(|| Some(items.len()).zip(items.next())).map(|pair| pair.0).collect()
}

/// Takes from the two ends in turn.
pub fn from_both_ends<T>(mut items: impl DoubleEndedIterator<Item = T>) -> Vec<T> {
    (0..).map_while(|turn| if turn % 2 == 0 { items.next_back() } else { items.next() }).collect()
}
