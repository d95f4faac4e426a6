//! A lower bound on the steps, from the letter counts.
//!
//! A rule changes the counts by the same amounts wherever it is applied. So the change that is
//! still needed must be a sum of rules' changes, and a route is no shorter than the shortest sum.

use super::{MAX_STEPS, Pair};
use rustc_hash::FxHashMap;

/// A change of the counts, folded by a linear hash. A collision can only weaken the bound.
pub type Change = u64;

pub fn change(from: &[u8], to: &[u8]) -> Change {
    let counts = |text: &[u8]| {
        text.iter().fold(0, |sum: u64, &letter| {
            let spread = u64::from(letter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum.wrapping_add((spread ^ spread >> 29).wrapping_mul(spread))
        })
    };
    counts(to).wrapping_sub(counts(from))
}

pub struct Counts {
    changes: Vec<Change>,
    fewest_rules: FxHashMap<Change, usize>,
}

impl Counts {
    pub fn new(rules: &[Pair]) -> Counts {
        let changes: Vec<Change> = rules.iter().map(|[old, new]| change(old, new)).collect();
        let mut fewest_rules = FxHashMap::default();
        let mut level: Vec<Change> = vec![0];
        for steps in 0..MAX_STEPS {
            let mut next_level = Vec::new();
            for sum in level {
                fewest_rules.entry(sum).or_insert_with(|| {
                    next_level.extend(changes.iter().map(|&change| sum.wrapping_add(change)));
                    steps
                });
            }
            level = next_level;
        }
        Counts { changes, fewest_rules }
    }

    /// What is left of `needed` after `rule`, if that can be one of at most `steps` that make it.
    pub fn after(&self, rule: usize, needed: Change, steps: usize) -> Option<Change> {
        let left = needed.wrapping_sub(self.changes[rule]);
        (*self.fewest_rules.get(&left)? < steps).then_some(left)
    }
}
