//! Who decides whether an output is right.

use crate::catalog::{Case, Comparison, Helper, Statement, Tolerance};
use crate::process::{Ending, Scratch};
use crate::text::{self, tr};
use anyhow::{Result, bail};

/// The exit code by which testlib says that the checker itself, or the answer, is at fault.
const CHECKER_FAILED: i32 = 3;

#[derive(Clone)]
pub enum Referee {
    Comparison(Comparison),
    /// The `checker.*` in the problem's folder.
    Program(Helper),
}

impl Referee {
    pub fn of(statement: &Statement, tolerance: Option<Tolerance>) -> Result<Referee> {
        let problem = statement.problem;
        Ok(match problem.program("checker")?.filter(|_| statement.is_main()) {
            Some(file) => Referee::Program(problem.helper(&file)?),
            None => Referee::Comparison(problem.comparison(statement.format(), tolerance)),
        })
    }

    /// What is wrong with `output`, in one line, if anything is.
    pub fn fault(&self, case: &Case, output: &[u8]) -> Result<Option<String>> {
        let mut checker = match self {
            Referee::Comparison(it) => {
                return Ok(it.check(&case.input, &case.expected, output).err());
            }
            Referee::Program(checker) => checker.clone(),
        };
        let scratch = Scratch::new()?;
        for (name, bytes) in
            [("input", &*case.input), ("output", output), ("answer", &case.expected)]
        {
            std::fs::write(scratch.path().join(name), bytes)?;
            checker.program = checker.program.with_argument(scratch.path().join(name));
        }
        let run = checker.run(&[])?;
        match run.ending {
            _ if run.succeeded() => Ok(None),
            Ending::Exited(status)
                if status.code().is_some_and(|it| it > 0 && it != CHECKER_FAILED) =>
            {
                let said =
                    String::from_utf8_lossy(&[run.stderr, run.stdout].join(&b'\n')).into_owned();
                let why = said.trim().lines().next_back().map(text::clipped);
                Ok(Some(why.unwrap_or(tr!("the checker refuses it", "校验器判定答案错误"))))
            }
            _ => bail!(checker.failure(&run)),
        }
    }
}
