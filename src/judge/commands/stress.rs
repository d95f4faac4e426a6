//! `cargo judge stress`: random inputs against the oracle.

use crate::catalog::{Case, Problem, Project, Statement, cases::plain_name};
use crate::commands::common::{self, GenAndBrute, Target};
use crate::engine::{Outcome, Random, Suite, Verdict};
use crate::text::{Usage, say};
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
    /// The same seed gives the same inputs. A generator of your own gets S, S + 1 and so on
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Inputs for each problem
    #[arg(long, value_name = "N", default_value = "300")]
    count: NonZeroUsize,
    /// Add the failing input and its right answer to testdata/ as NAME.in and NAME.out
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
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(say!("saved: testdata/{}/{name}.in and .out", problem.name)?)
}

/// The problems that can be stressed, and the inputs of each.
fn plan<'a>(project: &'a Project, options: &Options) -> Result<(Vec<Statement<'a>>, Vec<Random>)> {
    let mut plan = Vec::new();
    for statement in options.target.statements(project)? {
        if options.save.is_some() {
            project.checkout()?;
        }
        let files = options.save.iter().flat_map(|name| case_files(statement.problem, name));
        if let Some(path) = files.into_iter().find(|path| path.exists()) {
            bail!(Usage(format!("{} exists, and is never overwritten", path.display())));
        }
        let random = options.makers.open(project, &statement).and_then(|random| {
            random.context(Usage(format!(
                "{statement} has no generator: give --gen FILE and --brute FILE, \
                 or keep them in testdata/{statement}/ as gen.* and brute.*"
            )))
        });
        match random {
            Ok(mut random) => {
                random.seed = options.seed;
                plan.push((statement, random));
            }
            Err(error) if options.target.problem.is_some() => return Err(error),
            Err(error) => say!("skipped: {error:#}")?,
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
        let Some((_, failure)) = Outcome::of(&suite, &judge)?.failure else {
            say!("{} {statement}: {count} inputs, seed {seed}", Verdict::Accepted)?;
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
    Ok(is_all_built)
}
