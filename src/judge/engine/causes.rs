//! Why a program failed, where that can be known.

use super::{Judge, Judged, Outcome, Random, Ready, Suite};
use crate::catalog::Statement;
use crate::text::{clipped, progress, quoted};
use crate::toolchain::Language;
use anyhow::Result;

/// Each is a line to print.
pub fn find(statement: &Statement, ready: &Ready, judged: &Judged) -> Result<Vec<String>> {
    progress("looking for the cause");
    let (judge, case) = (ready.judge(statement)?, &judged.case);
    let fails_sample = match statement.sample()? {
        Some(sample) => sample.input == case.input || !judge.judge(&sample)?.is_accepted(),
        None => true,
    };
    if fails_sample && calls_freopen(ready) {
        return Ok(vec![likely(
            "it opens files with `freopen`. Remove those calls: this judge uses stdin and stdout",
        )]);
    }
    let mut causes = Vec::new();
    for other in statement.others()? {
        let (id, command) = (other.name(), format!("cargo judge check {}", quoted(other.name())));
        if fails_sample && passes_sample(&judge, ready, &other, judged)? {
            let cause = format!("it is written for {id}, whose sample it passes. Use `{command}`");
            return Ok(vec![likely(&cause)]);
        }
        if !fails_sample && !other.allows(&case.input) && passes_all(ready, &other)? {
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
        progress("running it again under the compiler's checks");
        // Writing past an array can make a loop endless too. It does so early, so the wait is short.
        let cpu = judge.limits.cpu / if judged.is_late() { 5 } else { 1 };
        if let Some(line) = built.diagnose(&case.input, judge.within(cpu).limits)? {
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

fn passes_sample(own: &Judge, ready: &Ready, other: &Statement, failed: &Judged) -> Result<bool> {
    // Where both judges could send the input that it failed, the format is not the trouble, unless
    // the other wants another answer, and then its checker says so.
    let failed = Some(failed.case.clone()).filter(|case| other.allows(&case.input));
    let Some(sample) = failed.or(other.sample()?) else { return Ok(false) };
    Ok(Judge { limits: own.limits, ..ready.judge(other)? }.judge(&sample)?.is_accepted())
}

fn passes_all(ready: &Ready, other: &Statement) -> Result<bool> {
    let suite = Suite::new(other, other.kit().map(Random::of))?;
    Ok(Outcome::of(&suite, &ready.judge(other)?)?.failure.is_none())
}
