//! Runs a bundle on the problem's samples, in case it behaves otherwise than its source.

use super::searches::Search;
use crate::cases::{self, Case};
use crate::project::{Problem, Project};
use crate::run::{Limits, Program};
use crate::verdict::Judged;
use anyhow::{Result, bail};
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);
const MEMORY: u64 = 2 << 30;

pub fn check(project: &Project, problem: &Problem, search: Search, bundle: &Program) -> Result<()> {
    for case in problem.cases()?.iter().filter(|case| case.name.starts_with("sample")) {
        let Some(reason) = fault(problem, case, bundle)? else { continue };
        let flag = (search == Search::Classic).then_some("--classic");
        let unbundled = project.build(&[problem])?.remove(0).with_arguments(flag);
        let name = case.name.escape_debug();
        if fault(problem, case, &unbundled)?.is_none() {
            bail!("the bundle fails {name}, which the unbundled program passes: {reason}");
        }
        eprintln!("warning: it fails {name}, as the unbundled program does: {reason}");
    }
    Ok(())
}

fn fault(problem: &Problem, case: &Case, program: &Program) -> Result<Option<String>> {
    let input = case.input()?;
    let limits = Limits::new(TIMEOUT, MEMORY);
    let judged = Judged::by_ending(program.run(&input, limits)?, limits);
    if !judged.is_accepted() {
        return Ok(Some(judged.reason));
    }
    Ok(cases::check(&problem.data, &input, &case.expected()?, &judged.run.stdout).err())
}
