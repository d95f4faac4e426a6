//! Bidirectional BFS that stores neither of its two largest levels.
//!
//! The sides grow until two steps are left between them. The strings one step from the smaller side
//! only mark a Bloom filter. A string one step from the larger side that passes the filter is taken
//! one step more, to the smaller side itself, so a false pass costs only time.

use super::counts::{Counts, change};
use super::{OVERHEAD, Pair};
use rustc_hash::{FxHashSet, FxHasher};
use std::cell::Cell;
use std::hash::Hasher;

/// The filter has this many words for each string of the smaller side, up to 32 MB.
const WORDS_EACH: usize = 8;
const MOST_WORDS: usize = 1 << 22;

/// Looking for the rules in a string costs about as much as handling it this many times.
const SCANS: usize = 16;

/// Whether a route of `limit` steps exists, given that no shorter one does. `None` if the bytes
/// to handle (`work`) or to store (`memory`) run out.
pub fn has_route(
    ends: &Pair,
    rules: &[Pair],
    counts: &Counts,
    limit: usize,
    work: &Cell<u64>,
    mut memory: usize,
) -> Option<bool> {
    let search = Search { ends, rules, counts, work };
    if limit == 1 {
        return search.any_step(0, &ends[0], 1, |next| Some(next == &ends[1][..]));
    }
    let mut levels = ends.clone().map(|end| std::iter::once(end).collect::<FxHashSet<_>>());
    // The steps between each level and the opposite end.
    let mut steps = [limit; 2];
    let smaller = |levels: &[FxHashSet<Vec<u8>>]| usize::from(levels[1].len() < levels[0].len());
    for _ in 2..limit {
        let side = smaller(&levels);
        for text in std::mem::take(&mut levels[side]) {
            search.any_step(side, &text, steps[side], |next| {
                if !levels[side].contains(next) {
                    memory = memory.checked_sub(next.len() + OVERHEAD)?;
                    levels[side].insert(next.to_vec());
                }
                Some(false)
            })?;
        }
        steps[side] -= 1;
    }
    let (small, large) = (smaller(&levels), 1 - smaller(&levels));
    let words = (WORDS_EACH * levels[small].len()).clamp(1, MOST_WORDS);
    // Marks are gathered before the filter is touched, so that its cache misses overlap.
    let marks_after = |side: usize, text: &[u8]| {
        let mut all = Vec::with_capacity(text.len());
        search.any_step(side, text, steps[side], |next| {
            all.push(marks(next, words));
            Some(false)
        })?;
        Some(all)
    };
    let mut filter = vec![0; words];
    for text in &levels[small] {
        marks_after(small, text)?.iter().for_each(|&(word, bits)| filter[word] |= bits);
    }
    let passes = |(word, bits): (usize, u64)| filter[word] & bits == bits;
    let arrives = |next: &[u8]| Some(levels[small].contains(next));
    let joins = |next: &[u8]| {
        Some(
            passes(marks(next, words))
                && search.any_step(large, next, steps[large] - 1, arrives)?,
        )
    };
    for text in &levels[large] {
        if marks_after(large, text)?.into_iter().any(passes)
            && search.any_step(large, text, steps[large], joins)?
        {
            return Some(true);
        }
    }
    Some(false)
}

/// One of a filter's `words`, and four bits in it. One word costs one cache miss.
fn marks(text: &[u8], words: usize) -> (usize, u64) {
    let mut hasher = FxHasher::default();
    hasher.write(text);
    let hash = hasher.finish();
    let bits = (0..4).fold(0, |bits, i| bits | 1 << (hash >> (6 * i) & 63));
    ((((hash >> 32) * words as u64) >> 32) as usize, bits)
}

/// The last eight letters are compared first, as one word, which saves most wrong branch guesses.
fn occurrences<'a>(part: &'a [u8], text: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
    let shift_in = |word: u64, letter: u8| word << 8 | u64::from(letter);
    let tail = part.iter().copied().fold(0, shift_in);
    let mask = part.iter().map(|_| u8::MAX).fold(0, shift_in);
    let mut window = 0;
    text.iter().zip(1..).filter_map(move |(&letter, end)| {
        window = shift_in(window, letter);
        (window & mask == tail && text[..end].ends_with(part)).then(|| end - part.len())
    })
}

struct Search<'a> {
    ends: &'a Pair,
    rules: &'a [Pair],
    counts: &'a Counts,
    work: &'a Cell<u64>,
}

impl Search<'_> {
    fn spend(&self, bytes: usize) -> Option<()> {
        self.work.get().checked_sub(bytes as u64).map(|left| self.work.set(left))
    }

    /// Offers `accept` each string one step from `text`, until it accepts one. Side 0 goes forwards
    /// and side 1 backwards, and the letter counts must allow the opposite end within `steps`.
    fn any_step(
        &self,
        side: usize,
        text: &[u8],
        steps: usize,
        mut accept: impl FnMut(&[u8]) -> Option<bool>,
    ) -> Option<bool> {
        self.spend(SCANS * text.len() + OVERHEAD)?;
        let [start, goal] = self.ends;
        let needed = if side == 0 { change(text, goal) } else { change(start, text) };
        let mut next = Vec::new();
        for (index, rule) in self.rules.iter().enumerate() {
            if self.counts.after(index, needed, steps).is_none() {
                continue;
            }
            let (old, new) = (&rule[side], &rule[1 - side]);
            for at in occurrences(old, text) {
                next.clear();
                next.extend_from_slice(&text[..at]);
                next.extend_from_slice(new);
                next.extend_from_slice(&text[at + old.len()..]);
                self.spend(next.len() + OVERHEAD)?;
                if accept(&next)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
