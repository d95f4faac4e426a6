//! The hunt for a smaller input that a program fails too.

mod guesses;

use crate::kits::Kit;
use crate::trial::Referee;
use crate::verdict::{Failure, Judge, Verdict};
use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::time::Duration;

/// What a hunt may spend. Neither goes by the clock, so that a repeat finds the same input.
const RUNS: usize = 1500;
const COST: Duration = Duration::from_secs(8);

pub struct Hunt<'a> {
    judge: &'a Judge,
    referee: &'a Referee,
    tried: FxHashSet<Vec<u8>>,
    cost: Duration,
}

impl<'a> Hunt<'a> {
    pub fn new(judge: &'a Judge, referee: &'a Referee) -> Hunt<'a> {
        Hunt { judge, referee, tried: FxHashSet::default(), cost: Duration::ZERO }
    }

    /// The first of `inputs` to fail with a verdict that `counts`.
    pub fn first_failure(
        &mut self,
        inputs: impl Iterator<Item = Vec<u8>>,
        counts: impl Fn(Verdict) -> bool,
    ) -> Result<Option<Failure>> {
        for input in inputs {
            if self.tried.len() >= RUNS || self.cost > COST {
                break;
            }
            if !self.tried.insert(input.clone()) {
                continue;
            }
            // An oracle may give up on a guess, and the failure in hand is still worth reporting.
            let Ok(trial) = self.referee.trial("a random input", input) else { continue };
            let judged = self.judge.judge(&trial)?;
            self.cost += judged.cost();
            if !judged.is_accepted() && counts(judged.verdict) {
                return Ok(Some(Failure { trial, judged }));
            }
        }
        Ok(None)
    }

    /// Trims the input, looks among `fresh` inputs for a shorter one, and trims again.
    pub fn shrink(&mut self, kit: &Kit, mut best: Failure, fresh: Vec<Vec<u8>>) -> Result<Failure> {
        let mut fresh = fresh.into_iter().sorted_by_key(Vec::len);
        let verdict = best.judged.verdict;
        // Each try of a program that hangs would cost a whole timeout.
        while best.judged.verdict != Verdict::TimeLimitExceeded {
            let current = best.trial.input.clone();
            let text = String::from_utf8_lossy(&current);
            let trimmed = guesses::trimmed(&text).filter(|it| kit.is_legal(it)).map_into();
            let is_smaller = |input: &Vec<u8>| (input.len(), input) < (current.len(), &current);
            let guesses = trimmed.chain(fresh.by_ref()).filter(is_smaller);
            let Some(smaller) = self.first_failure(guesses, |found| found == verdict)? else {
                break;
            };
            best = smaller;
        }
        Ok(best)
    }
}
