//! The report on one program, and the table for several.

use super::attempt::Attempt;
use super::stages::{Miss, Outcome, Stage};
use super::{Check, Checked};
use crate::languages::CompileError;
use crate::report::{self, clipped, counted, escaped, megabytes, milliseconds};
use crate::run::Limits;
use crate::verdict::{Failure, Verdict};
use anstream::stdout;
use anyhow::Result;
use std::io::Write;
use unicode_width::UnicodeWidthStr;

fn heading(check: &Check, limits: Limits) -> Result<()> {
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    Ok(writeln!(stdout(), "{}, in {seconds} s and {megabytes} MB", check.statement)?)
}

/// The verdict, with the time and memory of the failing run, or else the most of any.
fn figures(outcome: &Outcome) -> (Verdict, String, String) {
    let (verdict, cpu, memory) = match &outcome.failure {
        Some((_, Failure { judged, .. })) => (judged.verdict, judged.run.cpu, judged.run.memory),
        None => (Verdict::Accepted, outcome.cpu, outcome.memory),
    };
    (verdict, milliseconds(cpu), megabytes(memory))
}

fn place(stage: Stage, failure: &Failure) -> String {
    match stage {
        Stage::Random => failure.trial.name.clone(),
        _ => format!("the {} `{}`", stage.noun(), escaped(&failure.trial.name)),
    }
}

fn challenges(check: &Check, passed: usize, missed: &[(String, Miss)]) -> Result<()> {
    let all = counted(passed + missed.len(), Stage::Challenges.noun());
    writeln!(stdout(), "--  {passed} of {all} passed. These change no verdict:")?;
    for (name, miss) in missed {
        let how = match miss {
            Miss::Timeout => "timeout".into(),
            Miss::Memory => "too much memory".into(),
            Miss::CutShort(time) => format!("stopped after {time:?}, to keep the check short"),
        };
        writeln!(stdout(), "      {name}: {how}")?;
    }
    let problem = check.statement.problem;
    let file = report::path(&problem.strong_search().unwrap_or(problem.source.clone()));
    Ok(writeln!(stdout(), "    They strain the classic search too. {file} shows a way.")?)
}

fn advice(check: &Check, attempt: &Attempt, failure: &Failure, causes: &[String]) -> Result<()> {
    causes.iter().try_for_each(|cause| writeln!(stdout(), "{cause}"))?;
    check.record(attempt, failure)
}

pub fn in_full(check: &Check, attempt: &Attempt, checked: &Checked) -> Result<()> {
    let (limits, outcome, causes) = match checked {
        Checked::Ran { limits, outcome, causes } => (limits, outcome, causes),
        Checked::Refused(CompileError(said)) => {
            let (verdict, name, said) =
                (Verdict::CompileError, attempt.name(), report::start(said));
            return Ok(writeln!(stdout(), "{verdict} {name} does not compile:\n{said}")?);
        }
    };
    heading(check, *limits)?;
    for &(stage, count) in &outcome.passed {
        if stage == Stage::Challenges && !outcome.missed.is_empty() {
            challenges(check, count, &outcome.missed)?;
        } else {
            writeln!(stdout(), "ok  {}", counted(count, stage.noun()))?;
        }
    }
    let (verdict, time, memory) = figures(outcome);
    let Some((stage, failure)) = &outcome.failure else {
        return Ok(writeln!(stdout(), "{verdict} {time}, {memory}")?);
    };
    let (place, reason) = (place(*stage, failure), &failure.judged.reason);
    writeln!(stdout(), "{verdict} {time}, {memory}, on {place}: {reason}")?;
    report::evidence(check.statement.problem, failure)?;
    advice(check, attempt, failure, causes)
}

pub struct Table {
    rows: usize,
    /// Of the first column.
    width: usize,
}

impl Table {
    pub fn start(check: &Check, attempts: &[Attempt]) -> Result<Table> {
        heading(check, check.limits(&check.statement))?;
        let width = attempts.iter().map(|attempt| attempt.name().width()).max().unwrap_or(0);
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
                let remark = match (&outcome.failure, outcome.missed.len()) {
                    (Some((stage, failure)), _) => {
                        format!("on {}: {}", place(*stage, failure), failure.judged.summary())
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
        let padding = " ".repeat(self.width - name.width());
        Ok(writeln!(stdout(), "{name}{padding}  {}", rest.trim_end())?)
    }

    /// The count of those accepted, and then the causes and the files of each failure.
    pub fn finish(
        &self,
        check: &Check,
        accepted: usize,
        all: &[(&Attempt, Checked)],
    ) -> Result<()> {
        writeln!(stdout(), "{accepted} of {} accepted", self.rows)?;
        for (attempt, checked) in all {
            if let Checked::Ran { outcome, causes, .. } = checked
                && let Some((_, failure)) = &outcome.failure
            {
                writeln!(stdout(), "\n{}", attempt.name())?;
                advice(check, attempt, failure, causes)?;
            }
        }
        Ok(())
    }
}
