//! The report on one program.

use super::{Options, record};
use crate::catalog::{ASSUMED, Statement};
use crate::commands::common;
use crate::engine::{Attempt, Check, Examined, Outcome, Stage, Verdict, note};
use crate::process::Limits;
use crate::text::{self, Locale, Words, megabytes, milliseconds, say, tr};
use crate::toolchain::{Built, Language};
use anyhow::Result;

pub fn within(limits: Limits) -> String {
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.memory >> 20);
    tr!("in {seconds} s and {megabytes} MB", "限时 {seconds} 秒，内存 {megabytes} MB")
}

pub fn heading(check: &Check, limits: Limits) -> String {
    let is_set = check.overrides.timeout.is_some() && check.overrides.megabytes.is_some();
    let is_known = is_set || check.statement.are_limits_known();
    let note = if is_known { "" } else { Words(" (assumed limits)", ASSUMED.1).get() };
    format!("{}{}{}{note}", check.statement, Words(", ", "，"), within(limits))
}

/// The verdict, with the time and memory of the failing run, or else the most of any.
pub fn figures(outcome: &Outcome) -> (Verdict, String, String) {
    let (verdict, cpu, memory) = match &outcome.failure {
        Some((_, judged)) => (judged.verdict, judged.run.cpu, judged.run.memory),
        None => (Verdict::Accepted, outcome.cpu, outcome.memory),
    };
    (verdict, milliseconds(cpu), megabytes(memory))
}

/// Tries the challenges that a glance left open, and says how they all went.
fn challenges(check: &Check, Examined { suite, judge, outcome, .. }: &mut Examined) -> Result<()> {
    if let Some(wrong) = outcome.try_challenges(suite, judge)? {
        let place = wrong.place(Stage::Challenges, &wrong.summary());
        say!(
            "{}",
            note(tr!("given more time, it fails {place}", "多等一会儿之后它出错了。{place}"))
        )?;
    }
    let (count, untried) = (suite.count(Stage::Challenges), outcome.untried.len());
    if outcome.missed + untried == 0 {
        return Ok(say!("ok  {}", Stage::Challenges.counted(count))?);
    }
    let passed = count - outcome.missed - untried;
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
    if let Some(file) = check.statement.problem.strong_search() {
        line += &tr!("; {} shows a way", "；解法见 {}", text::path(&file));
    }
    Ok(say!("--  {line}")?)
}

/// Where our solution is, in the language that was checked, and which problem comes next.
fn onwards(Check { project, statement, .. }: &Check, attempt: &Attempt) -> Result<()> {
    let problem = statement.problem;
    let mut course = project.course().skip_while(|other| other.data != problem.data);
    if course.next().is_none() {
        return Ok(());
    }
    let task = |words: &str| text::command(&format!("task {words}"));
    // We have only these two languages. For any other, the course's own order decides.
    let is_rust = match attempt.language() {
        Some(Language::C | Language::Cpp) => false,
        Some(Language::Rust) => true,
        _ => Locale::current() == Locale::En,
    };
    let classic = problem.strong_search().map(|strong| strong.with_file_name("classic.rs"));
    let rust = classic.or(problem.source.clone()).filter(|_| is_rust);
    let std = problem.program("std")?.filter(|_| statement.is_main() && project.checkout().is_ok());
    let ours = match rust.or(std) {
        Some(file) => tr!("Our solution is {}. ", "参考程序见 {}。", text::path(&file)),
        None => {
            let command = task(&format!("{} --solution", statement.typed()));
            tr!("Our solution in C++: {command}\n", "查看 C++ 参考程序：{command}\n")
        }
    };
    let next = match course.next() {
        Some(next) => tr!("Next: {}", "下一题：{}", task(&Statement::of(next).typed())),
        None => tr!("That was the last problem.", "这是最后一题。"),
    };
    Ok(say!("{ours}{next}")?)
}

/// Prints the verdict the moment that it is decided, and then all else. Returns whether it is AC.
pub fn one(check: &Check, options: &Options, attempt: &Attempt) -> Result<bool> {
    let mut examined = match check.suite.prepare_during(|| check.build(attempt))? {
        Ok(ready) => check.examine(ready)?,
        Err(error) => {
            say!("{}", heading(check, check.overrides.limits(&check.statement, None)))?;
            return common::compile_error(attempt, &error).map(|()| false);
        }
    };
    options.admit(&check.statement, examined.failure())?;
    say!("{}", heading(check, examined.judge.limits))?;
    for &(stage, count) in &examined.outcome.passed {
        say!("ok  {}", stage.counted(count))?;
    }
    let (verdict, time, memory) = figures(&examined.outcome);
    let comma = Words(", ", "，");
    if let Some((stage, failure)) = &examined.outcome.failure {
        let place = failure.place(*stage, &failure.reason);
        say!("{verdict} {}{time}{comma}{memory}{comma}{place}", verdict.gloss())?;
        common::evidence(check.statement.problem, failure)?;
        examined.advice(attempt)?.iter().try_for_each(|line| say!("{line}"))?;
        record(check, options, attempt, failure)?;
        examined.ready.built.iter().for_each(Built::speed_up_later_builds);
        return Ok(false);
    }
    say!("{verdict} {}{time}{comma}{memory}", verdict.gloss())?;
    examined.advice(attempt)?.iter().try_for_each(|line| say!("{line}"))?;
    if examined.suite.count(Stage::Challenges) > 0 {
        challenges(check, &mut examined)?;
    }
    if examined.suite.is_whole {
        onwards(check, attempt)?;
    }
    examined.ready.built.iter().for_each(Built::speed_up_later_builds);
    Ok(true)
}
