//! The report on one program, and the table for several.

use super::{Check, Checked};
use crate::commands::common;
use crate::engine::{Attempt, Judged, Outcome, Stage, Verdict};
use crate::process::Limits;
use crate::text::{self, clipped, counted, escaped, megabytes, milliseconds, say};
use crate::toolchain::CompileError;
use anyhow::Result;
use textwrap::core::display_width;

fn heading(check: &Check, limits: Limits) -> Result<()> {
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    let is_set = check.overrides.timeout.is_some() && check.overrides.megabytes.is_some();
    let note = if is_set || check.statement.are_limits_known() { "" } else { " (assumed limits)" };
    Ok(say!("{}, in {seconds} s and {megabytes} MB{note}", check.statement)?)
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

pub fn in_full(check: &Check, attempt: &Attempt, checked: &Checked) -> Result<()> {
    let (limits, outcome, advice) = match checked {
        Checked::Ran { limits, outcome, advice } => (limits, outcome, advice),
        Checked::Refused(error) => return common::refusal(attempt, error),
    };
    heading(check, *limits)?;
    let is_missed = |stage: Stage| stage == Stage::Challenges && outcome.missed > 0;
    for &(stage, count) in outcome.passed.iter().filter(|pair| !is_missed(pair.0)) {
        say!("ok  {}", counted(count, stage.noun()))?;
    }
    let (verdict, time, memory) = figures(outcome);
    let Some((stage, failure)) = &outcome.failure else {
        say!("{verdict} {time}, {memory}")?;
        let missed = outcome.passed.iter().filter(|pair| is_missed(pair.0));
        return missed.into_iter().try_for_each(|pair| challenges(check, pair.1, outcome.missed));
    };
    say!("{verdict} {time}, {memory}, on {}: {}", place(*stage, failure), failure.reason)?;
    common::evidence(check.statement.problem, failure)?;
    advice.iter().try_for_each(|line| say!("{line}"))?;
    check.record(attempt, failure)
}

pub struct Table {
    rows: usize,
    /// Of the first column.
    width: usize,
}

impl Table {
    pub fn start(check: &Check, attempts: &[Attempt]) -> Result<Table> {
        heading(check, check.overrides.limits(&check.statement))?;
        let width =
            attempts.iter().map(|attempt| display_width(&attempt.name())).max().unwrap_or(0);
        Ok(Table { rows: attempts.len(), width })
    }

    pub fn row(&self, attempt: &Attempt, checked: &Result<Checked>) -> Result<()> {
        let rest = match checked {
            Err(error) => format!("--  not judged: {}", escaped(&format!("{error:#}"))),
            Ok(Checked::Refused(CompileError(said))) => {
                let line = said.lines().find(|line| line.to_lowercase().contains("error"));
                let line = clipped(line.or(said.lines().next()).unwrap_or(""));
                format!("{} {:21}{line}", Verdict::CompileError, "")
            }
            Ok(Checked::Ran { outcome, .. }) => {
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
                format!("{verdict} {time:>9} {memory:>9}  {remark}")
            }
        };
        let name = attempt.name();
        let padding = " ".repeat(self.width - display_width(&name));
        Ok(say!("{name}{padding}  {}", rest.trim_end())?)
    }

    /// The count of those accepted, and then the causes and the files of each failure.
    pub fn finish(
        &self,
        check: &Check,
        accepted: usize,
        all: &[(&Attempt, Checked)],
    ) -> Result<()> {
        say!("{accepted} of {} accepted", self.rows)?;
        for (attempt, checked) in all {
            if let Checked::Ran { outcome, advice, .. } = checked
                && let Some((_, failure)) = &outcome.failure
            {
                say!("\n{}", attempt.name())?;
                advice.iter().try_for_each(|line| say!("{line}"))?;
                check.record(attempt, failure)?;
            }
        }
        Ok(())
    }
}
