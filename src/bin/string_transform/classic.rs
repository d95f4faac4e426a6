//! The classic search: BFS from both ends, with the rules applied backwards from the goal. Two
//! searches of depth 5 are far smaller than one of depth 10. A side grows by a whole level at a
//! time, so the first meeting is on a shortest route.
//!
//! **Cost.** Exponential. Rules that match in many places defeat it, as in
//! `testdata/string_transform/heavy_grow.in`. It gives up before it has taken 512 MB.

use super::{MAX_STEPS, Pair};
use classic_search::io::reject;
use rustc_hash::FxHashSet;
use std::mem;

/// The search from one end.
struct Side {
    rules: Vec<Pair>,
    seen: FxHashSet<Vec<u8>>,
    /// The strings that were reached last, all in the same number of steps.
    level: Vec<Vec<u8>>,
    bytes: usize,
}

/// What one step makes of `text`.
fn rewrites(text: &[u8], rules: &[Pair]) -> Vec<Vec<u8>> {
    let mut results = Vec::new();
    for [old, new] in rules {
        for at in 0..text.len() {
            if text[at..].starts_with(old) {
                results.push([&text[..at], new, &text[at + old.len()..]].concat());
            }
        }
    }
    results
}

pub fn fewest_steps([start, goal]: &Pair, rules: &[Pair]) -> Option<usize> {
    if start == goal {
        return Some(0);
    }
    let backwards = rules.iter().map(|[old, new]| [new.clone(), old.clone()]).collect();
    let (mut near, mut far) = (Side::new(start, rules.to_vec()), Side::new(goal, backwards));
    for steps in 1..=MAX_STEPS {
        // Cut, order: a level from either side makes routes one step longer, so grow the smaller.
        if far.level.len() <= near.level.len() {
            mem::swap(&mut near, &mut far);
        }
        for text in mem::take(&mut near.level) {
            // Visit: (steps, near.seen.contains(start), String::from_utf8_lossy(&text))
            for next in rewrites(&text, &near.rules) {
                if far.seen.contains(&next) {
                    // Visit: (steps, "both", String::from_utf8_lossy(&next))
                    return Some(steps);
                }
                near.add(next);
            }
        }
    }
    None
}

impl Side {
    fn new(end: &[u8], rules: Vec<Pair>) -> Side {
        let mut side = Side { rules, seen: FxHashSet::default(), level: Vec::new(), bytes: 0 };
        side.add(end.to_vec());
        side
    }

    /// Puts `text` in the level, unless this side has seen it.
    fn add(&mut self, text: Vec<u8>) {
        if self.seen.insert(text.clone()) {
            // It is kept twice, and each copy costs its length and at most 64 bytes more.
            self.bytes += 2 * (text.len() + 64);
            self.level.push(text);
        }
        if self.bytes > 240 << 20 {
            reject("gave up: too many strings for the classic search; try the strong one");
        }
    }
}
