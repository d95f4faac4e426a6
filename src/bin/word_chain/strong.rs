//! The strong search: branch and bound on an assignment problem.
//!
//! The classic search walks every chain, and `testdata/word_chain/heavy_complete.in` has far too
//! many. Instead give each word two slots, for its first and second use, and let every slot pick a
//! different predecessor, or itself to stay unused. The best such choice (`strong/assignment.rs`)
//! yields a chain, and perhaps loops of words apart from it. With no such loop it is the answer.
//! Otherwise take the words of one, and branch on how the chain first enters them, if at all.
//!
//! **Cost.** Exponential, with no guarantee. `testdata/word_chain/heavy_slowest.in` is a hard
//! input.

mod assignment;

use super::{MAX_WORDS, gain};
use assignment::{Assignment, Gains, MAX_SLOTS};
use classic_search::bits::ones;
use itertools::Itertools;
use std::cmp::Reverse;

/// Word w has slots 2w and 2w + 1. The slot after the last word's is the start, to which the end of
/// the chain returns.
type Slots = u64;
const FIRST_USES: Slots = 0x5555_5555_5555_5555;

struct Search {
    gains: Gains,
    start: usize,
    longest: i32,
}

impl Search {
    fn explore(&mut self, node: &Assignment) {
        // Every chain is an assignment, so this branch holds no longer one.
        if node.total() <= self.longest {
            return;
        }
        let mut options = Vec::new();
        for words in self.stray_sets(node) {
            let branches = self.branches(node, words);
            if branches.is_empty() {
                return;
            }
            options.push(branches);
        }
        // The work below a branch grows steeply with its lead over the best chain. Take the set
        // that promises the least.
        let work = |branch: &Assignment| i64::from(branch.total() - self.longest).pow(3);
        match options.iter().min_by_key(|branches| branches.iter().map(work).sum::<i64>()) {
            Some(branches) => branches.iter().for_each(|branch| self.explore(branch)),
            None => self.longest = node.total(),
        }
    }

    /// Sets of words to branch on: each loop apart from the chain, then all words apart from it.
    /// A loop that shares a word with the chain is not apart: it splices into the chain.
    fn stray_sets(&self, node: &Assignment) -> Vec<Slots> {
        let joined_to = |slot: usize| {
            let twin = |slot: usize| Slots::from(slot != self.start) << (slot ^ 1);
            closure(1 << slot, |slot| twin(slot) | 1 << node.predecessor(slot))
        };
        let apart = ((1 << self.start) - 1) & !joined_to(self.start);
        let used = ones(apart).filter(|&slot| node.predecessor(slot) != slot);
        let mut sets = used.map(joined_to).unique().collect_vec();
        if !sets.is_empty() && sets[0] != apart {
            sets.push(apart);
        }
        sets
    }

    /// The ways to enter `words` or to leave them out that may beat the best chain, best first.
    /// A chain first enters them at the first use of one, so these cover every chain. None allows
    /// the same loop again, so the search ends.
    fn branches(&self, node: &Assignment, words: Slots) -> Vec<Assignment> {
        let mut branches = Vec::new();
        let mut rest = node.clone();
        for entry in ones(words & FIRST_USES) {
            let mut branch = rest.clone();
            branch.restrict(entry, !words);
            branches.extend(self.solved(branch));
            rest.restrict(entry, words);
        }
        // No first use now follows a word outside the set, so `solved` finds all of it unreachable.
        branches.extend(self.solved(rest));
        branches.retain(|branch| branch.total() > self.longest);
        branches.sort_by_key(|branch| Reverse(branch.total()));
        branches
    }

    /// The best assignment. A slot that the start cannot reach is in no chain, so it stays unused.
    fn solved(&self, mut node: Assignment) -> Option<Assignment> {
        let (mut reached, mut before) = (1 << self.start, 0);
        while reached != before {
            before = reached;
            for slot in 0..self.start {
                let first_use_is_done = slot % 2 == 0 || reached >> (slot - 1) & 1 == 1;
                reached |=
                    Slots::from(first_use_is_done && node.allowed(slot) & reached != 0) << slot;
            }
        }
        for slot in (0..self.start).filter(|slot| reached >> slot & 1 == 0) {
            node.restrict(slot, 1 << slot);
        }
        node.solve(&self.gains)
    }
}

/// All that can be reached from `seeds` through `next`.
fn closure(seeds: Slots, next: impl Fn(usize) -> Slots) -> Slots {
    let (mut reached, mut fresh) = (0, seeds);
    while fresh != 0 {
        reached |= fresh;
        fresh = ones(fresh).fold(0, |slots, slot| slots | next(slot)) & !reached;
    }
    reached
}

pub fn longest_chain(words: &[Vec<u8>], letter: u8) -> usize {
    let start = 2 * words.len();
    let mut gains = [[0; MAX_SLOTS]; MAX_SLOTS];
    let mut allowed = vec![0; start + 1];
    for (slot, before) in (0..=start).cartesian_product(0..=start) {
        let letters = match (words.get(before / 2), words.get(slot / 2)) {
            _ if slot == before => Some(0),
            (_, None) => Some(0),
            (None, Some(word)) => (slot % 2 == 0 && word[0] == letter).then_some(word.len()),
            // A word's first use cannot follow its second.
            _ if slot % 2 == 0 && before == slot + 1 => None,
            (Some(before), Some(word)) => gain(before, word),
        };
        gains[slot][before] = letters.unwrap_or(0) as i32;
        allowed[slot] |= Slots::from(letters.is_some()) << before;
    }
    let mut search = Search { gains, start, longest: 0 };
    let root = search.solved(Assignment::new(&allowed, &search.gains));
    search.explore(&root.expect("leaving every word out is an assignment"));
    search.longest as usize
}
