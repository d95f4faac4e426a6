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

/// A string is kept twice, and each copy costs its length and at most this many bytes more.
const OVERHEAD: usize = 64;
const MAX_BYTES: usize = 400 << 20;

struct Side {
    rules: Vec<Pair>,
    seen: FxHashSet<Vec<u8>>,
    level: Vec<Vec<u8>>,
}

impl Side {
    fn new(end: &[u8], rules: Vec<Pair>) -> Side {
        let level = vec![end.to_vec()];
        Side { rules, seen: level.iter().cloned().collect(), level }
    }
}

pub fn fewest_steps([start, goal]: &Pair, rules: &[Pair]) -> Option<usize> {
    if start == goal {
        return Some(0);
    }
    let backwards = rules.iter().map(|[old, new]| [new.clone(), old.clone()]).collect();
    let (mut near, mut far) = (Side::new(start, rules.to_vec()), Side::new(goal, backwards));
    let mut bytes = 0;
    for steps in 1..=MAX_STEPS {
        // Cut, order: a level from either side makes routes one step longer, so grow the smaller.
        if far.level.len() < near.level.len() {
            mem::swap(&mut near, &mut far);
        }
        for text in mem::take(&mut near.level) {
            for [old, new] in &near.rules {
                for at in (0..text.len()).filter(|&at| text[at..].starts_with(old)) {
                    let next = [&text[..at], new, &text[at + old.len()..]].concat();
                    if far.seen.contains(&next) {
                        return Some(steps);
                    }
                    if near.seen.insert(next.clone()) {
                        bytes += 2 * (next.len() + OVERHEAD);
                        near.level.push(next);
                    }
                }
            }
            if bytes > MAX_BYTES {
                reject("gave up: too many strings for the classic search; try the strong one");
            }
        }
    }
    None
}
