//! `cargo judge test`: the cases in `testdata/`.

use crate::project::Project;
use crate::report::{escaped, milliseconds};
use crate::statement::Statement;
use crate::target::Target;
use crate::trial::Trial;
use crate::verdict::Failure;
use anstream::stdout;
use anyhow::Result;
use itertools::Itertools;
use std::io::Write;

#[derive(clap::Args)]
#[command(mut_arg("classic", |classic| classic.conflicts_with("command")))]
pub struct Options {
    #[command(flatten)]
    target: Target,
}

#[derive(Default)]
struct Tally<'a> {
    passed: usize,
    failed: usize,
    /// The cases on which the classic search gave up, as it may.
    excused: usize,
    left_out: Vec<Trial>,
    untested_problems: usize,
    first_failure: Option<(&'a Statement<'a>, Failure)>,
}

pub fn run(project: &Project, Options { target }: &Options) -> Result<bool> {
    let statements = target.statements(project)?;
    let mut tally = Tally::default();
    for (statement, program) in statements.iter().zip(target.programs(project, &statements)?) {
        let Some(program) = program else {
            tally.untested_problems += 1;
            continue;
        };
        let (problem, name) = (statement.problem, &statement.problem.name);
        let judge = target.judge(statement, program, statement.time_limit())?;
        // Our solution reads every format, unless one judge's was asked for.
        let (trials, left_out) = if target.command.is_empty() && statement.is_main() {
            (Trial::all_stored(problem)?, Vec::new())
        } else {
            statement.stored()?
        };
        tally.left_out.extend(left_out);
        if trials.is_empty() {
            writeln!(stdout(), "{statement} has no case to run in testdata/{name}/")?;
            tally.untested_problems += 1;
        }
        for trial in trials {
            let judged = judge.judge(&trial)?;
            let is_beyond = judged.gave_up() && problem.is_beyond_classic(&trial.name);
            let is_excused = is_beyond && target.is_classic(statement);
            let verdict = if is_excused { "-- ".into() } else { judged.verdict.to_string() };
            let note = if is_beyond { " (this case is beyond the classic search)" } else { "" };
            let (time, case) = (milliseconds(judged.run.cpu), escaped(&trial.name));
            let line = format!("{verdict} {time:>9}  {name}/{case}  {}{note}", judged.summary());
            writeln!(stdout(), "{}", line.trim_end())?;
            if judged.is_accepted() {
                tally.passed += 1;
            } else if is_excused {
                tally.excused += 1;
            } else {
                tally.failed += 1;
                tally.first_failure.get_or_insert((statement, Failure { trial, judged }));
            }
        }
    }
    tally.print()?;
    if let Some((statement, failure)) = &tally.first_failure {
        let (name, case) = (&statement.problem.name, escaped(&failure.trial.name));
        writeln!(stdout(), "The first failure is {name}/{case}.")?;
        target.record(project, statement, failure, "test", Vec::new())?;
    }
    Ok(tally.failed + tally.untested_problems == 0)
}

impl Tally<'_> {
    fn print(&self) -> Result<()> {
        writeln!(stdout(), "{} of {} passed", self.passed, self.passed + self.failed)?;
        if self.excused > 0 {
            writeln!(stdout(), "{} not counted, as beyond the classic search", self.excused)?;
        }
        if !self.left_out.is_empty() {
            let names = self.left_out.iter().map(|trial| escaped(&trial.name)).join(", ");
            let why = "in another format or beyond the statement";
            writeln!(stdout(), "{} left out, {why}: {names}", self.left_out.len())?;
        }
        Ok(())
    }
}
