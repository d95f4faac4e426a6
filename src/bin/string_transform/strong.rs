//! Iterative deepening over a goal-directed search, with bidirectional BFS behind it.
//!
//! **What defeats the classic search.** Rules that match in many places, as in
//! `testdata/string_transform/heavy_grow.in`. It stores every combination of steps that have
//! nothing to do with one another.
//!
//! **Idea.** Split the strings at the letters that no rule touches, and raise a step limit for each
//! part. Build the route from the left, so that a rule is chosen only for a place that has to be
//! settled anyway (`fronts.rs`). If that takes long, build it from the right. Both can lose their
//! way where the strings agree, as in `heavy_needs_bfs.in`, and then a lean BFS takes over
//! (`levels.rs`). All three drop the steps after which the letter counts cannot come out right
//! (`counts.rs`).
//!
//! **Cost.** Exponential, with no guarantee: six rules that grow and shrink strings can outrun all
//! three. Past a fixed budget of work, and of memory (under 512 MB), it gives up with exit code 2
//! and never guesses. `ab ba` with the rules of `heavy_untouched_letter.in` ends that way.

mod counts;
mod fronts;
mod levels;
#[cfg(test)]
mod tests;

use super::{MAX_STEPS, Pair};
use classic_search::io::give_up;
use counts::Counts;
use itertools::Itertools;
use std::cell::Cell;
use std::collections::VecDeque;

/// In a budget, a string counts as its length and this many bytes more.
const OVERHEAD: usize = 120;

/// What is left to spend, in bytes.
struct Budget {
    /// Stored by the search from the left, and by that from the right.
    fronts: [usize; 2],
    /// Handled by the BFS in all, and stored by it at one limit.
    work: Cell<u64>,
    memory: usize,
}

impl Budget {
    fn full() -> Budget {
        Budget { fronts: [32 << 20; 2], work: Cell::new(7 << 30), memory: 380 << 20 }
    }
}

struct OverBudget;

pub fn fewest_steps(ends: &Pair, rules: &[Pair]) -> Option<usize> {
    search(ends, rules, &mut Budget::full())
        .unwrap_or_else(|_| give_up("gave up: these rules make too many strings to search"))
}

fn mirrored(pair: &Pair) -> Pair {
    pair.clone().map(|text| text.into_iter().rev().collect())
}

fn search(ends: &Pair, rules: &[Pair], budget: &mut Budget) -> Result<Option<usize>, OverBudget> {
    // No shortest route has a step that changes nothing.
    let rules = rules.iter().filter(|[old, new]| old != new).unique().cloned().collect_vec();
    let mirrored_rules = rules.iter().map(mirrored).collect_vec();
    let counts = Counts::new(&rules);
    let mut has_route = |part: &Pair, limit: usize| {
        let Budget { fronts: [left, right], work, memory } = budget;
        fronts::has_route(part, &rules, &counts, limit, left)
            .or_else(|| fronts::has_route(&mirrored(part), &mirrored_rules, &counts, limit, right))
            .or_else(|| levels::has_route(part, &rules, &counts, limit, work, *memory))
            .ok_or(OverBudget)
    };

    // No step makes, removes or reaches across a letter that is in no rule.
    let is_wall = |letter: &u8| !rules.iter().flatten().any(|text| text.contains(letter));
    let [start, goal] = ends;
    if !start.iter().filter(|l| is_wall(l)).eq(goal.iter().filter(|l| is_wall(l))) {
        return Ok(None);
    }
    let parts = start.split(is_wall).zip(goal.split(is_wall)).filter(|(from, to)| from != to);
    // The parts still open, each with the least steps that it may take. They take turns, so that
    // none is searched deeply while another could use up the steps.
    let mut open: VecDeque<_> = parts.map(|(from, to)| ([from.to_vec(), to.to_vec()], 1)).collect();
    let mut total = open.len();
    while total <= MAX_STEPS {
        match open.pop_front() {
            None => return Ok(Some(total)),
            Some((part, limit)) if !has_route(&part, limit)? => {
                open.push_back((part, limit + 1));
                total += 1;
            }
            Some(_) => {}
        }
    }
    Ok(None)
}
