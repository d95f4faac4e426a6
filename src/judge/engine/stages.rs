//! Takes one program through the stages, as far as its first failure.

use super::{Judge, Judged, Stage, Suite, Verdict, shrink};
use crate::text::progress;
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
    pub failure: Option<(Stage, Judged)>,
    /// The most of any run that passed before the challenges.
    pub cpu: Duration,
    pub memory: u64,
}

impl Outcome {
    /// Of the stages that decide the verdict.
    pub fn of(suite: &Suite, judge: &Judge) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for stage in Stage::DECIDING.into_iter().filter(|&stage| suite.count(stage) > 0) {
            let count = suite.count(stage);
            for (judged, i) in judge.runs(0..count, |i| Some(suite.case(stage, i))).zip(0..) {
                progress(format_args!("{} {} of {count}", stage.noun(), i + 1));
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

    /// Goes on to the challenges. One who `is_patient` waits the whole time limit for each.
    pub fn challenge(&mut self, suite: &Suite, judge: &Judge, is_patient: bool) -> Result<()> {
        let (count, mut done) = (suite.count(Stage::Challenges), 0);
        if self.failure.is_some() || count == 0 {
            return Ok(());
        }
        progress("the challenges");
        let (glance, memory) = (judge.within(GLANCE.min(judge.limits.cpu)), judge.limits.memory);
        for (judge, is_patient) in [(judge, is_patient), (&glance, true)] {
            for judged in judge.runs(done..count, |i| Some(suite.case(Stage::Challenges, i))) {
                let judged = judged?;
                // Python's recursion limit overflows a stack too, long before the memory runs out.
                let is_deep = judged.run.overflowed_stack() && judged.run.memory > memory / 2;
                match judged.verdict {
                    Verdict::Accepted => {}
                    Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => self.missed += 1,
                    Verdict::RuntimeError if is_deep => self.missed += 1,
                    _ => {
                        self.failure = Some((Stage::Challenges, judged));
                        return Ok(());
                    }
                }
                done += 1;
                if self.missed == MISSES && !is_patient {
                    break;
                }
            }
        }
        self.passed.push((Stage::Challenges, count));
        Ok(())
    }
}
