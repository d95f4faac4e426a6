//! Tells a program that carries something over from one case to the next from one that reads only
//! the first case. Both may print just the first answer.

use super::{Judge, Judged};
use crate::catalog::{Case, Statement};
use anyhow::Result;

/// The most cases of one input that are run apart.
const MOST_APART: usize = 30;
/// More blanks than any reader's buffer takes in at once.
const PADDING: usize = 4 << 20;

/// Each case of an input that has several, between the lines that make it a whole input.
fn cases_apart(statement: &Statement, case: &Case) -> Vec<[String; 3]> {
    let input = String::from_utf8_lossy(&case.input);
    let cases = statement.kit().and_then(|kit| kit.cases(&input)).unwrap_or_default();
    cases.iter().map(|it| [it.before, it.case.trim_end(), it.after].map(String::from)).collect()
}

fn joined(parts: &[String]) -> String {
    parts.join("\n").trim().to_owned() + "\n"
}

/// Whether the program is seen to read on to the second of several cases, and to stop where the
/// format ends. One that takes in all of its input at once shows neither.
pub fn reads_case_by_case(statement: &Statement, judge: &Judge, case: &Case) -> Result<bool> {
    let cases = cases_apart(statement, case);
    let [first @ [count, one, closing], [_, two, _], ..] = &cases[..] else { return Ok(false) };
    let count = if count.is_empty() { "" } else { "2\n" };
    let reads_past = |start: String, rest: &str| {
        let input = start + &" ".repeat(PADDING) + rest;
        anyhow::Ok(judge.program.run(input.as_bytes(), judge.limits)?.bytes_read > PADDING as u64)
    };
    Ok(reads_past(format!("{count}{one}\n"), &format!("\n{two}\n{closing}\n"))?
        && !reads_past(joined(first), "")?)
}

/// Whether the program goes wrong after the first case, though it is right on each case alone.
pub fn are_shown(statement: &Statement, judge: &Judge, judged: &Judged) -> Result<bool> {
    let (Judged { case, run, .. }, cases) = (judged, cases_apart(statement, &judged.case));
    if !(2..=MOST_APART).contains(&cases.len()) {
        return Ok(false);
    }
    let (mut outputs, mut cpu) = (Vec::new(), std::time::Duration::ZERO);
    for parts in cases {
        let alone = judge.program.run(joined(&parts).as_bytes(), judge.limits)?;
        let is_only_first = outputs.is_empty() && run.succeeded() && alone.stdout == run.stdout;
        cpu += alone.cpu;
        // Cases that take some time each may simply add up to too much.
        let may_add_up = judged.is_spent() && cpu > judge.limits.cpu / 4;
        if !alone.succeeded()
            || may_add_up
            || is_only_first && !reads_case_by_case(statement, judge, case)?
        {
            return Ok(false);
        }
        outputs.extend(alone.stdout);
    }
    Ok(judge.referee.fault(case, &outputs)?.is_none())
}
