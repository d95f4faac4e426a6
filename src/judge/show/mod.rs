//! `cargo judge show`: draws an input, and why its answer is right.
//!
//! The solution gives the answer. A function in `pictures` then finds a witness, such as a route or
//! a packing, and draws it only if it comes to that answer.

mod case;
mod page;
mod paint;
pub(crate) mod pictures;
mod search;

pub use case::{Draw, Undrawn};
pub use page::Page;

use crate::kits;
use crate::project::{Problem, Project};
use crate::report;
use crate::run::{Ending, Limits, Stream};
use crate::statement::Statement;
use crate::trial::Trial;
use crate::usage::Usage;
use crate::verdict::Judged;
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, process};

const PATIENCE: Duration = Duration::from_secs(2);

/// Only there to stop a solution that has run away.
const SOLUTION_TIME: Duration = Duration::from_secs(60);
const SOLUTION_MEMORY: u64 = 2 << 30;

/// The largest counterexample that is drawn, and the most lines that it may add to a report.
const SMALL_BYTES: usize = 2000;
const SMALL_LINES: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id
    problem: String,
    /// The input, or `-` for stdin [default: the sample]
    file: Option<PathBuf>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statement = project.statement(&options.problem)?;
    let input = match &options.file {
        Some(file) => read(file)?,
        None => sample(&statement)?,
    };
    let limits = Limits::new(SOLUTION_TIME, SOLUTION_MEMORY);
    let run = project.build(&[statement.problem])?[0].run(&input, limits)?;
    io::stderr().write_all(&run.stderr)?;
    let mut out = anstream::stdout().lock();
    match run.ending {
        _ if run.succeeded() => {}
        // The solution has refused the input, and said why.
        Ending::Exited(status) if status.code() == Some(2) => process::exit(2),
        Ending::Flooded(Stream::Stdout) => {
            let note = "No picture: the input is too large to draw, and its answer to print.";
            return Ok(writeln!(out, "{note}")?);
        }
        _ => bail!("the solution failed: {}", Judged::by_ending(run, limits).summary()),
    }
    let [input, answer] = [&input, &run.stdout].map(|bytes| String::from_utf8_lossy(bytes));
    let Some(draw) = kits::find(&statement.problem.name).and_then(|kit| kit.draw) else {
        answer.lines().try_for_each(|line| writeln!(out, "{}", report::escaped(line)))?;
        return Ok(writeln!(out, "No picture: only the built-in problems have one.")?);
    };
    let page = Page::new(draw, &input, &answer, width(), PATIENCE);
    out.write_all(page.to_string().as_bytes())?;
    ensure!(page.undrawn().all(|why| why != Undrawn::Untrue), "the solution's answer is wrong");
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let mut input = Vec::new();
    let read = match file.to_str() {
        Some("-") => io::stdin().read_to_end(&mut input),
        _ => File::open(file).and_then(|mut file| file.read_to_end(&mut input)),
    };
    read.with_context(|| Usage(format!("cannot read {}", report::path(file))))?;
    Ok(input)
}

fn sample(statement: &Statement) -> Result<Vec<u8>> {
    statement.warn_if_assumed();
    let first = statement.stored()?.0.into_iter().next();
    let missing = || Usage(format!("{statement} has no sample: name a file, or `-` for stdin"));
    Ok(first.with_context(missing)?.input)
}

/// The picture of an input with its right answer, if there is a small one.
pub(crate) fn counterexample(problem: &Problem, trial: &Trial) -> Option<String> {
    let statement = Statement::of(problem);
    // No solution has vouched for this input, as one has in `run`.
    let mut formats = statement.others().ok()?.into_iter().chain([statement]);
    if trial.input.len() > SMALL_BYTES || !formats.any(|format| format.allows(&trial.input)) {
        return None;
    }
    let [input, answer] = [&trial.input, &trial.expected].map(|text| String::from_utf8_lossy(text));
    let page = Page::new(kits::find(&problem.name)?.draw?, &input, &answer, width(), PATIENCE);
    Some(page.to_string()).filter(|text| page.is_complete() && text.lines().count() <= SMALL_LINES)
}

/// `COLUMNS` if it is set, or the terminal's width, or 80.
fn width() -> usize {
    let set = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0);
    set.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80).into()
}
