//! `cargo judge`: bundles a solution for an online judge, and judges programs locally.

use anyhow::Result;
use clap::{Parser, Subcommand};
use judge::project::Project;
use judge::target::Target;
use judge::usage::Usage;
use judge::{bench, bundle, list, process, stress, test};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

/// Bundles a solution for an online judge, and judges programs locally.
///
/// Exit codes: 0 fine, 1 a failed check, 2 wrong usage.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
enum Cli {
    /// Print the problems
    List,
    /// Print a solution as one file that needs no crates
    Bundle(bundle::Options),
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

/// Returns whether every check passed.
fn run(cli: Cli) -> Result<bool> {
    match cli {
        Cli::List => list::run(&Project::open()?).map(|()| true),
        Cli::Bundle(options) => bundle::run(&Project::open()?, &options).map(|()| true),
        Cli::Test(target) => test::run(&Project::open()?, &target),
        Cli::Stress { target, options } => stress::run(&Project::open()?, &target, &options),
        Cli::Bench(target) => bench::run(&Project::open()?, &target),
        Cli::Internal(Internal::PeakMemory { program }) => process::print_peak_memory(&program),
    }
}

fn main() -> ExitCode {
    judge::run::start();
    let cli = Cli::parse();
    let only_prints = matches!(cli, Cli::List | Cli::Bundle(_));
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
