//! What `test`, `stress` and `bench` are to judge, and by which rules.

use crate::compare::{Comparison, Tolerance};
use crate::project::Project;
use crate::report::{self, quoted};
use crate::run::{Limits, Program};
use crate::statement::Statement;
use crate::verdict::{Failure, Judge, Verdict};
use anstream::stdout;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

const MEMORY: u64 = 2 << 30;

/// The flags that `check` has too.
#[derive(clap::Args)]
pub struct Rules {
    /// The CPU time that one run may take; on the clock it may take three times as long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Let real numbers be off by this absolute or relative error. To keep it with the problem,
    /// for `cargo test` too, write it in the file testdata/PROBLEM/tolerance
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

impl Rules {
    pub fn comparison(&self, statement: &Statement) -> Result<Comparison> {
        Comparison::of(statement.kit(), self.tolerance, &statement.problem.data)
    }

    /// As they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let timeout = self.timeout.map(|time| format!("--timeout {}", time.as_secs_f64()));
        let tolerance = self.tolerance.map(|Tolerance(error)| format!("--tolerance {error:e}"));
        timeout.into_iter().chain(tolerance).collect()
    }
}

/// `-- COMMAND`, as it would be typed again.
pub fn typed(command: &[OsString]) -> Option<String> {
    (!command.is_empty()).then(|| format!("-- {}", command.iter().map(quoted).join(" ")))
}

#[derive(clap::Args)]
pub struct Target {
    /// A binary's name, a Chinese title or a judge's id, which selects that judge's format and
    /// limits [default: every problem]
    pub problem: Option<String>,
    /// Run the classic search, where a problem has two
    #[arg(long)]
    pub classic: bool,
    #[command(flatten)]
    pub rules: Rules,
    /// Your own program, in any language. It gets only inputs that the statement allows
    #[arg(last = true, requires = "problem")]
    pub command: Vec<OsString>,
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

    /// Our solution to each. One that does not build is reported and is `None`, and stops no other.
    pub fn build(project: &Project, statements: &[Statement]) -> Result<Vec<Option<Program>>> {
        let built = project.build_each(&statements.iter().map(|it| it.problem).collect_vec())?;
        for (statement, _) in statements.iter().zip(&built).filter(|pair| pair.1.is_none()) {
            writeln!(stdout(), "{} {statement} does not build", Verdict::CompileError)?;
        }
        Ok(built)
    }

    /// The program to judge on each: COMMAND, or the search of ours that was asked for.
    pub fn programs(&self, project: &Project, all: &[Statement]) -> Result<Vec<Option<Program>>> {
        if let Some(program) = Program::new(&self.command) {
            return Ok(vec![Some(program)]);
        }
        let chosen = |(ours, statement): (Option<Program>, _)| {
            Some(ours?.with_arguments(self.is_classic(statement).then_some("--classic")))
        };
        Ok(Target::build(project, all)?.into_iter().zip(all).map(chosen).collect())
    }

    /// A program with one search is not given the flag, since a user's may have arguments of its own.
    pub fn is_classic(&self, statement: &Statement) -> bool {
        self.classic && statement.problem.strong_search().is_some()
    }

    pub fn judge(&self, statement: &Statement, program: Program, usual: Duration) -> Result<Judge> {
        let timeout = self.rules.timeout.unwrap_or(usual);
        let limits = Limits { grace: timeout, ..Limits::new(timeout, MEMORY) };
        Ok(Judge { program, limits, comparison: self.rules.comparison(statement)? })
    }

    /// Saves the failure, and prints how to repeat it: by the subcommand `verb`, with `flags`.
    pub fn record(
        &self,
        project: &Project,
        statement: &Statement,
        failure: &Failure,
        verb: &str,
        flags: Vec<String>,
    ) -> Result<()> {
        let mut words = [vec![verb.into(), quoted(statement.name())], flags].concat();
        words.extend(self.classic.then(|| "--classic".into()));
        words.extend(self.rules.flags().into_iter().chain(typed(&self.command)));
        report::save(project, statement.problem, &words.join(" "), failure)?;
        report::repeat(words)
    }
}
