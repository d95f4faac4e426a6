//! `cargo judge check`: the verdict that a real judge would give, and why.

mod print;

use super::common::{self, GenAndBrute, Rules};
use crate::catalog::{Project, Statement, Stored};
use crate::engine::{Attempt, Judged, Outcome, Overrides, Ready, Stage, Suite, causes};
use crate::process::{Limits, parallel};
use crate::text::{self, Usage, progress, quoted};
use crate::toolchain::CompileError;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::PathBuf;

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
    /// Run only this input, against the .out or .ans file beside it
    #[arg(long, value_name = "FILE.in", conflicts_with_all = ["generator", "brute"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    sources: GenAndBrute,
    /// A program to run as it is, in your own folder, instead of a FILE
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

enum Checked {
    Refused(CompileError),
    Ran { limits: Limits, outcome: Box<Outcome>, advice: Vec<String> },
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
    overrides: Overrides,
}

impl Check<'_> {
    fn attempts(&self) -> Result<Vec<Attempt>> {
        let Options { files, command, .. } = self.options;
        Ok(match (&files[..], &command[..], self.statement.kit()) {
            ([], [], Some(_)) => bail!(Usage("give a FILE to check, or `-- COMMAND`".into())),
            ([], [], None) => {
                vec![Attempt::File(text::relative(&self.statement.problem.source).into())]
            }
            ([], ..) => vec![Attempt::Command(command.clone())],
            (files, ..) => files.iter().cloned().map(Attempt::File).collect(),
        })
    }

    fn suite(&self) -> Result<Suite> {
        let Check { project, statement, options, .. } = self;
        if let Some(input) = &options.input {
            let case = Stored::at(input).case().context(Usage("--input".into()))?;
            return Ok(Suite::only(vec![case], None, 0));
        }
        statement.problem.warn_of_unread()?;
        let suite = Suite::new(statement, options.sources.open(project, statement)?)?;
        if suite.count(Stage::Stored) == 0 && suite.random.is_none() {
            bail!(Usage(format!("{statement} has no case to run in testdata/{statement}/")));
        }
        Ok(suite)
    }

    fn examine(&self, suite: &Suite, built: Result<Ready, CompileError>) -> Result<Checked> {
        let ready = match built {
            Ok(ready) => ready,
            Err(error) => return Ok(Checked::Refused(error)),
        };
        let judge = ready.judge(&self.statement)?;
        let mut outcome = Box::new(Outcome::of(suite, &judge)?);
        // One who sets the timeout is willing to wait for it.
        outcome.challenge(suite, &judge, self.overrides.timeout.is_some())?;
        let mut advice = match &outcome.failure {
            Some((_, failure)) => causes::find(&self.statement, &ready, failure)?,
            None => causes::notes(suite, &ready, &judge)?,
        };
        let notes = ready.built.iter().flat_map(|built| built.notes());
        advice.extend(notes.map(|note| format!("note: {note}")));
        Ok(Checked::Ran { limits: judge.limits, outcome, advice })
    }

    /// Saves the failure, and prints the command that runs that one input again.
    fn record(&self, attempt: &Attempt, failure: &Judged) -> Result<()> {
        let input = common::save(self.project, self.statement.problem, &attempt.typed(), failure)?;
        let mut words = vec!["check".into(), quoted(self.statement.name())];
        words.push(format!("--input {}", quoted(text::relative(&input))));
        words.extend(self.options.rules.flags());
        words.extend(self.options.memory.map(|megabytes| format!("--memory {megabytes}")));
        words.push(attempt.typed());
        common::repeat(words)
    }
}

/// Returns whether every program was accepted.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let (statement, overrides) =
        (project.statement(&options.problem)?, options.rules.overrides(options.memory));
    let check = Check { project, options, statement, overrides };
    let attempts = check.attempts()?;
    check.statement.warn_if_assumed();
    let suite = check.suite()?;
    progress("building");
    let build = |attempt: &Attempt| attempt.prepare(project, &check.statement, overrides);
    let mut builds = suite.prepare_during(|| parallel::map(&attempts, build));
    if let [attempt] = &attempts[..] {
        let checked = check.examine(&suite, builds.remove(0)?)?;
        print::in_full(&check, attempt, &checked)?;
        return Ok(checked.is_accepted());
    }

    let table = print::Table::start(&check, &attempts)?;
    let mut judged = Vec::new();
    for (attempt, built) in attempts.iter().zip(builds) {
        // A stray file or a missing compiler does not keep the rest of a class waiting.
        let checked = built.and_then(|built| check.examine(&suite, built));
        table.row(attempt, &checked)?;
        judged.extend(checked.ok().map(|checked| (attempt, checked)));
    }
    let accepted = judged.iter().filter(|pair| pair.1.is_accepted()).count();
    table.finish(&check, accepted, &judged)?;
    match attempts.len() - judged.len() {
        0 => Ok(accepted == attempts.len()),
        rest => bail!(Usage(format!("{} could not be judged", text::counted(rest, "file")))),
    }
}
