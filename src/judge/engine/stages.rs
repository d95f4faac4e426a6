//! Takes one program through the stages, as far as its first failure.

use super::{Judge, Judged, Stage, Suite, shrink};
use crate::text::{progress, tr};
use anyhow::Result;
use std::time::Duration;

/// After this many missed challenges the others get only a glance, which still shows a quick crash
/// or wrong answer.
const MISSES: usize = 2;
const GLANCE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Outcome {
    /// The stages before the failure, and the number of inputs in each.
    pub passed: Vec<(Stage, usize)>,
    /// The challenges that took too much time or memory, which changes no verdict.
    pub missed: usize,
    /// The challenges that did not end within a glance, and so were not really tried.
    pub untried: usize,
    /// The first contrived input that took too much time or memory, which changes no verdict.
    pub spared: Option<Judged>,
    pub failure: Option<(Stage, Judged)>,
    /// The most time, and the most memory, of any run that passed in a deciding stage.
    pub cpu: Duration,
    pub memory: u64,
}

impl Outcome {
    /// Runs the stages that decide the verdict.
    pub fn of(suite: &Suite, judge: &Judge) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for stage in Stage::DECIDING.into_iter().filter(|&stage| suite.count(stage) > 0) {
            let count = suite.count(stage);
            for (judged, i) in judge.runs(0..count, |i| Some(suite.case(stage, i))).zip(0..) {
                progress(tr!("{} {} of {count}", "{} {}/{count}", stage.noun(), i + 1));
                let mut judged = judge.confirmed(judged?)?;
                if !judged.is_accepted() {
                    if let Some(random) = suite.random.as_ref().filter(|_| stage == Stage::Random) {
                        judged = shrink::smallest(judge, random, judged, i..count as u64)?;
                    }
                    return Ok(Outcome { failure: Some((stage, judged)), ..outcome });
                }
                outcome.cpu = outcome.cpu.max(judged.run.cpu);
                outcome.memory = outcome.memory.max(judged.run.memory);
            }
            outcome.passed.push((stage, count));
        }
        Ok(outcome)
    }

    /// Goes on to the inputs on which only a wrong answer or a crash counts. If the user
    /// `is_patient`, each challenge gets the whole time limit.
    pub fn challenge(&mut self, suite: &Suite, judge: &Judge, is_patient: bool) -> Result<()> {
        if self.failure.is_none() && suite.count(Stage::Contrived) > 0 {
            self.run_contrived(suite, judge)?;
        }
        if self.failure.is_none() && suite.count(Stage::Challenges) > 0 {
            self.run_challenges(suite, judge, is_patient)?;
        }
        Ok(())
    }

    fn run_contrived(&mut self, suite: &Suite, judge: &Judge) -> Result<()> {
        let (stage, count) = (Stage::Contrived, suite.count(Stage::Contrived));
        progress(stage.counted(count));
        for judged in judge.runs(0..count, |i| Some(suite.case(stage, i))) {
            let judged = if self.spared.is_none() { judge.confirmed(judged?)? } else { judged? };
            if is_missed(&judged, judge) {
                self.spared.get_or_insert(judged);
            } else if !judged.is_accepted() {
                self.failure = Some((stage, judged));
                return Ok(());
            }
        }
        self.passed.extend(self.spared.is_none().then_some((stage, count)));
        Ok(())
    }

    fn run_challenges(&mut self, suite: &Suite, judge: &Judge, is_patient: bool) -> Result<()> {
        let (stage, count, mut done) = (Stage::Challenges, suite.count(Stage::Challenges), 0);
        progress(stage.counted(count));
        let glance = judge.within(GLANCE.min(judge.limits.cpu));
        for (judge, is_glance) in [(judge, false), (&glance, true)] {
            for judged in judge.runs(done..count, |i| Some(suite.case(stage, i))) {
                let judged = judged?;
                if is_glance && judged.is_late() {
                    self.untried += 1;
                } else if is_missed(&judged, judge) {
                    self.missed += 1;
                } else if !judged.is_accepted() {
                    self.failure = Some((stage, judged));
                    return Ok(());
                }
                done += 1;
                if self.missed == MISSES && !is_patient && !is_glance {
                    break;
                }
            }
        }
        self.passed.push((stage, count));
        Ok(())
    }
}

/// Whether the run only took too much time or memory, on the heap or on the stack.
fn is_missed(judged: &Judged, judge: &Judge) -> bool {
    // Python's recursion limit overflows a stack too, long before the memory runs out.
    let is_deep = judged.run.overflowed_stack() && judged.run.memory > judge.limits.memory / 2;
    judged.is_spent() || is_deep && !judged.is_accepted()
}
