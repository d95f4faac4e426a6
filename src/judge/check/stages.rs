//! Takes one program through the stages, as far as its first failure.

use super::suite::Suite;
use crate::progress::Progress;
use crate::random::Random;
use crate::report::escaped;
use crate::run::Limits;
use crate::trial::Trial;
use crate::verdict::{Failure, Judge, Judged, Verdict};
use anyhow::Result;
use std::time::Duration;

/// After one sweep from tiny to full, random inputs go on until their runs have cost this much.
const RANDOM_COST: Duration = Duration::from_millis(2500);

/// What missed challenges may cost in all. After that each gets only a glance, which still
/// shows a quick crash or wrong answer.
pub const PATIENCE: Duration = Duration::from_secs(4);
const GLANCE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Stored,
    Random,
    FullSize,
    Challenges,
}

impl Stage {
    /// What one of its inputs is called.
    pub fn noun(self) -> &'static str {
        match self {
            Stage::Stored => "stored case",
            Stage::Random => "random input",
            Stage::FullSize => "full-size input",
            Stage::Challenges => "challenge",
        }
    }
}

/// How a program fell short on a challenge, which changes no verdict.
pub enum Miss {
    Timeout,
    Memory,
    /// It was stopped after this long, before its limit.
    CutShort(Duration),
}

#[derive(Default)]
pub struct Outcome {
    /// The stages before the failure, and the number of inputs passed in each.
    pub passed: Vec<(Stage, usize)>,
    pub missed: Vec<(String, Miss)>,
    pub failure: Option<(Stage, Failure)>,
    /// The most of any run that passed before the challenges.
    pub cpu: Duration,
    pub memory: u64,
}

pub struct Stages<'a> {
    judge: &'a Judge,
    progress: &'a Progress,
    outcome: Outcome,
}

impl Stages<'_> {
    /// With no `patience` the challenges are left out.
    pub fn run(
        suite: &mut Suite,
        judge: &Judge,
        patience: Option<Duration>,
        progress: &Progress,
    ) -> Result<Outcome> {
        let mut stages = Stages { judge, progress, outcome: Outcome::default() };
        if stages.all_of(Stage::Stored, &suite.stored)? && stages.random(suite)? {
            progress.show("making the full-size inputs");
            if stages.all_of(Stage::FullSize, suite.full_size()?)?
                && let Some(patience) = patience
            {
                progress.show("making the challenges");
                stages.challenges(suite.challenges()?, patience)?;
            }
        }
        stages.outcome.passed.retain(|&(stage, count)| count > 0 || stage == Stage::Challenges);
        Ok(stages.outcome)
    }

    fn announce(&self, stage: Stage, place: usize, all: &[Trial]) {
        let (noun, name) = (stage.noun(), escaped(&all[place].name));
        self.progress.show(format_args!("{noun} {} of {}, {name}", place + 1, all.len()));
    }

    fn count(&mut self, judged: &Judged) {
        self.outcome.cpu = self.outcome.cpu.max(judged.run.cpu);
        self.outcome.memory = self.outcome.memory.max(judged.run.memory);
    }

    /// Returns whether the stage is passed, as `random` does.
    fn all_of(&mut self, stage: Stage, trials: &[Trial]) -> Result<bool> {
        for (place, trial) in trials.iter().enumerate() {
            self.announce(stage, place, trials);
            let judged = self.judge.judge(trial)?;
            if !judged.is_accepted() {
                self.outcome.failure = Some((stage, Failure { trial: trial.clone(), judged }));
                return Ok(false);
            }
            self.count(&judged);
        }
        self.outcome.passed.push((stage, trials.len()));
        Ok(true)
    }

    fn random(&mut self, suite: &mut Suite) -> Result<bool> {
        let mut indices = suite.random.as_ref().map_or(Vec::new(), Random::sweeps).into_iter();
        let (mut count, mut cost) = (0, Duration::ZERO);
        while (count < Random::SWEEP || cost < RANDOM_COST)
            && let Some(index) = indices.next()
            && let Some(trial) = suite.random_trial(index)?
        {
            self.progress.show(format_args!("{} {}", Stage::Random.noun(), count + 1));
            let judged = self.judge.judge(trial)?;
            if !judged.is_accepted() {
                let mut failure = Failure { trial: trial.clone(), judged };
                if let Some(random) = &suite.random {
                    failure =
                        random.smallest(self.judge, failure, index, indices, self.progress)?;
                }
                self.outcome.failure = Some((Stage::Random, failure));
                return Ok(false);
            }
            self.count(&judged);
            (count, cost) = (count + 1, cost + judged.cost());
        }
        self.outcome.passed.push((Stage::Random, count));
        Ok(true)
    }

    fn challenges(&mut self, trials: &[Trial], mut patience: Duration) -> Result<()> {
        let Limits { cpu: limit, memory, .. } = self.judge.limits;
        for (place, trial) in trials.iter().enumerate() {
            self.announce(Stage::Challenges, place, trials);
            let allowed = limit.min(patience.max(GLANCE));
            let judge = Judge { limits: Limits::new(allowed, memory), ..self.judge.clone() };
            let judged = judge.judge(trial)?;
            // Python's recursion limit overflows a stack too, long before the memory runs out.
            let has_filled_memory = judged.run.overflowed_stack() && judged.run.memory > memory / 2;
            let miss = match judged.verdict {
                Verdict::Accepted => continue,
                Verdict::TimeLimitExceeded if allowed < limit => Miss::CutShort(allowed),
                Verdict::TimeLimitExceeded => Miss::Timeout,
                Verdict::MemoryLimitExceeded => Miss::Memory,
                Verdict::RuntimeError if has_filled_memory => Miss::Memory,
                _ => {
                    let failure = Failure { trial: trial.clone(), judged };
                    self.outcome.failure = Some((Stage::Challenges, failure));
                    return Ok(());
                }
            };
            patience = patience.saturating_sub(judged.cost());
            self.outcome.missed.push((escaped(&trial.name), miss));
        }
        if !trials.is_empty() {
            self.outcome.passed.push((Stage::Challenges, trials.len() - self.outcome.missed.len()));
        }
        Ok(())
    }
}
