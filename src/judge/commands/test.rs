//! `cargo judge test`: the cases in `testdata/`.

use crate::catalog::Project;
use crate::commands::common::Target;
use crate::engine::is_contrived;
use crate::text::{escaped, milliseconds, say};
use anyhow::Result;

#[derive(clap::Args)]
#[command(mut_arg("classic", |classic| classic.conflicts_with("yours")))]
pub struct Options {
    #[command(flatten)]
    target: Target,
}

pub fn run(project: &Project, Options { target }: &Options) -> Result<bool> {
    let statements = target.statements(project)?;
    let (mut passed, mut failed, mut excused, mut untested) = (0, 0, 0, 0);
    let (mut first_failure, mut left_out) = (None, Vec::new());
    for (statement, program) in statements.iter().zip(target.programs(project, &statements)?) {
        let Some(program) = program else {
            untested += 1;
            continue;
        };
        let (problem, name) = (statement.problem, &statement.problem.name);
        let judge = target.judge(statement, program, statement.time_limit())?;
        problem.warn_of_unread()?;
        // Our solution reads every format, unless one judge's was asked for.
        let (cases, others) = match target.attempt() {
            None if statement.is_main() => (problem.all_stored()?, Vec::new()),
            _ => statement.stored()?,
        };
        left_out.extend(others.iter().map(|case| escaped(&case.name)));
        if cases.is_empty() {
            say!("{statement} has no case to run in testdata/{name}/")?;
            untested += 1;
        }
        for judged in judge.on(cases) {
            let judged = judged?;
            let is_beyond = judged.gave_up() && problem.is_beyond_classic(&judged.case.name);
            let is_yours = target.attempt().is_some() && !judged.is_accepted();
            let rarity = statement.rarity(&judged.case.input).filter(|_| is_yours);
            let is_spared =
                is_yours && judged.is_spent() && is_contrived(statement, &judged.case.name);
            let is_excused =
                is_beyond && target.is_classic(statement) || rarity.is_some() || is_spared;
            let judged = if is_excused { judged } else { judge.confirmed(judged)? };
            let verdict = if is_excused { "-- ".into() } else { judged.verdict.to_string() };
            let note = match rarity {
                Some(rarity) => format!(" (real data never has {rarity})"),
                None if is_beyond => " (this case is beyond the classic search)".into(),
                None if is_spared => " (real data is not known to be as hard)".into(),
                None => String::new(),
            };
            let (time, case) = (milliseconds(judged.run.cpu), escaped(&judged.case.name));
            let line = format!("{verdict} {time:>9}  {name}/{case}  {}{note}", judged.summary());
            say!("{}", line.trim_end())?;
            match judged.is_accepted() {
                true => passed += 1,
                false if is_excused => excused += 1,
                false => {
                    failed += 1;
                    first_failure.get_or_insert((statement, judged));
                }
            }
        }
    }
    say!("{passed} of {} passed", passed + failed)?;
    if excused > 0 {
        say!("{excused} not counted, as beyond the classic search or real data")?;
    }
    if !left_out.is_empty() {
        let why = "in another format or beyond the statement";
        say!("{} left out, {why}: {}", left_out.len(), left_out.join(", "))?;
    }
    if let Some((statement, failure)) = &first_failure {
        say!("The first failure is {}/{}.", statement.problem.name, escaped(&failure.case.name))?;
        target.record(project, statement, failure, "test", Vec::new())?;
    }
    Ok(failed + untested == 0)
}
