//! Two lower bounds on the steps between a string and an end of the search.

use super::Pair;
use rustc_hash::FxHashMap;

/// A rule changes the letter counts by the same amounts wherever it is applied. So the change that
/// is still needed must be a sum of rules' changes, and a route is no shorter than the shortest
/// sum.
///
/// Counts are folded into one word by a linear hash. A collision can only let a string through.
pub struct LetterCounts {
    ends: [u64; 2],
    changes: Vec<u64>,
    fewest_rules: FxHashMap<u64, usize>,
}

impl LetterCounts {
    pub fn of(text: &[u8]) -> u64 {
        text.iter().fold(0, |sum, &letter| {
            let spread = u64::from(letter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum.wrapping_add((spread ^ spread >> 29).wrapping_mul(spread))
        })
    }

    pub fn new(ends: &Pair, rules: &[Pair], max_steps: usize) -> Self {
        let changes: Vec<u64> =
            rules.iter().map(|[old, new]| Self::of(new).wrapping_sub(Self::of(old))).collect();
        let mut fewest_rules = FxHashMap::default();
        let mut level = vec![0u64];
        for steps in 0..max_steps {
            let mut next_level = Vec::new();
            for sum in level {
                fewest_rules.entry(sum).or_insert_with(|| {
                    next_level.extend(changes.iter().map(|&change| sum.wrapping_add(change)));
                    steps
                });
            }
            level = next_level;
        }
        LetterCounts { ends: [Self::of(&ends[0]), Self::of(&ends[1])], changes, fewest_rules }
    }

    /// The least steps still needed once `side` has applied `rule` to a string with these `counts`.
    pub fn steps_after(&self, counts: u64, rule: usize, side: usize) -> usize {
        let (from, to) = if side == 0 { (counts, self.ends[1]) } else { (self.ends[0], counts) };
        let needed = to.wrapping_sub(from).wrapping_sub(self.changes[rule]);
        self.fewest_rules.get(&needed).copied().unwrap_or(usize::MAX)
    }
}

/// The edit distance to a fixed string of 1 to 32 bytes. A step changes it by no more than the
/// distance between the rule's two sides.
pub struct EditDistance {
    /// Where each byte stands in the target.
    places: [u32; 256],
    length: usize,
}

impl EditDistance {
    pub fn to(target: &[u8]) -> Self {
        let mut places = [0; 256];
        for (at, &letter) in target.iter().enumerate() {
            places[usize::from(letter)] |= 1 << at;
        }
        EditDistance { places, length: target.len() }
    }

    /// Myers' bit-parallel form of the usual table. Neighbouring entries differ by at most one, so
    /// a column is two bit sets: where it rises going down, and where it falls.
    pub fn from(&self, text: &[u8]) -> usize {
        let (mut rises, mut falls) = (u32::MAX, 0);
        for &letter in text {
            let matches = self.places[usize::from(letter)];
            // Where an entry equals the one above and to its left. The carry runs down a column.
            let level = ((matches & rises).wrapping_add(rises) ^ rises) | matches | falls;
            let rises_across = (falls | !(level | rises)) << 1 | 1;
            let falls_across = (rises & level) << 1;
            rises = falls_across | !(level | rises_across);
            falls = rises_across & level;
        }
        let total = |steps: u32| (steps << (32 - self.length)).count_ones() as usize;
        text.len() + total(rises) - total(falls)
    }
}
