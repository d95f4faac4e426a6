//! `test`: the first stage of `check`, with a line for every stored case.

use crate::catalog::Project;
use crate::commands::common::Target;
use crate::engine::Weight;
use crate::text::{self, escaped, milliseconds, say, tr};
use anyhow::Result;

#[derive(clap::Args)]
#[command(mut_arg("classic", |classic| classic.conflicts_with("yours")))]
pub struct Options {
    #[command(flatten)]
    target: Target,
}

pub fn run(project: &Project, Options { target }: &Options) -> Result<bool> {
    let statements = target.statements(project)?;
    let (mut passed, mut failed, mut excused, mut untested) = (0, 0, 0, 0);
    let (mut first_failure, mut left_out) = (None, Vec::new());
    for (statement, program) in statements.iter().zip(target.programs(project, &statements)?) {
        let Some(program) = program else {
            untested += 1;
            continue;
        };
        let (problem, name) = (statement.problem, escaped(&statement.problem.name));
        let judge = target.judge(statement, program, statement.time_limit())?;
        problem.warn_of_unread()?;
        // Our Rust reads every format, unless one judge's was asked for.
        let is_rust = target.runs_binary(statement);
        let (cases, others) = match is_rust && statement.is_main() {
            true => (problem.all_stored()?, Vec::new()),
            false => statement.stored()?,
        };
        left_out.extend(others.iter().map(|case| escaped(&case.name)));
        if cases.is_empty() {
            let folder = text::path(&problem.data);
            say!(
                "{}",
                tr!("{statement} has no case to run in {folder}", "{folder} 里没有可运行的测试点")
            )?;
            untested += 1;
        }
        for judged in judge.on(cases) {
            let judged = judged?;
            let is_beyond = judged.gave_up() && problem.is_beyond_classic(&judged.case.name);
            let (is_excused, why) = match Weight::of_stored(statement, &judged.case) {
                _ if judged.is_accepted() => (false, String::new()),
                _ if is_beyond => (
                    target.is_classic(statement) || !is_rust && target.attempt().is_none(),
                    tr!(
                        " (this case is beyond the classic search)",
                        "（经典解法也难以通过这个测试点）"
                    ),
                ),
                Weight::Rare(rarity) if !is_rust => (
                    true,
                    tr!(" (real data never has {rarity})", "（真实数据里没有这种情况：{rarity}）"),
                ),
                Weight::Spared if !is_rust && judged.is_spent() => (
                    true,
                    tr!(
                        " (real data is not known to be as hard)",
                        "（没有证据表明真实数据有这么强）"
                    ),
                ),
                _ => (false, String::new()),
            };
            let judged = if is_excused { judged } else { judge.confirmed(judged)? };
            let verdict = if is_excused { "-- ".into() } else { judged.verdict.to_string() };
            let (time, case) = (milliseconds(judged.run.cpu), escaped(&judged.case.name));
            let line = format!("{verdict} {time:>9}  {name}/{case}  {}{why}", judged.summary());
            say!("{}", line.trim_end())?;
            match judged.is_accepted() {
                true => passed += 1,
                false if is_excused => excused += 1,
                false => {
                    failed += 1;
                    first_failure.get_or_insert((statement, judged));
                }
            }
        }
    }
    say!("{}", tr!("{passed} of {} passed", "共 {} 个测试点，{passed} 个通过", passed + failed))?;
    if excused > 0 {
        let line = tr!(
            "{excused} not counted, as beyond the classic search or real data",
            "另有 {excused} 个超出了经典解法或真实数据的范围，不计入结果"
        );
        say!("{line}")?;
    }
    if !left_out.is_empty() {
        let line = tr!(
            "{} left out, in another format or beyond the statement: {}",
            "另有 {} 个格式不同或超出数据范围，没有运行：{}",
            left_out.len(),
            left_out.join(", ")
        );
        say!("{line}")?;
    }
    if let Some((statement, failure)) = &first_failure {
        let case = escaped(&format!("{}/{}", statement.problem.name, failure.case.name));
        say!("{}", tr!("The first failure is {case}.", "第一个出错的是 {case}。"))?;
        target.record(project, statement, failure, "test", Vec::new())?;
    }
    target.report_faults(project)?;
    Ok(failed + untested == 0)
}
