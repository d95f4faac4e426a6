//! `cargo judge bench`: times the heaviest inputs, once their answers have been checked.

mod cuts;
mod workloads;

use crate::catalog::{Case, Project, Statement};
use crate::commands::common::Target;
use crate::engine::{Judge, Judged, Overrides, Verdict};
use crate::text::{escaped, megabytes, milliseconds, progress, ratio, say, tr};
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(10);

/// Rounds go on until there are this many, or they have taken this long.
const ROUNDS: usize = 21;
const ROUNDS_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[command(mut_arg("classic", |classic| classic.help(tr!(
    "Time the classic search beside the strong one; with no PROBLEM, for the problems that have both",
    "同时给经典搜索计时，以便比较；不写 PROBLEM 时，只测有两种搜索的题目"
))))]
pub struct Options {
    #[command(flatten)]
    target: Target,
    #[arg(long, requires = "problem", conflicts_with = "yours", help = tr!(
        "Count the states of the classic search, or of your own Rust solution in src/bin, and time \
         it, with each statement under a comment `// Cut, KIND: reason` deleted in turn. The kinds \
         are order, redundancy, dominance, feasibility, optimality and estimate. A wrong answer \
         fails. The default timeout is 3",
        "依次去掉每条 `// Cut, 种类: 理由` 注释下面的语句，统计经典搜索（或你放在 src/bin 中的 Rust 程序）\
         的状态数和用时。种类有 order、redundancy、dominance、feasibility、optimality 和 estimate。\
         答案错误即为不通过。默认时限 3 秒"
    ))]
    cuts: bool,
    #[arg(long, value_name = "FILE.in", requires = "cuts", help = tr!(
        "The input for --cuts, checked against the .out or .ans file beside it if there is one \
         [default: the stored case `cuts` or `heavy_typical`, or else the slowest]",
        "--cuts 使用的输入；旁边有同名的 .out 或 .ans 文件时，用它核对答案 \
         [默认：测试点 `cuts` 或 `heavy_typical`，否则用最慢的那个]"
    ))]
    input: Option<PathBuf>,
}

/// A program that is timed against our solution.
#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Classic,
    Yours,
}

/// For each program the median run, or the first that was not accepted. They run in turn, so that a
/// change in the machine's load falls on all.
fn time(judges: &[&Judge], case: &Arc<Case>) -> Result<Vec<Judged>> {
    // The first round checks the answers and warms the caches, and does not count.
    let mut runs: Vec<_> =
        judges.iter().map(|it| it.judge(case)).map_ok(|it| vec![it]).try_collect()?;
    let start = Instant::now();
    for round in (0..ROUNDS).take_while(|&round| round == 0 || start.elapsed() < ROUNDS_TIME) {
        for (judge, runs) in judges.iter().zip(&mut runs).filter(|pair| pair.1[0].is_accepted()) {
            let judged = judge.judge(case)?;
            if round == 0 || !judged.is_accepted() {
                runs.clear();
            }
            runs.push(judged);
        }
    }
    let median = |mut runs: Vec<Judged>| {
        runs.sort_by_key(|judged| judged.run.cpu);
        runs.swap_remove(runs.len() / 2)
    };
    Ok(runs.into_iter().map(median).collect())
}

fn figures(judged: &Judged) -> String {
    format!("{:>9} {:>8}", milliseconds(judged.run.cpu), megabytes(judged.run.memory))
}

struct Bench<'a> {
    statement: &'a Statement<'a>,
    ours: Judge,
    rivals: Vec<(Rival, Judge)>,
    /// The time that `check` would give the user's program.
    limit: Duration,
}

impl Bench<'_> {
    /// Prints a row, and returns the run that fails it, if any does.
    fn measure(&self, case: &Arc<Case>) -> Result<Option<Judged>> {
        let name = format!("{}/{}", self.statement.problem.name, escaped(&case.name));
        let is_legal = self.statement.allows(&case.input);
        let (rivals, left_out): (Vec<_>, Vec<_>) =
            self.rivals.iter().partition(|pair| is_legal || pair.0 != Rival::Yours);
        let judges = [&self.ours].into_iter().chain(rivals.iter().map(|pair| &pair.1));
        progress(format_args!("timing {name}"));
        let mut runs = time(&judges.collect_vec(), case)?;

        let ours = runs.remove(0);
        if !ours.is_accepted() {
            say!("{name:40} ours: {} {}", ours.verdict, ours.summary())?;
            return Ok(Some(ours));
        }
        let (mut row, mut failed) = (format!("{name:40} {}", figures(&ours)), None);
        for ((rival, _), judged) in rivals.into_iter().zip(runs) {
            let (columns, has_passed) = self.columns(*rival, case, &judged, &ours);
            row += &columns;
            failed = failed.or((!has_passed).then_some(judged));
        }
        if !left_out.is_empty() {
            row += "   yours left out: beyond the statement";
        }
        say!("{row}")?;
        Ok(failed)
    }

    /// What a rival adds to the row, and whether it has passed.
    fn columns(
        &self,
        rival: Rival,
        on: &Arc<Case>,
        judged: &Judged,
        ours: &Judged,
    ) -> (String, bool) {
        let ratio = ratio(judged.run.cpu, ours.run.cpu);
        let is_beyond = self.statement.problem.is_beyond_classic(&on.name);
        let note = if is_beyond { " (beyond the classic search too)" } else { "" };
        let (verdict, limit) = (judged.verdict, self.limit);
        match (rival, verdict) {
            (Rival::Classic, Verdict::Accepted) => {
                (format!("   {} {ratio:8.1}", figures(judged)), true)
            }
            (Rival::Classic, Verdict::TimeLimitExceeded) if is_beyond => {
                let over = format!("over {} s", self.ours.limits.cpu.as_secs_f64());
                (format!("   {over:>9}"), true)
            }
            (Rival::Classic, _) if is_beyond && judged.gave_up() => ("    gives up".into(), true),
            (Rival::Classic, _) => (format!("   classic {verdict} {}", judged.summary()), false),
            (Rival::Yours, Verdict::Accepted) => {
                let columns = format!("   yours {}, {ratio:.1} times ours", figures(judged));
                if judged.run.cpu.min(judged.run.clock) <= limit {
                    return (columns, true);
                }
                (format!("{columns}: over the limit of {limit:?}{note}"), false)
            }
            (Rival::Yours, _) => {
                let note = if judged.gave_up() { note } else { "" };
                (format!("   yours {verdict} {}{note}", judged.summary()), false)
            }
        }
    }
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let target = &options.target;
    if options.cuts {
        return cuts::run(project, target, options.input.as_deref());
    }
    let mut statements = target.statements(project)?;
    if target.classic && target.problem.is_none() {
        statements.retain(|statement| target.is_classic(statement));
    }
    let programs = target.ours(project, &statements)?;
    let yours = match target.attempt() {
        Some(_) => target.programs(project, &statements)?.remove(0),
        None => None,
    };
    if yours.is_none() && target.attempt().is_some() {
        return Ok(false);
    }
    let (mut is_all_timed, mut first_failure) = (programs.iter().all(Option::is_some), None);
    if statements.iter().any(|statement| target.is_classic(statement)) {
        say!("{:40} {:>18}   {:>18} {:>8}", "input", "strong", "classic", "ratio")?;
    } else if target.classic {
        eprintln!("note: there is only one search to time");
    }
    for (statement, ours) in statements.iter().zip(programs) {
        let Some(ours) = ours else { continue };
        let classic = target.is_classic(statement).then(|| ours.clone().with_argument("--classic"));
        let ours = target.judge(statement, ours, TIMEOUT)?;
        let cases = workloads::workloads(statement, &ours)?;
        if cases.is_empty() {
            let name = &statement.problem.name;
            say!("{statement} has no case to run in testdata/{name}/")?;
            is_all_timed = false;
        }
        let rivals =
            [(Rival::Classic, classic), (Rival::Yours, yours.clone())].into_iter().flat_map(
                |(rival, program)| Some((rival, Judge { program: program?, ..ours.clone() })),
            );
        let limit = Overrides::default().limits(statement, target.language()).cpu;
        let bench = Bench { statement, rivals: rivals.collect(), ours, limit };
        for case in cases {
            if let Some(judged) = bench.measure(&case)? {
                first_failure.get_or_insert((statement, judged));
            }
        }
    }
    if let Some((statement, failure)) = &first_failure {
        target.record(project, statement, failure, "bench", Vec::new())?;
    }
    Ok(is_all_timed && first_failure.is_none())
}
