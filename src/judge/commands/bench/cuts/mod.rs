//! `cargo judge bench --cuts`: what each cut of a search is worth, measured by deleting it.

mod input;
mod table;

use crate::catalog::Project;
use crate::commands::common::Target;
use crate::engine::{Judge, Judged, Verdict};
use crate::marks::sources::{Placed, Sources};
use crate::process::Program;
use crate::process::parallel;
use crate::text::{self, progress, quoted, say};
use crate::toolchain::CompileError;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::path::Path;
use std::time::Duration;
use table::Row;

/// Short, because the best cuts all use it up.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Returns whether the program is right without each of its cuts.
pub fn run(project: &Project, target: &Target, input: Option<&Path>) -> Result<bool> {
    let statement = &target.statements(project)?[0];
    progress("building");
    let sources = Sources::of(project, statement.problem)?;
    let cuts = sources.cuts()?;
    if cuts.is_empty() {
        say!("{statement} has no cuts marked `// Cut, KIND: reason`")?;
        return Ok(true);
    }
    let builds =
        parallel::map([None].into_iter().chain(cuts.iter().map(Some)), |cut| sources.build(cut));
    let mut builds: Vec<_> = builds.into_iter().try_collect()?;
    let unbuilt = |CompileError(said)| anyhow!("it does not build:\n{}", text::start(&said));
    let whole = target.judge(statement, builds.remove(0).map_err(unbuilt)?, TIMEOUT)?;

    progress("timing");
    let case = input::choose(statement, &whole, input)?;
    let judge_of = |program: &Program| Judge { program: program.clone(), ..whole.clone() };
    let others = builds.iter().flatten().map(judge_of).collect_vec();
    let judges = std::iter::once(&whole).chain(&others).collect_vec();
    let mut runs = super::time(&judges, &case)?.into_iter();
    let mut next_run = || runs.next().expect("every build is run");

    let with_all = next_run();
    input::expect_accepted(&case, &with_all)?;
    let row = |((file, cut), build): (Placed, Result<_, _>)| Row {
        place: format!("{}:{}", text::path(sources.name(file)), cut.line),
        cut,
        without: build.map(|_| next_run()),
    };
    let rows = cuts.into_iter().zip(builds).map(row).collect_vec();
    let title = format!("{statement} on {}", text::escaped(&case.name));
    table::print(&title, &rows, with_all.run.cpu, whole.limits.cpu)?;

    let false_cuts = rows.into_iter().filter(|row| !row.without.as_ref().is_ok_and(is_only_slower));
    let false_cuts = false_cuts.collect_vec();
    false_cuts.iter().try_for_each(explain)?;
    let has_passed = false_cuts.is_empty();
    if let Some(judged) = false_cuts.into_iter().find_map(|row| row.without.ok()) {
        let named = input.map(|file| format!("--input={}", quoted(file)));
        let flags = std::iter::once("--cuts".into()).chain(named).collect();
        target.record(project, statement, &judged, "bench", flags)?;
    }
    Ok(has_passed)
}

/// Whether it is right, or has run out of time or memory.
fn is_only_slower(judged: &Judged) -> bool {
    judged.is_accepted() || judged.gave_up() || judged.run.overflowed_stack()
}

fn explain(row: &Row) -> std::io::Result<()> {
    let (verdict, why) = match &row.without {
        Ok(judged) => (judged.verdict, judged.summary()),
        Err(CompileError(said)) => {
            (Verdict::CompileError, text::clipped(&said.lines().take(2).map(str::trim).join(" ")))
        }
    };
    say!("{verdict} without {}, so that is no cut: {why}", row.place)
}
