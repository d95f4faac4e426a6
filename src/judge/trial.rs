//! An input with a right answer, and who gives that answer.

use crate::cases::Case;
use crate::kits::{Dice, Inputs, Kit};
use crate::languages::{self, CompileError};
use crate::project::{Problem, Project};
use crate::report;
use crate::run::{Limits, Program};
use crate::usage::Usage;
use crate::verdict::Judged;
use anyhow::{Context, Result, bail};
use std::path::Path;
use std::time::Duration;

#[derive(Clone)]
pub struct Trial {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

impl Trial {
    pub fn stored(case: &Case) -> Result<Trial> {
        Ok(Trial { name: case.name.clone(), input: case.input()?, expected: case.expected()? })
    }

    pub fn all_stored(problem: &Problem) -> Result<Vec<Trial>> {
        problem.cases()?.iter().map(Trial::stored).collect()
    }
}

/// A kit's large inputs by name. They are the same on every run.
pub fn made(inputs: Inputs) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    inputs.iter().map(|&(name, generate)| (name, generate(&mut Dice::new(1)).into()))
}

pub enum Referee {
    Oracle(&'static Kit),
    Program(Helper),
}

impl Referee {
    /// For full-size inputs: the oracle where it is fast enough, and otherwise our solution.
    pub fn at_full_size(project: &Project, problem: &Problem, kit: &'static Kit) -> Result<Self> {
        if kit.is_oracle_fast {
            return Ok(Referee::Oracle(kit));
        }
        Ok(Referee::ours(project.build(&[problem])?.remove(0)))
    }

    pub fn ours(program: Program) -> Referee {
        Referee::Program(Helper { name: "our solution".into(), program })
    }

    pub fn trial(&self, name: &str, input: Vec<u8>) -> Result<Trial> {
        let expected = match self {
            Referee::Oracle(kit) => {
                let answer = kit.answer(&String::from_utf8_lossy(&input));
                answer.map(String::into_bytes).context("the oracle refuses it")
            }
            Referee::Program(helper) => helper.output(None, &input),
        };
        let unanswered = || format!("no answer to {name}:\n{}\n", report::excerpt(&input));
        let expected = expected.with_context(unanswered)?;
        Ok(Trial { name: name.into(), input, expected })
    }
}

/// A program that is trusted and not judged. Its failure is no verdict on the program under test.
pub struct Helper {
    name: String,
    program: Program,
}

impl Helper {
    const TIME: Duration = Duration::from_secs(10);
    const MEMORY: u64 = 2 << 30;

    pub fn build(project: &Project, file: &Path) -> Result<Helper> {
        let name = report::path(file);
        match languages::build(&project.root, file, Helper::MEMORY)? {
            Ok(built) => Ok(Helper { name, program: built.program }),
            Err(CompileError(said)) => {
                bail!(Usage(format!("{name} does not compile:\n{}", report::start(&said))))
            }
        }
    }

    pub fn output(&self, seed: Option<u64>, input: &[u8]) -> Result<Vec<u8>> {
        let program = self.program.clone().with_arguments(seed.map(|seed| seed.to_string()));
        let limits = Limits::new(Helper::TIME, Helper::MEMORY);
        let judged = Judged::by_ending(program.run(input, limits)?, limits);
        if !judged.is_accepted() {
            bail!(Usage(format!("{} failed: {}", self.name, judged.summary())));
        }
        Ok(judged.run.stdout)
    }
}
