//! Seeded random numbers for the unit tests in `src/bin`, which include this file by its path.

use std::ops::RangeInclusive;

/// A linear congruential generator. Its field is the seed.
pub struct Dice(pub u64);

impl Dice {
    pub fn int(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // The low bits repeat after a few rolls, so only the high ones are used.
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }
}
