//! Each command's arguments and printing. None uses another: what they share is in `common`.

pub mod bench;
pub mod bundle;
pub mod check;
mod common;
mod export;
pub mod list;
pub mod new;
pub mod show;
pub mod stress;
mod task;
pub mod test;

use crate::catalog::Project;
use crate::text::{Locale, Usage, escaped_lines, progress};
use anyhow::Result;
use clap::Parser;
use std::io::ErrorKind;
use std::process::ExitCode;

/// Bundles a solution for an online judge, and judges programs locally.
///
/// A PROBLEM is a binary's name, a Chinese title or a judge's id, in any letter case.
///
/// Blanks at the end of a line do not count, and where several answers are right a checker decides.
/// A run is stopped after 32 MiB of output and, in test, stress and bench, 2 GiB of memory.
///
/// Exit codes: 0 fine, 1 a failed check, 2 wrong usage.
#[derive(Parser)]
#[command(bin_name = "cargo judge", max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// English or Chinese [default: as the locale]
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the problems
    List,
    /// Print a problem's task or a hint, or start a file for your program
    ///
    /// The task gives nothing away. It comes from testdata/NAME/task.en.md or task.zh.md, and the
    /// hints from a numbered list in hints.en.md or hints.zh.md. A problem of your own may have them too.
    Task(task::Options),
    /// Give your program the verdict that a real judge would, and show why
    ///
    /// It stops at the first failure of four stages: the stored cases, small random inputs, inputs
    /// of full size, and challenges. A challenge strains the classic search too, so a timeout or too
    /// much memory there leaves the verdict AC.
    ///
    /// The verdicts are AC (accepted), WA (wrong answer), TLE (time limit exceeded), MLE (memory
    /// limit exceeded), RE (runtime error) and CE (compile error). The limits are the statement's,
    /// and Java gets twice both, except on Luogu. After a TLE it names the cut that seems to be
    /// missing. A failure is saved in target/failures/.
    Check(check::Options),
    /// Draw an input with its answer or, with --search, how the search gets there
    ///
    /// The picture fits the terminal, or COLUMNS if that is set. Piped, or with NO_COLOR, it has no
    /// colour. Of many cases it draws the first five.
    Show(show::Options),
    /// Print a solution as one file that needs no crates
    Bundle(bundle::Options),
    /// Start a problem of your own: src/bin/NAME.rs and an empty sample
    New(new::Options),
    /// Run the cases in testdata/ (default timeout: the problem's time limit)
    Test(test::Options),
    /// Look for a small input on which the program and an oracle differ (default timeout: 5)
    Stress(stress::Options),
    /// Time the heaviest inputs, such as the cases named heavy*, and your program against our solution
    /// (default timeout: 10)
    ///
    /// A row has the median CPU time of up to 21 runs, and that run's peak memory. Yours fails if
    /// it is over the statement's time limit.
    Bench(bench::Options),
    /// Pack problems for a school's own judge: Hydro, or one that reads ICPC packages
    Export(export::Options),
}

/// Returns whether every check passed.
fn run(command: Command) -> Result<bool> {
    let project = &Project::open()?;
    match command {
        Command::List => list::run(project).map(|()| true),
        Command::Task(options) => task::run(project, &options).map(|()| true),
        Command::Check(options) => check::run(project, &options),
        Command::Show(options) => show::run(project, &options).map(|()| true),
        Command::Bundle(options) => bundle::run(project, &options).map(|()| true),
        Command::New(options) => new::run(project, &options).map(|()| true),
        Command::Test(options) => test::run(project, &options),
        Command::Stress(options) => stress::run(project, &options),
        Command::Bench(options) => bench::run(project, &options),
        Command::Export(options) => export::run(project, &options).map(|()| true),
    }
}

/// `cargo judge`.
pub fn main() -> ExitCode {
    crate::process::start();
    let Cli { command, lang } = Cli::parse();
    Locale::ALL
        .into_iter()
        .filter(|it| lang.as_deref() == Some(it.code()))
        .for_each(Locale::choose);
    let only_prints =
        matches!(command, Command::List | Command::Task(_) | Command::Show(_) | Command::Bundle(_));
    let outcome = run(command);
    progress("");
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let kind = error.downcast_ref().map(std::io::Error::kind);
            if kind == Some(ErrorKind::BrokenPipe) {
                // A check that was cut short has not passed.
                return ExitCode::from(u8::from(!only_prints));
            }
            eprintln!("error: {}", escaped_lines(&format!("{error:#}")));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}
