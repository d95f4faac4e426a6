//! Items that are read as they are needed and then picked by index, and arrays of such picks.

use std::iter::Fuse;

#[derive(Clone)]
pub struct Pool<I, T> {
    unread: Fuse<I>,
    pub read: Vec<T>,
    /// How many selections have been made.
    pub given: usize,
}

impl<I: Iterator<Item = T>, T> Pool<I, T> {
    pub fn new(items: I) -> Self {
        Self { unread: items.fuse(), read: Vec::new(), given: 0 }
    }

    /// Whether there are `count` items.
    pub fn has(&mut self, count: usize) -> bool {
        while self.read.len() < count {
            match self.unread.next() {
                Some(item) => self.read.push(item),
                None => return false,
            }
        }
        true
    }

    pub fn size(self) -> usize {
        self.read.len() + self.unread.count()
    }

    /// Moves rising `picks` on to the next such list, if there is one.
    #[inline]
    pub fn raise(&mut self, picks: &mut [usize]) -> Option<()> {
        let size = picks.len();
        if self.has(picks.last()? + 2) {
            picks[size - 1] += 1;
            return Some(());
        }
        let at = (0..size).rfind(|&at| picks[at] + size - at < self.read.len())?;
        picks[at] += 1;
        for later in at + 1..size {
            picks[later] = picks[later - 1] + 1;
        }
        Some(())
    }
}

pub fn binomial(n: usize, k: usize) -> usize {
    let step = |ways: usize, i| {
        let ways = ways as u128 * (n - i) as u128 / (i + 1) as u128;
        std::convert::TryFrom::try_from(ways).expect("too many to count")
    };
    if k > n { 0 } else { (0..k.min(n - k)).fold(1, step) }
}

#[derive(Clone)]
pub struct Arrays<I, T, const N: usize>(pub Pool<I, T>, pub [usize; N]);

impl<I: Iterator<Item = T>, T: Clone, const N: usize> Iterator for Arrays<I, T, N> {
    type Item = [T; N];
    #[inline]
    fn next(&mut self) -> Option<[T; N]> {
        let Self(pool, picks) = self;
        if pool.given == 0 { pool.has(N).then_some(()) } else { pool.raise(picks) }?;
        pool.given += 1;
        Some(picks.map(|pick| pool.read[pick].clone()))
    }

    fn count(self) -> usize {
        let given = self.0.given;
        binomial(self.0.size(), N) - given
    }
}
