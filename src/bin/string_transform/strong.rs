//! Bidirectional BFS with lower bounds.
//!
//! **Idea.** Search from both ends, applying the rules backwards from the goal, and always grow the
//! smaller level. Two searches of depth 5 are far smaller than one of depth 10. The step limit
//! rises from 1 to 10, because a tight limit lets the bounds in `bounds.rs` drop most strings.
//!
//! **Why it is sound.** Whole levels are grown, so the first meeting is on a shortest route. A
//! string is dropped only when a lower bound shows that it is on no route within the limit.
//!
//! **Cost.** Exponential, with no guarantee: six rules that grow and shrink strings can outrun any
//! search. Past a fixed budget of work, and of memory (under 512 MB), it gives up with exit code 2
//! and never guesses. The slowest input known, in `tests/input.rs`, ends that way after about 4 s.

mod bounds;

use super::MAX_STEPS;
use bounds::{EditDistance, LetterCounts};
use classic_search::io::reject;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::mem;
use std::rc::Rc;

/// The budgets, in bytes stored and in bytes handled. A string counts as its length plus overhead.
const MEMORY: usize = 400 << 20;
const WORK: usize = 2 << 30;
const OVERHEAD: usize = 120;

type Text = Rc<[u8]>;

/// A rule, or the start and the goal. Side 0 of the search goes from `[0]` to `[1]`.
type Pair = [Text; 2];

struct OverBudget;

struct Side {
    seen: FxHashSet<Text>,
    level: Vec<Text>,
    depth: usize,
}

struct Search<'a> {
    ends: &'a Pair,
    rules: &'a [Pair],
    letter_counts: LetterCounts,
    /// The distances to `ends[0]` and to `ends[1]`.
    edit_distances: [EditDistance; 2],
    /// The most edits that one step can make.
    stride: usize,
    work: usize,
}

impl Search<'_> {
    /// Whether a route of at most `limit` steps exists.
    fn meets_within(&mut self, limit: usize) -> Result<bool, OverBudget> {
        let mut sides = self.ends.clone().map(|end| Side {
            seen: std::iter::once(end.clone()).collect(),
            level: vec![end],
            depth: 0,
        });
        let (mut next, mut memory) = (Vec::new(), 0);
        for step in 1..=limit {
            let near = usize::from(sides[1].level.len() < sides[0].level.len());
            let far = 1 - near;
            sides[near].depth += 1;
            let steps_left = limit - sides[near].depth;
            for text in mem::take(&mut sides[near].level) {
                let counts = LetterCounts::of(&text);
                for (index, rule) in self.rules.iter().enumerate() {
                    if self.letter_counts.steps_after(counts, index, near) > steps_left {
                        continue;
                    }
                    let (old, new) = (&rule[near], &rule[far]);
                    for at in text.windows(old.len()).positions(|part| part.iter().eq(old.iter())) {
                        next.clear();
                        next.extend_from_slice(&text[..at]);
                        next.extend_from_slice(new);
                        next.extend_from_slice(&text[at + old.len()..]);
                        self.work += next.len() + OVERHEAD;
                        if sides[far].seen.contains(&next[..]) {
                            return Ok(true);
                        }
                        // The last level, the largest, is only looked up and never stored.
                        if step < limit
                            && !sides[near].seen.contains(&next[..])
                            && self.edit_distances[far].from(&next) <= steps_left * self.stride
                        {
                            let next = Text::from(&next[..]);
                            memory += next.len() + OVERHEAD;
                            sides[near].seen.insert(next.clone());
                            sides[near].level.push(next);
                        }
                    }
                }
                if memory > MEMORY || self.work > WORK {
                    return Err(OverBudget);
                }
            }
        }
        Ok(false)
    }
}

fn search(ends: &Pair, rules: &[Pair]) -> Result<Option<usize>, OverBudget> {
    if ends[0] == ends[1] {
        return Ok(Some(0));
    }
    let edits = rules.iter().map(|[old, new]| EditDistance::to(new).from(old));
    let mut search = Search {
        ends,
        rules,
        letter_counts: LetterCounts::new(ends, rules, MAX_STEPS),
        edit_distances: [EditDistance::to(&ends[0]), EditDistance::to(&ends[1])],
        stride: edits.max().unwrap_or(0),
        work: 0,
    };
    for limit in 1..=MAX_STEPS {
        if search.meets_within(limit)? {
            return Ok(Some(limit));
        }
    }
    Ok(None)
}

pub fn fewest_steps(ends: &super::Pair, rules: &[super::Pair]) -> Option<usize> {
    let shared = |pair: &super::Pair| pair.clone().map(Text::from);
    search(&shared(ends), &rules.iter().map(shared).collect_vec())
        .unwrap_or_else(|_| reject("gave up: these rules make too many strings to search"))
}
