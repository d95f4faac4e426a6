//! `cargo judge bench`: times the heaviest inputs, once their answers have been checked.

use crate::kits::{self, Dice};
use crate::process::{Program, peak_memory};
use crate::project::{Problem, Project};
use crate::target::Target;
use crate::verdict::{Judge, Judged, Verdict, milliseconds};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(10);

/// Rounds go on until there are this many, or they have taken this long.
const ROUNDS: usize = 21;
const ROUNDS_TIME: Duration = Duration::from_secs(3);

struct Workload {
    name: String,
    input: Vec<u8>,
    expected: Vec<u8>,
}

/// The kit's heavy inputs and the stored `heavy*` cases or, failing both, the largest stored case.
fn workloads(problem: &Problem) -> Result<Vec<Workload>> {
    let mut workloads = Vec::new();
    if let Some(kit) = kits::find(&problem.name) {
        for &(name, generate) in kit.heavy {
            let input = generate(&mut Dice::new(1));
            let expected =
                kit.answer(&input).with_context(|| format!("the oracle refuses {name}"))?;
            workloads.push(Workload {
                name: name.into(),
                input: input.into(),
                expected: expected.into(),
            });
        }
    }
    let mut others = Vec::new();
    for case in problem.cases()? {
        let list = if case.name.starts_with("heavy") { &mut workloads } else { &mut others };
        list.push(Workload { input: case.input()?, expected: case.expected()?, name: case.name });
    }
    if workloads.is_empty() {
        workloads.extend(others.into_iter().max_by_key(|workload| workload.input.len()));
    }
    Ok(workloads)
}

/// The median time, or the first run that was not accepted.
type Timing = Result<Duration, Judged>;

/// Runs the programs in turn, so that a change in the machine's load falls on both.
fn time(judges: &[Judge], workload: &Workload) -> Result<Vec<Timing>> {
    let mut runs = judges.iter().map(|_| Ok(Vec::new())).collect_vec();
    let mut start = Instant::now();
    // The first round checks the answers and warms the caches, and does not count.
    for round in 0..=ROUNDS {
        for (judge, runs) in judges.iter().zip(&mut runs) {
            let Ok(times) = runs else { continue };
            let judged = judge.judge(&workload.input, &workload.expected)?;
            match judged.verdict {
                Verdict::Accepted => times.extend((round > 0).then_some(judged.time)),
                _ => *runs = Err(judged),
            }
        }
        if round == 0 {
            start = Instant::now();
        } else if start.elapsed() > ROUNDS_TIME {
            break;
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2]
    };
    Ok(runs.into_iter().map(|times| times.map(median)).collect())
}

/// Prints a line, and returns whether every program was right, and COMMAND within the time limit.
fn measure(problem: &Problem, judges: &[Judge], workload: &Workload) -> Result<bool> {
    let kit = kits::find(&problem.name);
    let limit = Duration::from_secs(kit.map_or(1, |kit| kit.seconds));
    let is_legal = || kit.is_none_or(|kit| kit.is_legal(&String::from_utf8_lossy(&workload.input)));
    let is_left_out = judges.len() > 1 && !is_legal();
    let timings = time(if is_left_out { &judges[..1] } else { judges }, workload)?;
    let mut line = format!("{:36} ", format!("{}/{}", problem.name, workload.name));
    let mut is_in_time = true;
    match &timings[0] {
        Err(judged) => line += &format!("ours: {} {}", judged.verdict, judged.reason),
        Ok(ours) => {
            let memory = peak_memory(judges[0].program, &workload.input, judges[0].timeout)?;
            let memory = memory.map_or("?".into(), |bytes| format!("{:.1}", bytes as f64 / 1e6));
            line += &format!("{:>9} {memory:>5} MB", milliseconds(*ours));
            match timings.get(1) {
                Some(Ok(yours)) => {
                    let ratio = yours.div_duration_f64(*ours);
                    line += &format!("   yours {:>9}, {ratio:.1} times ours", milliseconds(*yours));
                    is_in_time = *yours <= limit;
                    if !is_in_time {
                        line += &format!(": over the limit of {limit:?}");
                    }
                }
                Some(Err(judged)) => {
                    line += &format!("   yours {}: {}", judged.verdict, judged.reason)
                }
                None if is_left_out => line += "   yours left out: beyond the statement",
                None => {}
            }
        }
    }
    writeln!(stdout(), "{line}")?;
    Ok(is_in_time && timings.iter().all(Result::is_ok))
}

pub fn run(project: &Project, target: &Target) -> Result<bool> {
    let problems = target.problems(project)?;
    let yours = Program::new(&target.command);
    let timeout = target.timeout.unwrap_or(TIMEOUT);
    let mut passed = true;
    for (problem, ours) in problems.iter().zip(project.build(&problems)?) {
        let programs = std::iter::once(&ours).chain(&yours);
        let judges = programs.map(|program| Judge { problem, program, timeout });
        let (judges, workloads) = (judges.collect_vec(), workloads(problem)?);
        if workloads.is_empty() {
            writeln!(stdout(), "{0} has no case to run in testdata/{0}/", problem.name)?;
            passed = false;
        }
        for workload in &workloads {
            passed &= measure(problem, &judges, workload)?;
        }
    }
    Ok(passed)
}
