//! `cargo judge bench`: times the heaviest inputs, once their answers have been checked.

mod cuts;
mod workloads;

use crate::catalog::{Case, Project, Statement};
use crate::commands::common::Target;
use crate::engine::{Judge, Judged, Overrides};
use crate::text::{Words, escaped, megabytes, milliseconds, progress, ratio, say, tr};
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

/// Prints a row: our solution, and then the classic search and the user's program if they are
/// given. Returns the run that fails it, if any does. `limit` is what `check` would give the user.
fn measure(
    statement: &Statement,
    case: &Arc<Case>,
    [ours, classic, yours]: [Option<&Judge>; 3],
    limit: Duration,
) -> Result<Option<Judged>> {
    let name = format!("{}/{}", statement.problem.name, escaped(&case.name));
    progress(tr!("timing {name}", "正在计时 {name}"));
    let is_left_out = yours.is_some() && !statement.allows(&case.input);
    let judges = [ours, classic, yours.filter(|_| !is_left_out)].into_iter().flatten();
    let mut runs = time(&judges.collect_vec(), case)?;
    let ours = runs.remove(0);
    if !ours.is_accepted() {
        say!("{name:40} {}{} {}", Words("ours: ", "参考解答："), ours.verdict, ours.summary())?;
        return Ok(Some(ours));
    }
    let (mut row, mut failed) = (format!("{name:40} {}", figures(&ours)), None);
    for (place, judged) in runs.into_iter().enumerate() {
        let is_classic = place == 0 && classic.is_some();
        let who = if is_classic {
            Words("classic", "经典搜索")
        } else {
            Words("yours", "你的程序")
        };
        let (figures, ratio) = (figures(&judged), ratio(judged.run.cpu, ours.run.cpu));
        row += &match judged.is_accepted() {
            true => tr!(
                "   {who} {figures}, {ratio:.1} times ours",
                "   {who} {figures}，是参考解答的 {ratio:.1} 倍"
            ),
            false => format!("   {who} {} {}", judged.verdict, judged.summary()),
        };
        let is_late =
            !is_classic && judged.is_accepted() && judged.run.cpu.min(judged.run.clock) > limit;
        row.extend(is_late.then(|| tr!(": over the limit of {limit:?}", "：超过了时限 {limit:?}")));
        let is_beyond =
            (is_late || judged.gave_up()) && statement.problem.is_beyond_classic(&case.name);
        row += Words(" (beyond the classic search)", "（超出了经典搜索的能力）").when(is_beyond);
        let has_passed = judged.is_accepted() && !is_late || is_classic && is_beyond;
        failed = failed.or((!has_passed).then_some(judged));
    }
    let note = Words("   yours left out: beyond the statement", "   超出题面范围，未运行你的程序");
    say!("{row}{}", note.when(is_left_out))?;
    Ok(failed)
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
    let mut yours = None;
    if target.attempt().is_some() {
        let Some(built) = target.programs(project, &statements)?.remove(0) else {
            return Ok(false);
        };
        yours = Some(built);
    }
    let (mut is_all_timed, mut first_failure) = (programs.iter().all(Option::is_some), None);
    if target.classic && !statements.iter().any(|statement| target.is_classic(statement)) {
        eprintln!(
            "{}",
            tr!("note: there is only one search to time", "注意：只有一种搜索可以计时")
        );
    }
    for (statement, ours) in statements.iter().zip(programs) {
        let Some(ours) = ours else { continue };
        let classic = target.is_classic(statement).then(|| ours.clone().with_argument("--classic"));
        let ours = target.judge(statement, ours, TIMEOUT)?;
        let [classic, yours] =
            [classic, yours.clone()].map(|it| it.map(|program| Judge { program, ..ours.clone() }));
        let cases = workloads::workloads(statement, &ours)?;
        if cases.is_empty() {
            let name = &statement.problem.name;
            say!(
                "{}",
                tr!(
                    "{statement} has no case to run in testdata/{name}/",
                    "{statement} 在 testdata/{name}/ 中没有可运行的数据"
                )
            )?;
            is_all_timed = false;
        }
        let limit = Overrides::default().limits(statement, target.language()).cpu;
        for case in cases {
            let judges = [Some(&ours), classic.as_ref(), yours.as_ref()];
            if let Some(judged) = measure(statement, &case, judges, limit)? {
                first_failure.get_or_insert((statement, judged));
            }
        }
    }
    if let Some((statement, failure)) = &first_failure {
        target.record(project, statement, failure, "bench", Vec::new())?;
    }
    Ok(is_all_timed && first_failure.is_none())
}
