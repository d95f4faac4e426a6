//! The classic search: BFS from both ends, with the rules applied backwards from the goal. Two
//! searches of depth 5 are far smaller than one of depth 10. A side grows by a whole level at a
//! time, so the first meeting is on a shortest route.
//!
//! **Cost.** Exponential. Rules that match in many places defeat it, as in
//! `testdata/string_transform/heavy_grow.in`. It gives up before it has taken 512 MB
//! (`classic/seen.rs`).

mod seen;

use super::{MAX_STEPS, Pair};
use seen::Seen;
use std::mem;

/// The search from one end.
struct Side {
    rules: Vec<Pair>,
    seen: Seen,
    /// The strings that were reached last, all in the same number of steps.
    level: Vec<Vec<u8>>,
}

impl Side {
    fn new(end: &[u8], rules: Vec<Pair>) -> Side {
        let mut seen = Seen::default();
        seen.insert(end);
        Side { rules, seen, level: vec![end.to_vec()] }
    }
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
    // Given: (start, goal, rules)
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
                    // Found: (steps, String::from_utf8_lossy(&next))
                    return Some(steps);
                }
                if near.seen.insert(&next) {
                    // Push: String::from_utf8_lossy(&next)
                    near.level.push(next);
                }
            }
        }
    }
    None
}
