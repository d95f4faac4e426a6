//! `stress`: the second stage of `check`, for as many random inputs as are asked for.

use crate::catalog::{Case, Problem, Project, Statement, plain_name};
use crate::commands::common::{self, GenAndBrute, Target};
use crate::engine::{Outcome, Random, Suite, Verdict};
use crate::text::{self, Usage, say, tr};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(mut_arg("classic", |classic| classic.conflicts_with("yours")))]
pub struct Options {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    makers: GenAndBrute,
    #[arg(help = tr!(
        "The same seed gives the same inputs. A generator of your own gets S, S + 1 and so on",
        "种子相同，输入就相同。你自己的生成器会依次得到 S、S + 1……"
    ))]
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[arg(help = tr!("Inputs for each problem", "每道题测试多少个输入"))]
    #[arg(long, value_name = "N", default_value = "300")]
    count: NonZeroUsize,
    #[arg(help = tr!(
        "Add the failing input and its right answer to the problem's folder as NAME.in and NAME.out",
        "把出错的输入和正确答案存进题目文件夹，文件名是 NAME.in 和 NAME.out"
    ))]
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    save: Option<String>,
}

fn case_files(problem: &Problem, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| problem.data.join(name).with_extension(extension))
}

fn add_case(problem: &Problem, name: &str, case: &Case) -> Result<()> {
    fs::create_dir_all(&problem.data)?;
    for (path, bytes) in case_files(problem, name).iter().zip([&case.input, &case.expected]) {
        let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| tr!("cannot write {}", "无法写入 {}", text::path(path)))?;
    }
    let case = text::path(&problem.data.join(name));
    Ok(say!("{}", tr!("saved: {case}.in and .out", "已保存：{case}.in 和 .out"))?)
}

/// The problems that can be stressed, and the inputs of each.
fn plan<'a>(project: &'a Project, options: &Options) -> Result<(Vec<Statement<'a>>, Vec<Random>)> {
    let mut plan = Vec::new();
    for statement in options.target.statements(project)? {
        if options.save.is_some() && project.holds(statement.problem) {
            project.checkout()?;
        }
        let files = options.save.iter().flat_map(|name| case_files(statement.problem, name));
        if let Some(path) = files.into_iter().find(|path| path.exists()) {
            let name = text::path(&path);
            bail!(Usage(tr!(
                "{name} exists, and is never overwritten",
                "{name} 已经存在，不会被覆盖"
            )));
        }
        let folder = text::path(&statement.problem.data);
        let random = options.makers.open(&statement).and_then(|random| {
            random.context(Usage(tr!(
                "{statement} has no generator: give --gen FILE and --brute FILE, or keep them in \
                 {folder} as gen.* and brute.*",
                "{statement} 没有数据生成器：请给出 --gen FILE 和 --brute FILE，或把 gen.* 和 brute.* 放进 {folder}"
            )))
        });
        match random {
            Ok(mut random) => {
                random.seed = options.seed;
                plan.push((statement, random));
            }
            Err(error) if options.target.problem.is_some() => return Err(error),
            Err(error) => say!("{}", tr!("skipped: {error:#}", "已跳过：{error:#}"))?,
        }
    }
    Ok(plan.into_iter().unzip())
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let Options { target, seed, count, .. } = options;
    let (statements, randoms) = plan(project, options)?;
    let programs = target.programs(project, &statements)?;
    let is_all_built = programs.iter().all(Option::is_some);
    for (statement, random, program) in itertools::izip!(&statements, randoms, programs) {
        let Some(program) = program else { continue };
        let judge = target.judge(statement, program, TIMEOUT)?;
        let suite = Suite::only(Vec::new(), Some(random), count.get());
        let Some((_, failure)) = Outcome::of(&suite, &judge, true)?.failure else {
            let tried = tr!(
                "{statement}: {count} inputs, seed {seed}",
                "{statement}：{count} 个输入，种子 {seed}"
            );
            say!("{} {tried}", Verdict::Accepted)?;
            continue;
        };
        say!("{} {statement}: {}", failure.verdict, failure.reason)?;
        common::evidence(statement.problem, &failure)?;
        let flags = [vec![format!("--seed {seed} --count {count}")], options.makers.flags()];
        target.record(project, statement, &failure, "stress", flags.concat())?;
        if let Some(name) = &options.save {
            add_case(statement.problem, name, &failure.case)?;
        }
        return Ok(false);
    }
    target.report_faults(project)?;
    Ok(is_all_built)
}
