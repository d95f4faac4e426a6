//! `cargo judge bench --cuts`: what each cut of a search is worth, measured by deleting it.

mod comments;
mod cut;
mod input;
mod sources;
mod table;

use crate::languages::CompileError;
use crate::progress::Progress;
use crate::project::Project;
use crate::report::{self, quoted};
use crate::run::Program;
use crate::target::Target;
use crate::verdict::{Failure, Judge, Judged, Verdict};
use anstream::stdout;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use sources::{Placed, Sources};
use std::io::Write;
use std::path::Path;
use std::thread;
use std::time::Duration;
use table::Row;

/// Short, because the best cuts all use it up.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Returns whether the program is right without each of its cuts.
pub fn run(project: &Project, target: &Target, input: Option<&Path>) -> Result<bool> {
    let statement = &target.statements(project)?[0];
    let progress = Progress::new(statement);
    progress.show("building");
    let sources = Sources::of(project, statement.problem)?;
    let cuts = sources.cuts()?;
    if cuts.is_empty() {
        drop(progress);
        writeln!(stdout(), "{statement} has no cuts marked `// Cut, KIND: reason`")?;
        return Ok(true);
    }
    let mut builds = build_all(&sources, &cuts)?;
    let unbuilt = |CompileError(said)| anyhow!("it does not build:\n{}", report::start(&said));
    let whole = target.judge(statement, builds.remove(0).map_err(unbuilt)?, TIMEOUT)?;

    progress.show("timing");
    let trial = input::choose(statement, &whole, input)?;
    let judge_of = |program: &Program| Judge { program: program.clone(), ..whole.clone() };
    let others = builds.iter().flatten().map(judge_of).collect_vec();
    let judges = std::iter::once(&whole).chain(&others).collect_vec();
    let mut runs = crate::bench::time(&judges, &trial)?.into_iter();
    let mut next_run = || runs.next().expect("every build is run");
    drop(progress);

    let with_all = next_run();
    input::expect_accepted(&trial, &with_all)?;
    let row = |((file, cut), build): (Placed, Result<_, _>)| Row {
        place: format!("{}:{}", report::path(sources.name(file)), cut.line),
        cut,
        without: build.map(|_| next_run()),
    };
    let rows = cuts.into_iter().zip(builds).map(row).collect_vec();
    let title = format!("{statement} on {}", report::escaped(&trial.name));
    table::print(&title, &rows, with_all.run.cpu, whole.limits.cpu)?;

    let false_cuts = rows.into_iter().filter(|row| !row.without.as_ref().is_ok_and(is_only_slower));
    let false_cuts = false_cuts.collect_vec();
    false_cuts.iter().try_for_each(explain)?;
    let has_passed = false_cuts.is_empty();
    if let Some(judged) = false_cuts.into_iter().find_map(|row| row.without.ok()) {
        let named = input.map(|file| format!("--input={}", quoted(file)));
        let flags = std::iter::once("--cuts".into()).chain(named).collect();
        target.record(project, statement, &Failure { trial, judged }, "bench", flags)?;
    }
    Ok(has_passed)
}

/// The whole program, and then one without each cut.
fn build_all(sources: &Sources, cuts: &[Placed]) -> Result<Vec<Result<Program, CompileError>>> {
    let deletions = std::iter::once(None).chain(cuts.iter().map(Some)).collect_vec();
    let share = deletions.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let build = |some: &[_]| some.iter().map(|&deleted| sources.build(deleted)).collect_vec();
    thread::scope(|scope| {
        let builders = deletions.chunks(share).map(|some| scope.spawn(|| build(some)));
        let builders = builders.collect_vec();
        builders.into_iter().flat_map(|builder| builder.join().expect("a build panicked")).collect()
    })
}

/// Whether it is right, or has run out of time or memory.
fn is_only_slower(judged: &Judged) -> bool {
    judged.is_accepted() || judged.gave_up() || judged.run.overflowed_stack()
}

fn explain(row: &Row) -> std::io::Result<()> {
    let (verdict, why) = match &row.without {
        Ok(judged) => (judged.verdict, judged.summary()),
        Err(CompileError(said)) => {
            (Verdict::CompileError, report::clipped(said.lines().next().unwrap_or_default()))
        }
    };
    writeln!(stdout(), "{verdict} without {}, so that is no cut: {why}", row.place)
}
