//! `cargo judge test`: the cases in `testdata/`.

use crate::kits;
use crate::project::Project;
use crate::target::Target;
use crate::verdict::{Judge, Verdict, milliseconds};
use anyhow::Result;
use std::io::{Write, stdout};
use std::time::Duration;

pub fn run(project: &Project, target: &Target) -> Result<bool> {
    let (mut passed, mut total, mut left_out, mut all_tested) = (0, 0, Vec::new(), true);
    for (problem, program) in target.programs(project)? {
        let (name, kit) = (&problem.name, kits::find(&problem.name));
        let limit = Duration::from_secs(kit.map_or(1, |kit| kit.seconds));
        let timeout = target.timeout.unwrap_or(limit);
        let judge = Judge { problem, program: &program, timeout };
        let total_before = total;
        for case in problem.cases()? {
            let input = case.input()?;
            let is_legal = || kit.is_none_or(|kit| kit.is_legal(&String::from_utf8_lossy(&input)));
            if !target.command.is_empty() && !is_legal() {
                left_out.push(case.name);
                continue;
            }
            let judged = judge.judge(&input, &case.expected()?)?;
            let (verdict, time) = (judged.verdict, milliseconds(judged.time));
            let line = format!("{verdict:3} {time:>9}  {name}/{}  {}", case.name, judged.reason);
            writeln!(stdout(), "{}", line.trim_end())?;
            total += 1;
            passed += usize::from(verdict == Verdict::Accepted);
        }
        if total == total_before {
            writeln!(stdout(), "{name} has no case to run in testdata/{name}/")?;
            all_tested = false;
        }
    }
    writeln!(stdout(), "{passed} of {total} passed")?;
    if !left_out.is_empty() {
        let (count, names) = (left_out.len(), left_out.join(", "));
        writeln!(stdout(), "{count} left out, in another format or beyond the statement: {names}")?;
    }
    Ok(passed == total && all_tested)
}
