//! What a command is to judge.

use crate::process::Program;
use crate::project::{Problem, Project};
use anyhow::Result;
use clap::Args;
use std::ffi::OsString;
use std::time::Duration;

#[derive(Args)]
pub struct Target {
    /// One problem, or else all of them
    pub problem: Option<String>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Your own program, in any language, instead of our solution
    #[arg(last = true, requires = "problem")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

impl Target {
    pub fn problems<'a>(&self, project: &'a Project) -> Result<Vec<&'a Problem>> {
        match &self.problem {
            Some(name) => Ok(vec![project.problem(name)?]),
            None => Ok(project.problems.iter().collect()),
        }
    }

    /// Each problem, with the program to judge on it.
    pub fn programs<'a>(&self, project: &'a Project) -> Result<Vec<(&'a Problem, Program)>> {
        let problems = self.problems(project)?;
        let programs = match Program::new(&self.command) {
            Some(program) => vec![program],
            None => project.build(&problems)?,
        };
        Ok(problems.into_iter().zip(programs).collect())
    }
}
