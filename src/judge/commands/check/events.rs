//! The report on one program as lines of JSON, for the page that `open` serves.

use super::Options;
use super::print::{figures, heading};
use crate::engine::{Attempt, Check, Judged, Stage, Verdict};
use crate::text::{self, MOST_BYTES, Words, say};
use crate::toolchain::Built;
use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

/// Of a long text, the page gets this many lines, and this many characters of each.
const MOST_LINES: usize = 60;
const LONGEST_LINE: usize = 400;

/// The lines of `bytes` from about the `wanted` one, which is counted from 0.
fn window(bytes: &[u8], wanted: usize) -> Value {
    let text = String::from_utf8_lossy(bytes);
    let (all, skipped) =
        (text.trim_end().lines(), if wanted < MOST_LINES { 0 } else { wanted - 5 });
    let clipped = |line: &str| {
        let dots = if line.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" };
        text::escaped(&format!("{line:.LONGEST_LINE$}{dots}"))
    };
    let lines = all.clone().skip(skipped).take(MOST_LINES).map(clipped).collect_vec();
    json!({ "skipped": skipped, "lines": lines, "total": all.count() })
}

/// The input and both outputs of a run, with the first line in which they differ.
fn evidence(Judged { case, run, verdict, .. }: &Judged) -> Value {
    let [expected, found] = [&case.expected, &run.stdout].map(|it| String::from_utf8_lossy(it));
    let [expected, found] = [&expected, &found].map(|it| it.trim_end().lines().map(str::trim_end));
    let differs =
        expected.zip_longest(found).position(|pair| pair.both().is_none_or(|(a, b)| a != b));
    let differs = differs.filter(|_| *verdict == Verdict::WrongAnswer);
    json!({
        "input": window(&case.input, 0),
        "expected": window(&case.expected, differs.unwrap_or(0)),
        "found": window(&run.stdout, differs.unwrap_or(0)),
        "differs": differs,
        "stderr": text::end_of_stderr(&run.stderr),
        "smallInput": (case.input.len() <= MOST_BYTES).then(|| String::from_utf8_lossy(&case.input)),
    })
}

/// Each line is a part of the `Report` of the site's `open/check.js`.
pub fn one(check: &Check, options: &Options, attempt: &Attempt) -> Result<bool> {
    let examined = match check.suite.prepare_during(|| check.build(attempt))? {
        Ok(ready) => check.examine(ready)?,
        Err(error) => {
            let words = Words("it does not compile", "编译错误").get();
            say!("{}", json!({ "verdict": "CE", "words": words, "errors": error.report() }))?;
            return Ok(false);
        }
    };
    options.admit(&check.statement, examined.failure())?;
    let ((verdict, time, memory), comma) = (figures(&examined.outcome), Words(", ", "，"));
    let failure = examined.outcome.failure.as_ref();
    let place = failure.map(|(stage, it)| format!("{comma}{}", it.place(*stage, &it.reason)));
    // One who runs an input of their own wants to see the output, even if it is right.
    let own = || examined.judge.judge(&check.suite.case(Stage::Stored, 0)?);
    let own = (failure.is_none() && options.input.is_some()).then(own).transpose()?;
    let report = json!({
        "heading": heading(check, examined.judge.limits),
        "verdict": verdict.letters(),
        "words": format!("{}{time}{comma}{memory}{}", verdict.gloss(), place.unwrap_or_default()),
        "evidence": examined.failure().or(own.as_ref()).map(evidence),
    });
    say!("{report}")?;
    say!("{}", json!({ "advice": examined.advice(attempt)? }))?;
    if options.input.is_none() && check.statement.id().is_none() {
        say!("{}", json!({ "points": examined.points()? }))?;
    }
    examined.ready.built.iter().for_each(Built::speed_up_later_builds);
    Ok(examined.is_accepted())
}
