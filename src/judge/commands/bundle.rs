//! `cargo judge bundle`: one file to paste, tried on the samples.

use crate::catalog::{Problem, Project, Statement};
use crate::engine::{Judge, Referee};
use crate::paste::{Bundle, Variant};
use crate::text::escaped;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

const SOURCE_LIMITS: [(usize, &str); 3] = [
    (50_000, "Luogu and SPOJ (50 KB, by a third party's report)"),
    (64_000, "Codeforces (64 KB, by a third party's report)"),
    (128 << 10, "Hydro sites (128 KiB by default)"),
];

#[derive(clap::Args)]
#[command(after_help = "\
The file holds one search, and stand-ins for what it uses of proconio, itertools and rustc-hash.
They give the crates' results, but the order of a hash map is not promised to match.
The file is compiled and run on the problem's sample* cases before it is written.")]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id
    problem: String,
    /// Write to FILE instead of stdout. What it held is kept in FILE.N.bak, and a file of the
    /// checkout is never overwritten
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take the classic search instead of the strong one
    #[arg(long)]
    classic: bool,
    /// Inline only our library, for a judge such as AtCoder that has the crates. Its versions may
    /// be older than ours, and lack what the solution or the library uses
    #[arg(long)]
    keep_crates: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let problem = project.problem(&options.problem)?;
    let search = if options.classic { Variant::Classic } else { Variant::Strong };
    let bundle = Bundle::of(project, problem, search, options.keep_crates)?;
    try_samples(project, problem, &bundle, options.classic)?;
    warn_of_judges(&bundle, options)?;
    match &options.output {
        Some(file) => project.write(file, bundle.text.as_bytes())?,
        None => stdout().write_all(bundle.text.as_bytes())?,
    }
    eprintln!("{}: {} bytes", problem.name, bundle.text.len());
    Ok(())
}

/// Fails if the bundle behaves otherwise than its source on a sample.
fn try_samples(project: &Project, problem: &Problem, bundle: &Bundle, classic: bool) -> Result<()> {
    let referee = Referee::of(&Statement::of(problem), None)?;
    let judge = Judge { referee, ..Judge::trusting(bundle.build()?, TIMEOUT) };
    let samples = problem.cases()?.into_iter().filter(|case| case.name.starts_with("sample"));
    for judged in judge.runs(samples, |stored| Some(problem.case(&stored))) {
        let Some(judged) = Some(judged?).filter(|it| !it.is_accepted()) else { continue };
        let program = project.build(problem)?;
        let program = program.with_arguments(classic.then_some("--classic"));
        let (name, why) = (escaped(&judged.case.name), judged.reason);
        if (Judge { program, ..judge.clone() }).judge(&judged.case)?.is_accepted() {
            bail!("the bundle fails {name}, which the unbundled program passes: {why}");
        }
        eprintln!("warning: it fails {name}, as the unbundled program does: {why}");
    }
    Ok(())
}

fn warn_of_judges(bundle: &Bundle, options: &Options) -> Result<()> {
    // A judge that has crates builds with cargo, in a later edition than 2015.
    for edition in &["2015", "2018", "2021"][usize::from(options.keep_crates)..] {
        // What builds in one edition and in 2024 is taken to build in those between.
        let Some(error) = bundle.error_in(edition)? else { break };
        eprintln!("warning: a judge on edition {edition} will refuse it: {}", escaped(&error));
    }
    let passed = SOURCE_LIMITS.iter().filter(|(most, _)| bundle.text.len() > *most);
    let judges = passed.map(|(_, judges)| judges).join(", ");
    if !judges.is_empty() {
        eprintln!("warning: it is over the source limit of {judges}");
    }
    Ok(())
}
