//! All that `check` finds out about a program, for whoever prints it.

use super::{Attempt, Judge, Judged, Outcome, Overrides, Random, Ready, Suite, causes};
use crate::catalog::{Project, Statement};
use crate::text::{self, tr};
use crate::toolchain::CompileError;
use anyhow::Result;
use std::sync::Arc;

pub struct Check<'a> {
    pub project: &'a Project,
    pub statement: Statement<'a>,
    pub overrides: Overrides,
    pub suite: Arc<Suite>,
}

/// A program whose verdict is decided.
pub struct Examined<'a> {
    pub ready: Ready,
    /// It is the one that was asked for, but if that judge's format is unknown, in the format that
    /// the program is written for.
    pub statement: Statement<'a>,
    pub suite: Arc<Suite>,
    pub judge: Judge,
    pub outcome: Outcome,
}

impl<'a> Check<'a> {
    pub fn build(&self, attempt: &Attempt) -> Result<Result<Ready, CompileError>> {
        attempt.prepare(self.project, &self.statement, self.overrides)
    }

    pub fn examine(&self, ready: Ready) -> Result<Examined<'a>> {
        let run = |statement: Statement<'a>, suite: Arc<Suite>| {
            let judge = ready.judge(&statement)?;
            // A user who sets the timeout is willing to wait for it.
            let outcome = Outcome::of(&suite, &judge, self.overrides.timeout.is_some())?;
            anyhow::Ok((statement, suite, judge, outcome))
        };
        let mut best = run(self.statement.clone(), self.suite.clone())?;
        let is_open = self.statement.is_format_unknown() && self.suite.is_whole;
        for other in self.statement.others().iter().filter(|_| is_open) {
            if best.3.failure.is_some() {
                let statement = self.statement.in_format_of(other);
                let suite = Suite::new(&statement, statement.kit().map(Random::of))?;
                best =
                    std::cmp::max_by_key(run(statement, suite.into())?, best, |it| it.3.progress());
            }
        }
        let (statement, suite, judge, outcome) = best;
        Ok(Examined { ready, statement, suite, judge, outcome })
    }
}

impl Examined<'_> {
    pub fn is_accepted(&self) -> bool {
        self.outcome.failure.is_none()
    }

    pub fn failure(&self) -> Option<&Judged> {
        self.outcome.failure.as_ref().map(|pair| &pair.1)
    }

    /// Why it failed or, if it did not, what its author should still know. This may take seconds.
    pub fn advice(&self, attempt: &Attempt) -> Result<Vec<String>> {
        let mut advice = match &self.outcome.failure {
            Some((stage, failure)) => causes::find(self, attempt, *stage, failure)?,
            None => causes::notes(self)?,
        };
        let run = self.failure().map(|failure| &failure.run);
        let blocked = self.ready.built.iter().flat_map(|built| built.blocked_files(run));
        advice.extend(blocked.map(|file| {
            let file = text::escaped(&file);
            causes::note(tr!(
                "it is stopped from writing to `{file}`, which lies outside its scratch folder",
                "程序不被允许改动临时文件夹之外的 `{file}`"
            ))
        }));
        let mut others = Statement::of(self.statement.problem).others().into_iter();
        let like = others.find(|other| other.format() == self.statement.format());
        advice.extend(like.filter(|_| self.statement.is_format_unknown()).map(|other| {
            let id = other.name();
            causes::note(tr!(
                "it was judged in the format of {id}, which suits it better",
                "它更符合 {id} 的格式，所以是按那种格式评测的"
            ))
        }));
        advice.extend(self.ready.built.iter().flat_map(|built| built.notes()).map(causes::note));
        Ok(advice)
    }
}
