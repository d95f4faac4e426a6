//! The report on one program, and the table for several.

use super::{Check, Checked};
use crate::commands::common;
use crate::engine::{Attempt, Judged, Outcome, Stage, Verdict};
use crate::problems::KITS;
use crate::process::Limits;
use crate::text::{self, counted, escaped, megabytes, milliseconds, say};
use anyhow::Result;
use textwrap::core::display_width;

fn within(limits: Limits) -> String {
    format!("in {} s and {} MB", limits.cpu.as_secs_f64(), limits.memory >> 20)
}

fn heading(check: &Check, limits: Limits) -> Result<()> {
    let is_set = check.overrides.timeout.is_some() && check.overrides.megabytes.is_some();
    let note = if is_set || check.statement.are_limits_known() { "" } else { " (assumed limits)" };
    Ok(say!("{}, {}{note}", check.statement, within(limits))?)
}

/// The verdict, with the time and memory of the failing run, or else the most of any.
fn figures(outcome: &Outcome) -> (Verdict, String, String) {
    let (verdict, cpu, memory) = match &outcome.failure {
        Some((_, judged)) => (judged.verdict, judged.run.cpu, judged.run.memory),
        None => (Verdict::Accepted, outcome.cpu, outcome.memory),
    };
    (verdict, milliseconds(cpu), megabytes(memory))
}

fn place(stage: Stage, failure: &Judged) -> String {
    match stage {
        Stage::Random => failure.case.name.clone(),
        _ => format!("the {} `{}`", stage.noun(), escaped(&failure.case.name)),
    }
}

fn challenges(check: &Check, count: usize, missed: usize) -> Result<()> {
    let passed = format!("{} of {} passed", count - missed, counted(count, "challenge"));
    let strong = check.statement.problem.strong_search();
    let way = strong.map_or(String::new(), |file| format!("; {} shows a way", text::path(&file)));
    Ok(say!("--  {passed}. Missing one changes no verdict{way}")?)
}

/// Where our solution is, and which problem of the course comes next.
fn onwards(Check { statement, options, .. }: &Check) -> Result<()> {
    let problem = statement.problem;
    let mut course = KITS.iter().map(|pair| pair.0).skip_while(|name| *name != problem.name);
    if course.next().is_none() || options.input.is_some() {
        return Ok(());
    }
    let classic = problem.strong_search().map(|strong| strong.with_file_name("classic.rs"));
    let ours = text::path(classic.as_ref().unwrap_or(&problem.source));
    let next = course.next().map(|name| format!("Next: cargo judge task {name}"));
    Ok(say!("Our solution is {ours}. {}", next.as_deref().unwrap_or("That was the last problem."))?)
}

pub fn in_full(check: &Check, attempt: &Attempt, checked: &Checked) -> Result<()> {
    let (limits, outcome, advice) = match checked {
        Checked::Ran { limits, outcome, advice } => (limits, outcome, advice),
        Checked::Refused(error) => {
            heading(check, check.overrides.limits(&check.statement))?;
            return common::refusal(attempt, error);
        }
    };
    heading(check, *limits)?;
    let is_missed = |stage: Stage| stage == Stage::Challenges && outcome.missed > 0;
    for &(stage, count) in outcome.passed.iter().filter(|pair| !is_missed(pair.0)) {
        say!("ok  {}", counted(count, stage.noun()))?;
    }
    let (verdict, time, memory) = figures(outcome);
    let Some((stage, failure)) = &outcome.failure else {
        say!("{verdict} {time}, {memory}")?;
        let mut missed = outcome.passed.iter().filter(|pair| is_missed(pair.0));
        missed.try_for_each(|pair| challenges(check, pair.1, outcome.missed))?;
        advice.iter().try_for_each(|line| say!("{line}"))?;
        return onwards(check);
    };
    say!("{verdict} {time}, {memory}, on {}: {}", place(*stage, failure), failure.reason)?;
    common::evidence(check.statement.problem, failure)?;
    advice.iter().try_for_each(|line| say!("{line}"))?;
    check.record(attempt, failure)
}

pub struct Table {
    rows: usize,
    /// Those of the heading.
    limits: Limits,
    /// Of the first column.
    width: usize,
}

impl Table {
    pub fn start(check: &Check, attempts: &[Attempt]) -> Result<Table> {
        let limits = check.overrides.limits(&check.statement);
        heading(check, limits)?;
        let width =
            attempts.iter().map(|attempt| display_width(&attempt.name())).max().unwrap_or(0);
        Ok(Table { rows: attempts.len(), limits, width })
    }

    pub fn row(&self, attempt: &Attempt, checked: &Result<Checked>) -> Result<()> {
        let rest = match checked {
            Err(error) => format!("--  not judged: {}", escaped(&format!("{error:#}"))),
            Ok(Checked::Refused(error)) => {
                format!("{} {:21}{}", Verdict::CompileError, "", error.summary())
            }
            Ok(Checked::Ran { outcome, limits, .. }) => {
                let (verdict, time, memory) = figures(outcome);
                let remark = match (&outcome.failure, outcome.missed) {
                    (Some((stage, failure)), _) => {
                        format!("on {}: {}", place(*stage, failure), failure.summary())
                    }
                    (None, 0) => String::new(),
                    (None, missed) => {
                        format!("too slow or too large on {}", counted(missed, "challenge"))
                    }
                };
                let own =
                    (limits.cpu != self.limits.cpu).then(|| format!("({}) ", within(*limits)));
                format!("{verdict} {time:>9} {memory:>9}  {}{remark}", own.unwrap_or_default())
            }
        };
        let name = attempt.name();
        let padding = " ".repeat(self.width - display_width(&name));
        Ok(say!("{name}{padding}  {}", rest.trim_end())?)
    }

    /// The count of those accepted, and then each one's notes, or its causes and files.
    pub fn finish(
        &self,
        check: &Check,
        accepted: usize,
        all: &[(&Attempt, Checked)],
    ) -> Result<()> {
        say!("{accepted} of {} accepted", self.rows)?;
        for (attempt, checked) in all {
            if let Checked::Ran { outcome, advice, .. } = checked
                && (outcome.failure.is_some() || !advice.is_empty())
            {
                say!("\n{}", attempt.name())?;
                advice.iter().try_for_each(|line| say!("{line}"))?;
                outcome.failure.iter().try_for_each(|pair| check.record(attempt, &pair.1))?;
            }
        }
        Ok(())
    }
}
