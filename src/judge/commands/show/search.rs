//! `cargo judge show --search`: runs the classic search, and draws how it went.

use crate::catalog::{Case, Project, Statement};
use crate::engine::Judge;
use crate::marks::{Recording, Sources, take_trace};
use crate::problems::drawing::{Search, Trace};
use crate::process::parallel;
use crate::text::{self, Usage, grouped, progress, say};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::time::Duration;

/// The recorder stops a search sooner. This is for one that hangs between two visits.
const TIMEOUT: Duration = Duration::from_secs(10);
const MOST_CASES: usize = 5;

const HOW_TO_MARK: &str = "Add a line such as `// Visit: (row, column)` where the search takes up a state: \
    at the top of the recursive function, or just after the pop. Any expression that `{:?}` prints will do";

fn trace(judge: &Judge, input: &str) -> Result<(Trace, String)> {
    let mut judged = judge.judge(&Case::new("", input, ""))?;
    let mut trace = take_trace(&mut judged);
    trace.is_stopped |= judged.gave_up() && !judged.is_refusal() && trace.total > 0;
    ensure!(!judged.is_refusal(), Usage(text::end_of_stderr(&judged.run.stderr)));
    ensure!(judged.is_accepted() || trace.is_stopped, "the search failed: {}", judged.summary());
    Ok((trace, String::from_utf8_lossy(&judged.run.stdout).into()))
}

fn states(trace: &Trace) -> String {
    let stopped = if trace.is_stopped { ", and was stopped before the end" } else { "" };
    format!("{} state{}{stopped}", grouped(trace.total), if trace.total == 1 { "" } else { "s" })
}

pub fn run(project: &Project, statement: &Statement, input: &str) -> Result<()> {
    progress("building");
    let (sources, main) =
        (Sources::of(project, statement.problem)?, Statement::of(statement.problem));
    ensure!(sources.has_visits(), Usage(format!("{main} marks no state. {HOW_TO_MARK}")));
    let search = main.kit().and_then(|kit| kit.search);
    let estimate = sources.marks.iter().find(|mark| mark.kind() == Some("estimate"));
    let estimate = estimate.filter(|_| matches!(search, None | Some(Search::Estimated(_))));
    let builds = parallel::map([None].into_iter().chain(estimate.map(Some)), |deleted| {
        anyhow::Ok(Judge::trusting(sources.build(deleted, Recording::Draw)??, TIMEOUT))
    });
    let judges: Vec<Judge> = builds.into_iter().try_collect()?;

    progress("searching");
    let mut runs = parallel::map(&judges, |judge| trace(judge, input)).into_iter();
    let (mut drawn, mut answer) = runs.next().expect("the whole search is run")?;
    say!("Visited {}", states(&drawn))?;
    if let Some((without, _)) = runs.next().transpose()? {
        say!("Without the estimate it visits {}", states(&without))?;
    }
    let cases = main.formats()?.iter().find_map(|format| format.kit()?.cases(input));
    let cases = cases.unwrap_or_default();
    let mut case = cases.first().map_or(input, |first| first.case);
    if cases.len() > 1 {
        let alone = parallel::map(cases.iter().take(MOST_CASES), |parts| {
            trace(&judges[0], &[parts.before, parts.case, parts.after].join("\n"))
        });
        let mut alone: Vec<_> = alone.into_iter().try_collect()?;
        let hardest = alone.iter().position_max_by_key(|run| run.0.total).unwrap_or(0);
        ((drawn, answer), case) = (alone.swap_remove(hardest), cases[hardest].case);
        say!(
            "Of the {} cases, this is case {}, with {}",
            cases.len(),
            hardest + 1,
            states(&drawn)
        )?;
    }
    if drawn.total > 0 {
        say!("{}", Search::draw(search, &drawn, [case, &answer], text::width()).iter().join("\n"))?;
    }
    Ok(())
}
