//! Why a program failed, where that can be known.

use super::Check;
use super::attempt::Ready;
use super::stages::Stages;
use super::suite::Suite;
use crate::languages::Language;
use crate::progress::Progress;
use crate::random::Random;
use crate::report::{clipped, quoted};
use crate::run::Limits;
use crate::statement::Statement;
use crate::trial::Trial;
use crate::verdict::{Failure, Verdict};
use anyhow::Result;

/// Each is a line to print.
pub fn find(
    check: &Check,
    ready: &Ready,
    failure: &Failure,
    progress: &Progress,
) -> Result<Vec<String>> {
    progress.show("looking for the cause");
    let Failure { trial, judged } = failure;
    let judge = check.judge(ready, &check.statement)?;
    let fails_sample = match check.statement.stored()?.0.first() {
        Some(sample) => sample.input == trial.input || !judge.judge(sample)?.is_accepted(),
        None => true,
    };
    if fails_sample && calls_freopen(ready) {
        return Ok(vec![likely(
            "it opens files with `freopen`. Remove those calls: this judge uses stdin and stdout",
        )]);
    }
    let mut causes = Vec::new();
    for other in check.statement.others()? {
        let (id, command) = (other.name(), format!("cargo judge check {}", quoted(other.name())));
        if fails_sample && passes_sample(check, ready, &other, trial)? {
            let cause = format!("it is written for {id}, whose sample it passes. Use `{command}`");
            return Ok(vec![likely(&cause)]);
        }
        if !fails_sample
            && !other.allows(&trial.input)
            && passes_all(check, ready, &other, progress)?
        {
            causes.push(format!(
                "note: it is right for {id}, which sends no such input. If that is your judge, \
                 use `{command}`"
            ));
            break;
        }
    }
    if judged.run.overflowed_stack() {
        causes.insert(0, likely("a stack overflow: the recursion goes too deep, or never ends"));
    }
    if let Some(built) = &ready.built {
        progress.show("running it again under the compiler's checks");
        // Writing past an array can make a loop endless too. It does so early, so the wait is short.
        let is_late = judged.verdict == Verdict::TimeLimitExceeded;
        let cpu = judge.limits.cpu / if is_late { 5 } else { 1 };
        if let Some(line) = built.diagnose(&trial.input, Limits::new(cpu, judge.limits.memory))? {
            causes.insert(0, likely(&format!("the compiler's checks report {}", clipped(&line))));
        }
    }
    Ok(causes)
}

fn likely(cause: &str) -> String {
    format!("likely cause: {cause}")
}

/// Goes by the executable, which lacks the calls that a comment or `#ifndef` has taken out.
fn calls_freopen(ready: &Ready) -> bool {
    let language = ready.built.as_ref().map(|built| built.language);
    let has_name = |executable: Vec<u8>| executable.windows(7).any(|bytes| bytes == b"freopen");
    matches!(language, None | Some(Language::C | Language::Cpp))
        && std::fs::read(&ready.program.path).is_ok_and(has_name)
}

fn passes_sample(check: &Check, ready: &Ready, other: &Statement, failed: &Trial) -> Result<bool> {
    // Where both judges could send the input that it failed, the format is not the trouble, unless
    // the other wants another answer, and then its checker says so.
    let stored = other.stored()?.0;
    let sample = if other.allows(&failed.input) { Some(failed) } else { stored.first() };
    let Some(sample) = sample else { return Ok(false) };
    let mut judge = check.judge(ready, other)?;
    judge.limits = check.judge(ready, &check.statement)?.limits;
    Ok(judge.judge(sample)?.is_accepted())
}

fn passes_all(
    check: &Check,
    ready: &Ready,
    other: &Statement,
    progress: &Progress,
) -> Result<bool> {
    let random = other.kit().map(Random::of);
    let mut suite = Suite::new(check.project, other, random)?;
    Ok(Stages::run(&mut suite, &check.judge(ready, other)?, None, progress)?.failure.is_none())
}
