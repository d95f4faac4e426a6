//! Takes one program through the stages, as far as its first failure.

use super::{Judge, Judged, Stage, Suite, Weight, shrink};
use crate::text::{progress, tr};
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;

/// The least time for a glance at an input on which a timeout is no verdict. It still shows a quick
/// crash or wrong answer.
const GLANCE: Duration = Duration::from_millis(100);
/// A stage's spared inputs are left once this many have been missed.
const MOST_SPARED: usize = 10;
/// The challenges are left once this many have been missed in the whole time limit.
const MOST_MISSED: usize = 2;

#[derive(Default)]
pub struct Outcome {
    /// The stages in which every input passed, and the number of inputs in each.
    pub passed: Vec<(Stage, usize)>,
    /// The challenges that took too much time or memory, which changes no verdict.
    pub missed: usize,
    /// The challenges that did not end within a glance, and so were not really tried.
    pub untried: Vec<usize>,
    /// The first spared input that took too much time or memory, which changes no verdict.
    pub spared: Option<(Stage, Judged)>,
    pub failure: Option<(Stage, Judged)>,
    /// The most time, and the most memory, of any run that passed before the challenges.
    pub cpu: Duration,
    pub memory: u64,
    runs_passed: usize,
}

impl Outcome {
    /// Runs all that decides the verdict. A challenge gets only a glance, unless the user
    /// `is_patient`.
    pub fn of(suite: &Suite, judge: &Judge, is_patient: bool) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for stage in Stage::DECIDING.into_iter().filter(|&stage| suite.count(stage) > 0) {
            let before = outcome.runs_passed;
            for weight in [Weight::Decides, Weight::Spared] {
                outcome.run(suite, judge, stage, weight)?;
                if outcome.failure.is_some() {
                    return Ok(outcome);
                }
            }
            let count = suite.count(stage);
            outcome
                .passed
                .extend((outcome.runs_passed - before == count).then_some((stage, count)));
        }
        let (stage, judge) =
            (Stage::Challenges, if is_patient { judge.clone() } else { glance(judge) });
        let count = suite.count(stage);
        for (judged, index) in judge.runs(0..count, |i| Some(suite.case(stage, i))).zip(0..) {
            progress(stage.counted(count));
            match judged? {
                judged if judged.is_late() && !is_patient => outcome.untried.push(index),
                judged if is_missed(&judged, &judge) => outcome.missed += 1,
                judged if judged.is_accepted() => {}
                judged => return Ok(Outcome { failure: Some((stage, judged)), ..outcome }),
            }
        }
        Ok(outcome)
    }

    /// Runs the inputs of one stage that have this weight.
    fn run(&mut self, suite: &Suite, judge: &Judge, stage: Stage, weight: Weight) -> Result<()> {
        let (count, mut misses) = (suite.count(stage), 0);
        let mut rest = (0..count).filter(|&i| suite.weight(stage, i) == weight).collect_vec();
        // A miss starts the loop again, as the spared inputs after it get only a glance.
        while !rest.is_empty() && misses < MOST_SPARED {
            let is_glance = weight == Weight::Spared && self.spared.is_some();
            let (judge, mut done) = (if is_glance { glance(judge) } else { judge.clone() }, 0);
            let runs = judge.runs(rest.iter(), |&i| Some(suite.case(stage, i)));
            for (judged, &index) in runs.zip(&rest) {
                progress(tr!("{} {} of {count}", "{} {}/{count}", stage.noun(), index + 1));
                let mut judged = if is_glance { judged? } else { judge.confirmed(judged?)? };
                done += 1;
                if weight == Weight::Spared && is_missed(&judged, &judge) {
                    misses += 1;
                    self.spared.get_or_insert((stage, judged));
                    break;
                }
                if !judged.is_accepted() {
                    if let Some(random) = suite.random.as_ref().filter(|_| stage == Stage::Random) {
                        judged =
                            shrink::smallest(&judge, random, judged, index as u64..count as u64)?;
                    }
                    self.failure = Some((stage, judged));
                    return Ok(());
                }
                self.runs_passed += 1;
                self.cpu = self.cpu.max(judged.run.cpu);
                self.memory = self.memory.max(judged.run.memory);
            }
            rest.drain(..done);
        }
        Ok(())
    }

    /// A key by which the better of two outcomes is the greater.
    pub fn progress(&self) -> (bool, usize) {
        (self.failure.is_none(), self.runs_passed)
    }

    /// Gives the untried challenges the whole time limit, after the verdict. Returns a run that was
    /// then wrong or crashed, if there is one.
    pub fn try_challenges(&mut self, suite: &Suite, judge: &Judge) -> Result<Option<Judged>> {
        let untried = self.untried.clone();
        let mut runs = judge.runs(untried.iter(), |&i| Some(suite.case(Stage::Challenges, i)));
        while self.missed < MOST_MISSED
            && let Some(judged) = runs.next().transpose()?
        {
            self.untried.remove(0);
            self.missed += usize::from(!judged.is_accepted());
            if !judged.is_accepted() && !is_missed(&judged, judge) {
                return Ok(Some(judged));
            }
        }
        Ok(None)
    }
}

pub fn glance(judge: &Judge) -> Judge {
    judge.within((judge.limits.cpu / 8).max(GLANCE).min(judge.limits.cpu))
}

/// Whether the run only took too much time or memory, on the heap or on the stack.
pub fn is_missed(judged: &Judged, judge: &Judge) -> bool {
    // Python's recursion limit overflows a stack too, long before the memory runs out.
    let is_deep = judged.run.overflowed_stack() && judged.run.memory > judge.limits.memory / 2;
    judged.is_spent() || is_deep && !judged.is_accepted()
}
