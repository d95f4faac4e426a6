//! Goal-directed search: apply a rule only at a front, and make it fit afterwards.
//!
//! A task `(have, want)` is to rewrite `have` until it starts with `want`. Tasks form a chain: what
//! one leaves over goes behind the `have` of the next, and the last must leave nothing. There are
//! two ways to do a task. Either no step touches its first letter, and both strings drop it. Or
//! some rule `old new` is applied at the front, and the task becomes `(have, old), (new, want)`.
//! So the search chooses among six rules, where BFS chooses among all their occurrences.
//!
//! A chain is kept as one word: each `have` backwards, then its `want`, so that their fronts touch.
//! When either runs out, the other joins the string next to it, which is just where it belongs.

use super::counts::{Change, Counts, change};
use super::{OVERHEAD, Pair};
use rustc_hash::FxHashMap;

/// Marks the letters of a `want`. ASCII leaves this bit free.
const WANTED: u8 = 0x80;

fn have(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
    text.iter().rev().copied()
}

fn want(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
    text.iter().map(|letter| letter | WANTED)
}

/// Whether a route of at most `limit` steps exists, or `None` if the `bytes` to store run out.
pub fn has_route(
    [start, goal]: &Pair,
    rules: &[Pair],
    counts: &Counts,
    limit: usize,
    bytes: &mut usize,
) -> Option<bool> {
    let rules: Vec<Vec<u8>> =
        rules.iter().map(|[old, new]| want(old).chain(have(new)).collect()).collect();
    let chain: Vec<u8> = have(start).chain(want(goal)).collect();
    let mut search = Search { rules: &rules, counts, tried: FxHashMap::default(), bytes };
    search.can_do(&chain, change(start, goal), limit)
}

/// Ordered so that the task which fails soonest is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    /// Whether one string starts with the other. If not, the task takes at least one step.
    may_be_free: bool,
    shared_letters: usize,
    /// Where its `want` starts in the chain.
    front: usize,
}

fn tasks(chain: &[u8]) -> impl Iterator<Item = Task> + '_ {
    let fronts = (1..chain.len()).filter(move |&at| !chain[at - 1] & chain[at] >= WANTED);
    fronts.map(move |front| {
        let mut pairs = have(&chain[..front])
            .zip(&chain[front..])
            .take_while(|&(had, &wanted)| !had & wanted >= WANTED);
        let mut shared_letters = 0;
        let may_be_free = pairs.all(|(had, &wanted)| {
            shared_letters += 1;
            had | WANTED == wanted
        });
        Task { may_be_free, shared_letters, front }
    })
}

struct Search<'a> {
    /// What each rule puts between the two fronts of a task.
    rules: &'a [Vec<u8>],
    counts: &'a Counts,
    /// The most steps with which each chain has been tried.
    tried: FxHashMap<Box<[u8]>, usize>,
    bytes: &'a mut usize,
}

impl Search<'_> {
    fn can_do(&mut self, chain: &[u8], needed: Change, steps: usize) -> Option<bool> {
        // Nothing feeds the first task, and nothing takes what the last leaves over.
        match chain {
            [] => return Some(true),
            [first, .., last] if !first & last >= WANTED => {}
            _ => return Some(false),
        }
        let mut least_steps = 0;
        let task = tasks(chain).inspect(|task| least_steps += usize::from(!task.may_be_free)).min();
        // No step belongs to two tasks.
        if least_steps > steps {
            return Some(false);
        }
        if steps > 0 {
            // That try has failed, or is still under way and has no need of this detour.
            if self.tried.get(chain) >= Some(&steps) {
                return Some(false);
            }
            *self.bytes = self.bytes.checked_sub(chain.len() + OVERHEAD)?;
            self.tried.insert(chain.into(), steps);
        }
        let (left, right) = chain.split_at(task?.front);
        let ((had, before), (wanted, after)) = (left.split_last()?, right.split_first()?);
        if had | WANTED == *wanted && self.can_do(&[before, after].concat(), needed, steps)? {
            return Some(true);
        }
        // Of the steps at the front, the first finds the letter that is there now, and the last
        // leaves the one that is wanted. Either can stand for them all: take the one with fewer
        // rules.
        let is_first = |rule: &[u8]| rule[0] == had | WANTED;
        let is_last = |rule: &[u8]| rule[rule.len() - 1] | WANTED == *wanted;
        let count = |fits: &dyn Fn(&[u8]) -> bool| self.rules.iter().filter(|r| fits(r)).count();
        let by_first = count(&is_first) <= count(&is_last);
        for (index, rule) in self.rules.iter().enumerate() {
            let parts = match by_first {
                true if is_first(rule) => [before, &rule[1..], right],
                false if is_last(rule) => [left, &rule[..rule.len() - 1], after],
                _ => continue,
            };
            if let Some(needed) = self.counts.after(index, needed, steps) {
                if self.can_do(&parts.concat(), needed, steps - 1)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
