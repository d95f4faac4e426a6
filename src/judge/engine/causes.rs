//! Why a program failed, where there is evidence, and what an accepted one should still know.

use super::{Judge, Judged, Outcome, Random, Ready, Suite, Verdict, needs};
use crate::catalog::Statement;
use crate::process::MOST_MEMORY;
use crate::text::{clipped, escaped, progress, quoted};
use crate::toolchain::{Built, HUGE_ARRAY};
use anyhow::Result;
use itertools::Itertools;

/// The ways in which C and C++ open a file.
const OPENERS: [&str; 4] = ["freopen", "ifstream", "ofstream", "fopen"];

const RECURSION_LIMIT: &str = "Python stops at 1,000 nested calls. If the recursion does end, \
    start with `import sys; sys.setrecursionlimit(10**6)`, or use a queue instead";

/// Each is a line to print.
pub fn find(statement: &Statement, ready: &Ready, judged: &Judged) -> Result<Vec<String>> {
    progress("looking for the cause");
    let (judge, case) = (ready.judge(statement)?, &judged.case);
    let rerun = statement.sample()?.filter(|sample| sample.input != case.input);
    let rerun = rerun.map(|sample| judge.judge(&sample)).transpose()?;
    let sample = rerun.as_ref().unwrap_or(judged);
    let fails_sample = !sample.is_accepted();
    if fails_sample && let Some(slip) = slip(&judge, ready.built.as_ref(), sample) {
        return Ok(vec![likely(&slip)]);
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
        let is_pythons = String::from_utf8_lossy(&judged.run.stderr).contains("RecursionError");
        let is_raised = ready.built.as_ref().is_some_and(|built| built.uses("setrecursionlimit"));
        let overflow = "a stack overflow: the recursion goes too deep, or never ends";
        causes.insert(0, likely(if is_pythons && !is_raised { RECURSION_LIMIT } else { overflow }));
    }
    if let Some(built) = &ready.built {
        progress("running it again under the compiler's checks");
        // Writing past an array can make a loop endless too. It does so early, so the wait is short.
        let cpu = judge.limits.cpu / if judged.is_late() { 5 } else { 1 };
        if let Some(line) = built.diagnose(&case.input, judge.within(cpu).limits)? {
            causes.insert(0, likely(&format!("the compiler's checks report {}", clipped(&line))));
            return Ok(causes);
        }
    }
    let is_spent =
        matches!(judged.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
    if is_spent && !judged.run.overflowed_stack() {
        progress("looking for a missing cut");
        causes.extend(needs::missing(statement, &judge)?);
    }
    Ok(causes)
}

/// Lines to print beside AC.
pub fn notes(suite: &Suite, ready: &Ready, judge: &Judge) -> Result<Vec<String>> {
    let mut failed = Vec::new();
    for (rarity, case) in &suite.rare {
        let judged = judge.judge(case)?;
        failed.extend((!judged.is_accepted()).then_some((rarity, judged)));
    }
    let notes = failed.iter().unique_by(|pair| pair.0).map(|(rarity, judged)| {
        let (verdict, name) = (judged.verdict.letters(), escaped(&judged.case.name));
        format!(
            "note: it gets {verdict} on the stored case `{name}`, which has {rarity}. The statement \
             allows that, but the real data that is known never has it"
        )
    });
    let globals = ready.built.as_ref().and_then(Built::globals);
    let untouched = globals.filter(|&bytes| bytes > judge.limits.memory).map(|bytes| {
        format!(
            "note: its global arrays take {} MB, which is over the limit. It touches little of \
             them, but a judge that counts all that is declared gives MLE: make them smaller",
            bytes >> 20
        )
    });
    Ok(notes.chain(untouched).collect())
}

fn likely(cause: &str) -> String {
    format!("likely cause: {cause}")
}

/// What keeps a program from passing even the `sample`.
fn slip(judge: &Judge, built: Option<&Built>, sample: &Judged) -> Option<String> {
    if let Some(prompt) = prompt(judge, sample) {
        return Some(format!(
            "it prints `{}` before the answer. A judge takes a prompt or a label for part of the \
             answer: print the answer alone",
            clipped(prompt.trim())
        ));
    }
    let built = built?;
    if let Some(opener) = OPENERS.iter().find(|opener| built.is_c() && built.uses(opener)) {
        return Some(format!(
            "it opens a file with `{opener}`. Remove that: this judge uses stdin and stdout"
        ));
    }
    if !cfg!(windows) && built.is_c() && built.uses("%I64") {
        return Some("only Windows knows the format `%I64d`: write `%lld`".into());
    }
    let has_crashed = sample.verdict == Verdict::RuntimeError;
    (has_crashed && built.globals()? > MOST_MEMORY).then(|| HUGE_ARRAY.into())
}

/// The words with which the output starts, if it is right without them.
fn prompt(judge: &Judge, Judged { case, run, .. }: &Judged) -> Option<String> {
    let output = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1 << 12)]);
    let starts = output.char_indices().take(200).map(|(end, _)| &output[..end]);
    let is_prompt = |start: &&str| {
        let rest = output.replace(start, "");
        start.contains(char::is_alphabetic)
            && !start.ends_with(|c: char| c.is_ascii_alphanumeric())
            && !rest.trim().is_empty()
            && judge.comparison.check(&case.input, &case.expected, rest.as_bytes()).is_ok()
    };
    starts.filter(is_prompt).map(str::to_owned).next()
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
