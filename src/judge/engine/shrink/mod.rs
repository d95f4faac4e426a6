//! Looks for a smaller input that a program fails too, for a few seconds at the most.

mod guesses;

use super::random::{Maker, Random};
use super::{Judge, Judged};
use crate::process::parallel;
use crate::text::{progress, tr};
use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Making guesses, refusing them, answering them and running them all count against this. Most
/// failures need a fraction of it, so that a repeat finds the same input.
const PATIENCE: Duration = Duration::from_secs(5);
/// How many bytes of guesses are made at one input. Most are illegal, and cost no run.
const GUESSED_BYTES: usize = 1 << 20;

/// The smallest failure to be found, given the one at the first of `indices`. The others are the
/// inputs that have not been tried.
pub fn smallest(
    judge: &Judge,
    random: &Random,
    mut best: Judged,
    indices: Range<u64>,
) -> Result<Judged> {
    // Each try of a program that hangs would cost a whole timeout.
    if best.is_late() {
        return Ok(best);
    }
    progress(tr!("looking for a smaller input", "正在查找更小的输入"));
    let start = Instant::now();
    let (kit, fresh) = match random.inputs {
        // Nothing tells which inputs are legal, so only the generator's are tried.
        Maker::Own(_) => (None, indices.skip(1).take(10_000).collect_vec()),
        Maker::Kit(kit) => {
            let sizes = indices.start % Random::ROUND + 1;
            (Some(kit), (1..=400).map(|i| i * Random::ROUND + i % sizes).collect())
        }
    };
    let fresh = fresh.into_iter().take_while(|_| start.elapsed() < PATIENCE / 2);
    let fresh = parallel::map(fresh, |index| random.input(index));
    let fresh = fresh.into_iter().flatten().sorted_by_key(Vec::len).collect_vec();

    let mut tried = FxHashSet::default();
    loop {
        let current = &best.case.input;
        let text = String::from_utf8_lossy(current);
        let most = kit.map_or(0, |_| GUESSED_BYTES / (text.len() + 1));
        let guesses = fresh.iter().cloned().chain(guesses::trimmed(&text).take(most).map_into());
        let is_new = |input: &Vec<u8>| {
            (input.len(), input) < (current.len(), current) && !tried.contains(input)
        };
        let guesses = guesses.take_while(|_| start.elapsed() < PATIENCE).filter(is_new).unique();
        let runs = judge.runs(guesses, |input| {
            let text = String::from_utf8_lossy(&input);
            let is_legal =
                kit.is_none_or(|kit| kit.is_legal(&text) && (kit.rarity)(&text).is_none());
            // An oracle may give up on a guess, and the failure in hand is still worth reporting.
            is_legal.then(|| random.answered(input)).filter(Result::is_ok)
        });
        let is_other =
            |run: &Result<Judged>| run.as_ref().is_ok_and(|it| it.verdict != best.verdict);
        let mut runs: Vec<Judged> = runs.take_while_inclusive(is_other).try_collect()?;
        let Some(smaller) = runs.pop().filter(|last| last.verdict == best.verdict) else {
            return Ok(best);
        };
        tried.extend(runs.iter().map(|run| run.case.input.clone()));
        best = smaller;
    }
}
