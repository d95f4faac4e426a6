//! `cargo judge check`: the verdict that a real judge would give, and why.

mod attempt;
mod causes;
mod print;
mod stages;
mod suite;

use crate::cases::Case;
use crate::languages::CompileError;
use crate::progress::Progress;
use crate::project::Project;
use crate::random::Sources;
use crate::report::{self, quoted};
use crate::run::Limits;
use crate::statement::Statement;
use crate::target::Rules;
use crate::trial::Trial;
use crate::usage::Usage;
use crate::verdict::{Failure, Judge};
use anyhow::{Context, Result, bail};
use attempt::{Attempt, Ready};
use stages::{Outcome, Stages};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use suite::Suite;

/// The memory limit of a problem that has no kit to give one.
const MEGABYTES: u64 = 256;

#[derive(clap::Args)]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id, such as sticks, 木棒, P1120 or "AcWing 167".
    /// An id selects that judge's format and limits
    problem: String,
    /// Source files: .c, .cpp, .rs, .py, .java or .go. Several give a table. CC, CXX, RUSTC, PYTHON,
    /// JAVAC, JAVA and GO choose the tools [default, for a problem of your own: its file in src/bin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    /// The memory that one run may take, stack included [default: the statement's, or else 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,
    /// Run only this input, against the .out file beside it
    #[arg(long, value_name = "FILE.in", conflicts_with_all = ["generator", "brute"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
    /// A program to run as it is, in your own folder, instead of a FILE
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

enum Checked {
    Refused(CompileError),
    Ran { limits: Limits, outcome: Box<Outcome>, causes: Vec<String> },
}

impl Checked {
    fn is_accepted(&self) -> bool {
        matches!(self, Checked::Ran { outcome, .. } if outcome.failure.is_none())
    }
}

struct Check<'a> {
    project: &'a Project,
    options: &'a Options,
    statement: Statement<'a>,
}

impl<'a> Check<'a> {
    fn attempts(&self) -> Result<Vec<Attempt<'a>>> {
        let Options { files, command, .. } = self.options;
        Ok(match (&files[..], &command[..], self.statement.kit()) {
            ([], [], Some(_)) => bail!(Usage("give a FILE to check, or `-- COMMAND`".into())),
            ([], [], None) => {
                vec![Attempt::File(report::relative(&self.statement.problem.source).into())]
            }
            ([], command, _) => vec![Attempt::Command(command)],
            (files, ..) => files.iter().cloned().map(Attempt::File).collect(),
        })
    }

    fn suite(&self) -> Result<Suite<'_>> {
        let Check { project, statement, options } = self;
        if let Some(input) = &options.input {
            let trial = Trial::stored(&Case::at(input)).context(Usage("--input".into()))?;
            return Ok(Suite::only(project, statement, vec![trial]));
        }
        let suite = Suite::new(project, statement, options.sources.open(project, statement)?)?;
        if suite.stored.is_empty() && suite.random.is_none() {
            bail!(Usage(format!("{statement} has no case to run in testdata/{statement}/")));
        }
        Ok(suite)
    }

    /// Before a language's allowance.
    fn limits(&self, statement: &Statement) -> Limits {
        let megabytes = self.options.memory.or(statement.kit().map(|kit| kit.megabytes));
        let time = self.options.rules.timeout.unwrap_or(statement.time_limit());
        Limits::new(time, megabytes.unwrap_or(MEGABYTES) << 20)
    }

    fn judge(&self, ready: &Ready, statement: &Statement) -> Result<Judge> {
        Ok(ready.judge(self.limits(statement), self.options.rules.comparison(statement)?))
    }

    fn examine(&self, suite: &mut Suite, attempt: &Attempt) -> Result<Checked> {
        let progress = Progress::new(attempt.name());
        progress.show("building");
        let ready = match attempt.prepare(self.project, self.limits(&self.statement).memory)? {
            Ok(ready) => ready,
            Err(error) => return Ok(Checked::Refused(error)),
        };
        let judge = self.judge(&ready, &self.statement)?;
        // One who sets the timeout is willing to wait for it.
        let patience = self.options.rules.timeout.map_or(stages::PATIENCE, |_| Duration::MAX);
        let outcome = Stages::run(suite, &judge, Some(patience), &progress)?;
        let causes = match &outcome.failure {
            Some((_, failure)) => causes::find(self, &ready, failure, &progress)?,
            None => Vec::new(),
        };
        Ok(Checked::Ran { limits: judge.limits, outcome: Box::new(outcome), causes })
    }

    /// Saves the failure, and prints the command that runs that one input again.
    fn record(&self, attempt: &Attempt, failure: &Failure) -> Result<()> {
        let input = report::save(self.project, self.statement.problem, &attempt.typed(), failure)?;
        let mut words = vec!["check".into(), quoted(self.statement.name())];
        words.push(format!("--input {}", quoted(report::relative(&input))));
        words.extend(self.options.rules.flags());
        words.extend(self.options.memory.map(|megabytes| format!("--memory {megabytes}")));
        words.push(attempt.typed());
        report::repeat(words)
    }
}

/// Returns whether every program was accepted.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let check = Check { project, options, statement: project.statement(&options.problem)? };
    let attempts = check.attempts()?;
    check.statement.warn_if_assumed();
    let mut suite = check.suite()?;
    if let [attempt] = &attempts[..] {
        let checked = check.examine(&mut suite, attempt)?;
        print::in_full(&check, attempt, &checked)?;
        return Ok(checked.is_accepted());
    }

    let table = print::Table::start(&check, &attempts)?;
    let mut judged = Vec::new();
    for attempt in &attempts {
        // A stray file or a missing compiler does not keep the rest of a class waiting.
        let checked = check.examine(&mut suite, attempt);
        table.row(attempt, &checked)?;
        judged.extend(checked.ok().map(|checked| (attempt, checked)));
    }
    let accepted = judged.iter().filter(|pair| pair.1.is_accepted()).count();
    table.finish(&check, accepted, &judged)?;
    match attempts.len() - judged.len() {
        0 => Ok(accepted == attempts.len()),
        rest => bail!(Usage(format!("{} could not be judged", report::counted(rest, "file")))),
    }
}
