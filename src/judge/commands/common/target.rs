//! What `test`, `stress` and `bench` are to judge, and by which rules.

use super::{Rules, report};
use crate::catalog::{Project, Statement};
use crate::engine::{Attempt, Judge, Judged, Overrides, Verdict};
use crate::process::{Limits, MOST_MEMORY, Program};
use crate::text::{quoted, say};
use crate::toolchain::Language;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("yours").args(["file", "command"]))]
pub struct Target {
    /// A binary's name, a Chinese title or a judge's id, which selects that judge's format and
    /// limits [default: every problem]
    pub problem: Option<String>,
    /// Your own source file, as `check` takes it. It gets only inputs that the statement allows
    file: Option<PathBuf>,
    /// Run the classic search, where a problem has two
    #[arg(long)]
    pub classic: bool,
    #[command(flatten)]
    pub rules: Rules,
    /// A program to run as it is, instead of a FILE
    #[arg(last = true, requires = "problem")]
    command: Vec<OsString>,
}

impl Target {
    pub fn statements<'a>(&self, project: &'a Project) -> Result<Vec<Statement<'a>>> {
        let Some(typed) = &self.problem else {
            return Ok(project.problems.iter().map(Statement::of).collect());
        };
        let statement = project.statement(typed)?;
        statement.warn_if_assumed();
        Ok(vec![statement])
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let command = (!self.command.is_empty()).then(|| Attempt::Command(self.command.clone()));
        self.file.clone().map(Attempt::File).or(command)
    }

    /// The user's program, or else the search of ours that was asked for, for each statement. One
    /// that does not build is reported and is `None`, and stops no other.
    pub fn programs(&self, project: &Project, all: &[Statement]) -> Result<Vec<Option<Program>>> {
        if let Some(attempt) = self.attempt() {
            let ready = attempt.prepare(project, &all[0], self.overrides(&all[0]))?;
            ready.as_ref().err().map_or(Ok(()), |error| report::compile_error(&attempt, error))?;
            return Ok(vec![ready.ok().map(|ready| ready.program)]);
        }
        let chosen = |(ours, statement): (Option<Program>, _)| {
            Some(ours?.with_arguments(self.is_classic(statement).then_some("--classic")))
        };
        Ok(Target::ours(project, all)?.into_iter().zip(all).map(chosen).collect())
    }

    pub fn ours(project: &Project, statements: &[Statement]) -> Result<Vec<Option<Program>>> {
        let built = project.build_each(&statements.iter().map(|it| it.problem).collect_vec())?;
        for (statement, _) in statements.iter().zip(&built).filter(|pair| pair.1.is_none()) {
            say!("{} {statement} does not build", Verdict::CompileError)?;
        }
        Ok(built)
    }

    /// Whether to pass `--classic`. A program with one search is not given it, since a user's own may
    /// take other arguments.
    pub fn is_classic(&self, statement: &Statement) -> bool {
        self.classic && statement.problem.strong_search().is_some()
    }

    /// The language of the user's program, if one was given.
    pub fn language(&self) -> Option<Language> {
        self.attempt()?.language()
    }

    /// These commands also run inputs beyond a statement, so its memory limit holds only where it
    /// is the one that the user has stored.
    fn overrides(&self, statement: &Statement) -> Overrides {
        let is_stored = statement.kit().is_none() && statement.are_limits_known();
        self.rules.overrides((!is_stored).then_some(statement.megabytes().max(MOST_MEMORY >> 20)))
    }

    /// With no `--timeout`, a run gets the statement's time or the `usual`, whichever is more.
    pub fn judge(&self, statement: &Statement, program: Program, usual: Duration) -> Result<Judge> {
        let mut overrides = self.overrides(statement);
        overrides.timeout.get_or_insert(usual.max(statement.time_limit()));
        let limits = overrides.limits(statement, self.language());
        let comparison = overrides.comparison(statement)?;
        Ok(Judge { program, limits: Limits { grace: limits.cpu, ..limits }, comparison })
    }

    /// Saves the failure, and prints how to repeat it: by the subcommand `verb`, with `flags`.
    pub fn record(
        &self,
        project: &Project,
        statement: &Statement,
        failure: &Judged,
        verb: &str,
        flags: Vec<String>,
    ) -> Result<()> {
        let mut words = [vec![verb.into(), quoted(statement.name())], flags].concat();
        words.extend(self.classic.then(|| "--classic".into()));
        words.extend(self.rules.flags());
        report::record(project, statement.problem, self.attempt().as_ref(), failure, |_| {
            words.clone()
        })
    }
}
