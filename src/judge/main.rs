//! `cargo judge`: bundles a solution for an online judge, and judges programs locally.

// Only the solutions and the library have to build on old compilers.
#![allow(clippy::incompatible_msrv)]

mod bench;
mod bundle;
mod cases;
mod kits;
mod process;
mod project;
mod shrink;
mod stress;
mod test;
mod verdict;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use process::Program;
use project::{Problem, Project};
use std::ffi::OsString;
use std::io::{ErrorKind, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Bundles a solution for an online judge, and judges programs locally.
///
/// Exit codes: 0 fine, 1 a failed check, 2 wrong usage.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
enum Cli {
    /// Print the problems
    List,
    /// Print a solution as one file that needs no crates
    Bundle {
        problem: String,
        /// Write to FILE instead of stdout
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Run the cases in testdata/ (default timeout: the problem's time limit)
    Test(Target),
    /// Look for a small input on which the program and an oracle differ (default timeout: 5)
    Stress {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        options: stress::Options,
    },
    /// Time the heaviest inputs, and COMMAND against our solution (default timeout: 10)
    Bench(Target),
    #[command(hide = true, subcommand)]
    Internal(Internal),
}

#[derive(Subcommand)]
enum Internal {
    /// Run a program, and print its peak memory in bytes
    PeakMemory { program: PathBuf },
}

#[derive(Args)]
struct Target {
    /// One problem, or else all of them
    problem: Option<String>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Your own program, in any language, instead of our solution
    #[arg(last = true, requires = "problem")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

impl Target {
    fn problems<'a>(&self, project: &'a Project) -> Result<Vec<&'a Problem>> {
        match &self.problem {
            Some(name) => Ok(vec![project.problem(name)?]),
            None => Ok(project.problems.iter().collect()),
        }
    }

    /// Each problem, with the program to judge on it.
    fn programs<'a>(&self, project: &'a Project) -> Result<Vec<(&'a Problem, Program)>> {
        let problems = self.problems(project)?;
        let programs = match Program::new(&self.command) {
            Some(program) => vec![program],
            None => project.build(&problems)?,
        };
        Ok(problems.into_iter().zip(programs).collect())
    }
}

/// An error that is the caller's to fix, and no verdict on a program.
#[derive(Debug)]
struct Usage(String);

impl std::fmt::Display for Usage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn list(project: &Project) -> Result<()> {
    for problem in &project.problems {
        let [title, technique, judges] = problem.header()?;
        let line = format!("{:20} {technique:21} {title}", problem.name);
        writeln!(stdout(), "{}", [line.trim_end(), &judges].join(": ").trim_end_matches(": "))?;
    }
    Ok(())
}

fn bundle(project: &Project, problem: &str, output: Option<PathBuf>) -> Result<()> {
    let text = bundle::bundle(project, project.problem(problem)?)?;
    match output {
        Some(path) => std::fs::write(&path, &text)
            .with_context(|| Usage(format!("cannot write {}", path.display())))?,
        None => stdout().write_all(text.as_bytes())?,
    }
    eprintln!("{problem}: {} bytes", text.len());
    Ok(())
}

/// Returns whether every check passed.
fn run(cli: Cli) -> Result<bool> {
    match cli {
        Cli::List => list(&Project::open()?).map(|()| true),
        Cli::Bundle { problem, output } => {
            bundle(&Project::open()?, &problem, output).map(|()| true)
        }
        Cli::Test(target) => test::run(&Project::open()?, &target),
        Cli::Stress { target, options } => stress::run(&Project::open()?, &target, &options),
        Cli::Bench(target) => bench::run(&Project::open()?, &target),
        Cli::Internal(Internal::PeakMemory { program }) => process::print_peak_memory(&program),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let only_prints = matches!(cli, Cli::List | Cli::Bundle { .. });
    match run(cli) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let kind = error.downcast_ref().map(std::io::Error::kind);
            if kind == Some(ErrorKind::BrokenPipe) {
                // A check that was cut short has not passed.
                return ExitCode::from(u8::from(!only_prints));
            }
            eprintln!("error: {error:#}");
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}
