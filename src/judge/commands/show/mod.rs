//! `cargo judge show`: draws an input with its answer.

mod search;

use super::common::PICTURE_TIME;
use crate::catalog::{Case, Project, Statement};
use crate::engine::Judge;
use crate::problems::drawing::{Page, Undrawn};
use crate::process::{Ending, Stream};
use crate::text::{self, Usage, escaped_lines, say};
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

/// Only there to stop a solution that has run away.
const SOLUTION_TIME: Duration = Duration::from_secs(60);
const MOST_INPUT: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id
    problem: String,
    /// The input, or `-` for stdin [default: the sample]
    file: Option<PathBuf>,
    /// Run the classic search, or a solution of your own, and draw the states that it visits. A
    /// comment `// Visit: EXPR` marks where it takes one up. It is stopped after a few seconds
    #[arg(long)]
    search: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statement = project.statement(&options.problem)?;
    let draw = Statement::of(statement.problem).kit().and_then(|kit| kit.draw);
    let case = match &options.file {
        Some(file) => Case::new("", read(file)?, ""),
        None => {
            statement.warn_if_assumed();
            let missing = format!("{statement} has no sample: name a file, or `-` for stdin");
            statement.sample()?.context(Usage(missing))?
        }
    };
    if options.search {
        return search::run(project, &statement, &String::from_utf8_lossy(&case.input));
    }
    // A sample's answer is stored, so its picture need not wait for a build.
    let mut answer = case.expected.clone();
    if options.file.is_some() || draw.is_none() {
        let program = project.build(&[statement.problem])?.remove(0);
        let judged = Judge::trusting(program, SOLUTION_TIME).judge(&case)?;
        let stderr = String::from_utf8_lossy(&judged.run.stderr);
        stderr.lines().for_each(|line| eprintln!("{}", text::escaped(line)));
        match judged.run.ending {
            _ if judged.is_accepted() => answer = judged.run.stdout,
            // The solution has refused the input, and said why.
            Ending::Exited(status) if status.code() == Some(2) => process::exit(2),
            Ending::Flooded(Stream::Stdout) => {
                return Ok(say!(
                    "No picture: the input is too large to draw, and its answer to print."
                )?);
            }
            _ => bail!("the solution failed: {}", judged.summary()),
        }
    }
    let [input, answer] = [&case.input, &answer].map(|bytes| String::from_utf8_lossy(bytes));
    let Some(draw) = draw else {
        return Ok(say!(
            "{}\nNo picture: only the built-in problems have one.",
            escaped_lines(&answer)
        )?);
    };
    let page = Page::new(draw, &input, &answer, text::width(), PICTURE_TIME);
    say!("{}", page.to_string().trim_end())?;
    ensure!(page.undrawn().all(|why| why != Undrawn::Untrue), "the solution's answer is wrong");
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let (mut input, name) = (Vec::new(), text::path(file));
    let read = match file.to_str() {
        Some("-") => io::stdin().take(MOST_INPUT + 1).read_to_end(&mut input),
        _ => File::open(file).and_then(|file| file.take(MOST_INPUT + 1).read_to_end(&mut input)),
    };
    let size = read.with_context(|| Usage(format!("cannot read {name}")))?;
    ensure!(
        size as u64 <= MOST_INPUT,
        Usage(format!("the input is over {} MiB", MOST_INPUT >> 20))
    );
    Ok(input)
}
