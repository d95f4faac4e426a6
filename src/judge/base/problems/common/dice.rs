//! Seeded random choices.

use std::ops::RangeInclusive;

pub struct Dice {
    random: fastrand::Rng,
    /// How far `grown` reaches into its range, in percent.
    pub size: usize,
}

impl Dice {
    pub const FULL_SIZE: usize = 100;

    pub fn new(seed: u64) -> Dice {
        Dice { random: fastrand::Rng::with_seed(seed), size: Dice::FULL_SIZE }
    }

    pub fn int(&mut self, range: RangeInclusive<usize>) -> usize {
        self.random.u64(*range.start() as u64..=*range.end() as u64) as usize
    }

    /// A number from the part of `range` that the size allows, more often high than low.
    pub fn grown(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        let top = low + (high - low + 1) * self.size / (Dice::FULL_SIZE + 1);
        self.int(low..=top).max(self.int(low..=top))
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.int(0..=99) < percent
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.int(0..=options.len() - 1)].clone()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.random.shuffle(&mut items);
        items
    }

    pub fn many<T>(&mut self, count: usize, mut item: impl FnMut(&mut Dice) -> T) -> Vec<T> {
        (0..count).map(|_| item(self)).collect()
    }

    pub fn word(&mut self, letters: &str, lengths: RangeInclusive<usize>) -> String {
        let length = self.int(lengths);
        (0..length).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
    }

    /// Three rough thirds of `whole`. To be put together again, they allow no careless choice.
    pub(crate) fn thirds(&mut self, whole: usize) -> [usize; 3] {
        let [a, b] = [0; 2].map(|_| self.int(whole / 5..=whole / 2 - 1));
        [a, b, whole - a - b]
    }

    /// One case, or several, to catch a program that carries state from one to the next.
    pub fn cases<T>(&mut self, case: impl FnMut(&mut Dice) -> T) -> Vec<T> {
        let count = if self.chance(50) { 1 } else { self.int(2..=3) };
        self.many(count, case)
    }

    /// The first thing that `attempt` manages to make.
    pub fn retry<T>(&mut self, mut attempt: impl FnMut(&mut Dice) -> Option<T>) -> T {
        loop {
            if let Some(made) = attempt(self) {
                return made;
            }
        }
    }
}
