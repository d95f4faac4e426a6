//! A window that slides up the number line, and finds the greatest marked number up to a given one.

use classic_search::bits::ones;

pub const WIDTH: i64 = 64 * 64 * 64;

/// A tree of three levels of bits. A bit of a level says whether a word of the one below has any.
pub struct Window {
    start: i64,
    /// The greatest mark that the window has slid past. 0, the empty sum, is always marked.
    passed: i64,
    leaves: [u64; 64 * 64],
    branches: [u64; 64],
    root: u64,
}

fn highest(word: u64) -> usize {
    63 - word.leading_zeros() as usize
}

impl Window {
    pub fn new() -> Window {
        Window { start: 0, passed: 0, leaves: [0; 64 * 64], branches: [0; 64], root: 0 }
    }

    pub fn start(&self) -> i64 {
        self.start
    }

    /// `number` must be inside the window, here and below.
    #[inline]
    pub fn mark(&mut self, number: i64) {
        let at = (number & (WIDTH - 1)) as usize;
        self.leaves[at / 64] |= 1 << (at % 64);
        self.branches[at / 4096] |= 1 << (at / 64 % 64);
        self.root |= 1 << (at / 4096);
    }

    /// False only if no mark is less than `distance` below `number`. It looks at one word, and
    /// spares most lookups once the distance is small.
    #[inline]
    pub fn may_have_mark_near(&self, number: i64, distance: i64) -> bool {
        let at = (number & (WIDTH - 1)) as usize;
        let up_to = self.leaves[at / 64] << (63 - at % 64);
        distance > (at % 64) as i64 + 1 || up_to & !(u64::MAX >> 1 >> ((distance - 1) & 63)) != 0
    }

    #[inline]
    pub fn greatest_up_to(&self, number: i64) -> i64 {
        let at = (number & (WIDTH - 1)) as usize;
        let below = |bit: usize| (1 << (bit % 64)) - 1;
        let in_leaf = self.leaves[at / 64] & (below(at) << 1 | 1);
        if in_leaf != 0 {
            return self.start + (at / 64 * 64 + highest(in_leaf)) as i64;
        }
        let in_branch = self.branches[at / 4096] & below(at / 64);
        if in_branch != 0 {
            return self.greatest_under(at / 4096, in_branch);
        }
        self.greatest_among(self.root & below(at / 4096))
    }

    fn greatest_under(&self, branch: usize, leaves: u64) -> i64 {
        let leaf = branch * 64 + highest(leaves);
        self.start + (leaf * 64 + highest(self.leaves[leaf])) as i64
    }

    fn greatest_among(&self, branches: u64) -> i64 {
        if branches == 0 {
            return self.passed;
        }
        self.greatest_under(highest(branches), self.branches[highest(branches)])
    }

    /// Moves up by `WIDTH`.
    pub fn slide(&mut self) {
        self.passed = self.greatest_among(self.root);
        for branch in ones(std::mem::take(&mut self.root)) {
            self.branches[branch] = 0;
            self.leaves[branch * 64..][..64].fill(0);
        }
        self.start += WIDTH;
    }
}
