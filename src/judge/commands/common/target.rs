//! What `test`, `stress` and `bench` are to judge, and by which rules.

use super::{Rules, report};
use crate::catalog::{Problem, Project, Statement};
use crate::engine::{Attempt, Judge, Judged, Overrides, Referee, Verdict};
use crate::process::{Limits, MOST_MEMORY, Program};
use crate::text::{self, Usage, say, tr};
use crate::toolchain::Language;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("yours").args(["file", "command"]))]
pub struct Target {
    #[arg(help = tr!(
        "A name, a title, a problem's folder, or a judge's id, which selects that judge's format and \
         limits [default: every problem]",
        "题目的名字、标题、题目文件夹或题号。用题号时，按该网站的格式和限制评测 [默认：全部题目]"
    ))]
    pub problem: Option<String>,
    #[arg(help = tr!(
        "Your own source file, as `check` takes it. It gets only inputs that the statement allows \
         [default: the problem's Rust in src/bin, or else its std.*]",
        "你的源文件。只会给它符合题面的输入 [默认：该题在 src/bin 里的 Rust 程序，否则是 std.*]"
    ))]
    file: Option<PathBuf>,
    #[arg(long, help = tr!("Run the classic search, where a problem has two", "有两种解法时，运行经典解法"))]
    pub classic: bool,
    #[command(flatten)]
    pub rules: Rules,
    #[arg(help = tr!("A program to run as it is, instead of a FILE", "不给源文件，而直接运行这个程序"))]
    #[arg(last = true, requires = "problem")]
    command: Vec<OsString>,
}

impl Target {
    pub fn statements<'a>(&self, project: &'a Project) -> Result<Vec<Statement<'a>>> {
        let Some(typed) = &self.problem else {
            let has_program = |it: &&Problem| {
                it.source.is_some() || it.program("std").is_ok_and(|it| it.is_some())
            };
            let sound = project.problems.iter().filter(|problem| problem.verify().is_ok());
            return Ok(sound.filter(has_program).map(Statement::of).collect());
        };
        let statement = project.statement(typed)?;
        statement.warn_if_assumed();
        Ok(vec![statement])
    }

    /// Once all problems have been run: fails if one was left out for a fault in its folder.
    pub fn report_faults(&self, project: &Project) -> Result<()> {
        project.problems.iter().filter(|_| self.problem.is_none()).try_for_each(|it| it.verify())
    }

    /// Whether the program to run is the problem's Rust in `src/bin`.
    pub fn runs_binary(&self, statement: &Statement) -> bool {
        self.attempt().is_none() && statement.problem.source.is_some()
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let command = (!self.command.is_empty()).then(|| Attempt::Command(self.command.clone()));
        self.file.clone().map(Attempt::File).or(command)
    }

    /// The user's program, or else the search of ours that was asked for, for each statement. One
    /// that does not build is reported and is `None`, and stops no other.
    pub fn programs(&self, project: &Project, all: &[Statement]) -> Result<Vec<Option<Program>>> {
        if let Some(attempt) = self.attempt() {
            return Ok(vec![self.build(project, &all[0], &attempt)?]);
        }
        let chosen = |(ours, statement): (Option<Program>, _)| {
            Some(ours?.with_arguments(self.is_classic(statement).then_some("--classic")))
        };
        Ok(self.ours(project, all)?.into_iter().zip(all).map(chosen).collect())
    }

    fn build(
        &self,
        project: &Project,
        statement: &Statement,
        attempt: &Attempt,
    ) -> Result<Option<Program>> {
        match attempt.prepare(project, statement, self.overrides(statement))? {
            Ok(ready) => Ok(Some(ready.program)),
            Err(error) => report::compile_error(attempt, &error).map(|()| None),
        }
    }

    /// Each problem's binary, or else its `std.*`.
    pub fn ours(
        &self,
        project: &Project,
        statements: &[Statement],
    ) -> Result<Vec<Option<Program>>> {
        let binaries =
            statements.iter().map(|it| it.problem).filter(|it| it.source.is_some()).collect_vec();
        let built = if binaries.is_empty() { Vec::new() } else { project.build_each(&binaries)? };
        let mut built = built.into_iter();
        let program = |statement: &Statement| {
            if statement.problem.source.is_none() {
                let folder = text::path(&statement.problem.data);
                let missing = tr!(
                    "give a FILE, as {folder} has no std.* for {statement}",
                    "请给出要评测的文件：{folder} 里没有适用于 {statement} 的 std.*"
                );
                let std = statement.solution_file()?.context(Usage(missing))?;
                return self.build(project, statement, &Attempt::File(std));
            }
            let binary = built.next().flatten();
            if binary.is_none() {
                let broken = tr!("{statement} does not build", "{statement} 无法通过编译");
                say!("{} {broken}", Verdict::CompileError)?;
            }
            Ok(binary)
        };
        statements.iter().map(program).collect()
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
        let referee = Referee::of(statement, overrides.tolerance)?;
        Ok(Judge { program, limits: Limits { grace: limits.cpu, ..limits }, referee })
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
        let mut words = [vec![verb.into(), statement.typed()], flags].concat();
        words.extend(self.classic.then(|| "--classic".into()));
        words.extend(self.rules.flags());
        report::record(project, statement.problem, self.attempt().as_ref(), failure, |_| {
            words.clone()
        })
    }
}
