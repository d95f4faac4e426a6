//! The report on one program, and the table for several.

use super::{Check, Report};
use crate::commands::common;
use crate::engine::{Attempt, Judged, Outcome, Stage, Verdict};
use crate::problems::KITS;
use crate::process::Limits;
use crate::text::{self, Locale, Words, escaped, megabytes, milliseconds, say, tr};
use crate::toolchain::Language;
use anyhow::Result;
use std::path::Path;
use textwrap::core::display_width;

fn within(limits: Limits) -> String {
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    tr!("in {seconds} s and {megabytes} MB", "限时 {seconds} 秒，内存 {megabytes} MB")
}

fn heading(check: &Check, limits: Limits) -> Result<()> {
    let is_set = check.overrides.timeout.is_some() && check.overrides.megabytes.is_some();
    let is_known = is_set || check.statement.are_limits_known();
    let note =
        if is_known { "" } else { Words(" (assumed limits)", "（限制为假定值）").get() };
    Ok(say!("{}{}{}{note}", check.statement, Words(", ", "，"), within(limits))?)
}

/// The verdict, with the time and memory of the failing run, or else the most of any.
fn figures(outcome: &Outcome) -> (Verdict, String, String) {
    let (verdict, cpu, memory) = match &outcome.failure {
        Some((_, judged)) => (judged.verdict, judged.run.cpu, judged.run.memory),
        None => (Verdict::Accepted, outcome.cpu, outcome.memory),
    };
    (verdict, milliseconds(cpu), megabytes(memory))
}

/// The input that it failed on, and `why`.
fn place(stage: Stage, failure: &Judged, why: &str) -> String {
    let (noun, name) = (stage.noun(), escaped(&failure.case.name));
    match stage {
        Stage::Random => tr!("on a {noun}: {why}", "出错的是一个{noun}：{why}"),
        _ => tr!("on the {noun} `{name}`: {why}", "出错的是{noun} `{name}`：{why}"),
    }
}

fn challenges(check: &Check, count: usize, outcome: &Outcome) -> Result<()> {
    let (passed, untried) = (count - outcome.missed - outcome.untried, outcome.untried);
    let tried = Stage::Challenges.counted(count - untried);
    let mut line = tr!("{passed} of {tried} passed", "{tried}通过了 {passed} 个");
    if untried > 0 {
        let seconds = check.statement.time_limit().as_secs_f64();
        line += &tr!(
            ", and {untried} more not tried (--timeout {seconds} tries all)",
            "，另有 {untried} 个未测（加上 --timeout {seconds} 可全部测试）"
        );
    }
    line += &tr!(". Missing one changes no verdict", "。挑战不影响评测结果");
    let strong = check.project.checkout().ok().and(check.statement.problem.strong_search());
    if let Some(file) = strong {
        line += &tr!("; {} shows a way", "；解法见 {}", text::path(&file));
    }
    Ok(say!("--  {line}")?)
}

/// Where our solution is, in the language that was checked, and which problem comes next.
fn onwards(Check { project, statement, options, .. }: &Check, attempt: &Attempt) -> Result<()> {
    let problem = statement.problem;
    let mut course = KITS.iter().map(|pair| pair.0).skip_while(|name| *name != problem.name);
    if course.next().is_none() || options.input.is_some() {
        return Ok(());
    }
    let task = |words: &str| format!("{} task {words}{}", text::program(), text::language_flag());
    // We have only these two languages. For any other, the course's own order decides.
    let is_rust = match attempt.language() {
        Some(Language::C | Language::Cpp) => false,
        Some(Language::Rust) => true,
        _ => Locale::current() == Locale::En,
    };
    let classic = problem.strong_search().map(|strong| strong.with_file_name("classic.rs"));
    let file = project.checkout().map(|_| match is_rust {
        true => classic.unwrap_or(problem.source.clone()),
        false => problem.data.join("std.cpp"),
    });
    let ours = match file {
        Ok(file) => tr!("Our solution is {}. ", "参考程序见 {}。", text::path(&file)),
        Err(_) => {
            let command = task(&format!("{} --solution", problem.name));
            tr!("Our solution in C++: {command}\n", "查看 C++ 参考程序：{command}\n")
        }
    };
    let next = match course.next() {
        Some(name) => tr!("Next: {}", "下一题：{}", task(name)),
        None => tr!("That was the last problem.", "这是最后一题。"),
    };
    Ok(say!("{ours}{next}")?)
}

pub fn in_full(check: &Check, attempt: &Attempt, report: &Report) -> Result<()> {
    let (limits, outcome, advice) = match report {
        Report::Ran { limits, outcome, advice } => (limits, outcome, advice),
        Report::Unbuilt(error) => {
            heading(check, check.overrides.limits(&check.statement, None))?;
            return common::compile_error(attempt, error);
        }
    };
    heading(check, *limits)?;
    let is_missed = |stage: Stage| stage == Stage::Challenges && outcome.missed > 0;
    for &(stage, count) in outcome.passed.iter().filter(|pair| !is_missed(pair.0)) {
        say!("ok  {}", stage.counted(count))?;
    }
    let (verdict, time, memory) = figures(outcome);
    let comma = Words(", ", "，");
    let Some((stage, failure)) = &outcome.failure else {
        say!("{verdict} {}{time}{comma}{memory}", verdict.gloss())?;
        let mut missed = outcome.passed.iter().filter(|pair| is_missed(pair.0));
        missed.try_for_each(|pair| challenges(check, pair.1, outcome))?;
        advice.iter().try_for_each(|line| say!("{line}"))?;
        return onwards(check, attempt);
    };
    let place = place(*stage, failure, &failure.reason);
    say!("{verdict} {}{time}{comma}{memory}{comma}{place}", verdict.gloss())?;
    common::evidence(check.statement.problem, failure)?;
    advice.iter().try_for_each(|line| say!("{line}"))?;
    check.record(attempt, failure)
}

/// The table in which several attempts get a row each.
pub struct Results<'a> {
    /// The names leave out this folder, in which all the files are.
    folder: Option<&'a Path>,
    rows: usize,
    /// The limits that the heading gives.
    limits: Limits,
    /// The width of the first column.
    width: usize,
}

impl<'a> Results<'a> {
    pub fn start(check: &'a Check, attempts: &[Attempt]) -> Result<Results<'a>> {
        let limits = check.overrides.limits(&check.statement, None);
        heading(check, limits)?;
        let mut table = Results { folder: check.folder(), rows: attempts.len(), limits, width: 0 };
        table.width = attempts.iter().map(|it| display_width(&table.name(it))).max().unwrap_or(0);
        Ok(table)
    }

    fn name(&self, attempt: &Attempt) -> String {
        match (attempt, self.folder) {
            (Attempt::File(file), Some(it)) => text::path(file.strip_prefix(it).unwrap_or(file)),
            _ => attempt.name(),
        }
    }

    pub fn row(&self, attempt: &Attempt, report: &Result<Report>) -> Result<()> {
        let rest = match report {
            Err(error) => {
                tr!("--  not judged: {}", "--  未评测：{}", escaped(&format!("{error:#}")))
            }
            Ok(Report::Unbuilt(error)) => {
                format!("{} {:21}{}", Verdict::CompileError, "", error.summary())
            }
            Ok(Report::Ran { outcome, limits, .. }) => {
                let (verdict, time, memory) = figures(outcome);
                let remark = match (&outcome.failure, &outcome.spared, outcome.missed) {
                    (Some((stage, failure)), ..) => {
                        verdict.gloss().to_string() + &place(*stage, failure, &failure.summary())
                    }
                    (None, Some(_), _) => {
                        tr!("it would fail by the problem's name", "按题目名评测则无法通过")
                    }
                    (None, None, 0) => String::new(),
                    (None, None, missed) => tr!(
                        "too slow or too large on {}",
                        "在 {}上超时或超内存",
                        Stage::Challenges.counted(missed)
                    ),
                };
                let own = ((limits.cpu, limits.memory) != (self.limits.cpu, self.limits.memory))
                    .then(|| format!("({}) ", within(*limits)));
                format!("{verdict} {time:>9} {memory:>9}  {}{remark}", own.unwrap_or_default())
            }
        };
        let name = self.name(attempt);
        let padding = " ".repeat(self.width - display_width(&name));
        Ok(say!("{name}{padding}  {}", rest.trim_end())?)
    }

    /// The count of those accepted, and then each one's notes, or its causes and files.
    pub fn finish(&self, check: &Check, accepted: usize, all: &[(&Attempt, Report)]) -> Result<()> {
        say!("{}", tr!("{accepted} of {} accepted", "共 {} 个程序，{accepted} 个通过", self.rows))?;
        for (attempt, report) in all {
            if let Report::Ran { outcome, advice, .. } = report
                && (outcome.failure.is_some() || !advice.is_empty())
            {
                say!("\n{}", self.name(attempt))?;
                advice.iter().try_for_each(|line| say!("{line}"))?;
                outcome.failure.iter().try_for_each(|pair| check.record(attempt, &pair.1))?;
            }
        }
        Ok(())
    }
}
