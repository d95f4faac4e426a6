//! A program that has been handed in: a source file, or a command.

use super::Judge;
use crate::catalog::{Comparison, Project, Statement, Tolerance};
use crate::process::{Limits, Program};
use crate::text::{self, quoted};
use crate::toolchain::{self, Built, CompileError, Language};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub enum Attempt {
    File(PathBuf),
    /// Never empty.
    Command(Vec<OsString>),
}

/// What the user has set in place of a statement's own terms.
#[derive(Clone, Copy)]
pub struct Overrides {
    pub timeout: Option<Duration>,
    pub megabytes: Option<u64>,
    pub tolerance: Option<Tolerance>,
}

impl Overrides {
    /// Before a language's allowance.
    pub fn limits(self, statement: &Statement) -> Limits {
        let megabytes = self.megabytes.unwrap_or(statement.megabytes());
        Limits::new(self.timeout.unwrap_or(statement.time_limit()), megabytes << 20)
    }

    pub fn comparison(self, statement: &Statement) -> Result<Comparison> {
        Comparison::of(statement.kit(), self.tolerance, &statement.problem.data)
    }
}

/// An attempt that can run.
pub struct Ready {
    pub program: Program,
    pub built: Option<Built>,
    overrides: Overrides,
}

impl Attempt {
    pub fn name(&self) -> String {
        match self {
            Attempt::File(file) => text::path(file),
            Attempt::Command(words) => text::path(words[0].as_ref()),
        }
    }

    /// As it would be typed again.
    pub fn typed(&self) -> String {
        match self {
            Attempt::File(file) => quoted(file),
            Attempt::Command(words) => format!("-- {}", words.iter().map(quoted).join(" ")),
        }
    }

    pub fn prepare(
        &self,
        project: &Project,
        statement: &Statement,
        overrides: Overrides,
    ) -> Result<Result<Ready, CompileError>> {
        Ok(match self {
            Attempt::File(file) => toolchain::build_for(
                statement.site(),
                &project.root,
                file,
                overrides.limits(statement).memory,
            )?
            .map(|built| Ready {
                program: built.program.clone(),
                built: Some(built),
                overrides,
            }),
            Attempt::Command(words) => {
                let program = Program::at(&words[0]).with_arguments(&words[1..]);
                Ok(Ready { program, built: None, overrides })
            }
        })
    }
}

impl Ready {
    /// Holds it to what its language gets of a statement's limits.
    pub fn judge(&self, statement: &Statement) -> Result<Judge> {
        let is_java = Path::new(&self.program.path).file_stem() == Some("java".as_ref());
        let language = self.built.as_ref().map(|built| built.language);
        let language = language.or(is_java.then_some(Language::Java));
        let limits = self.overrides.limits(statement);
        let limits = language.map_or(limits, |language| statement.site().limits(language, limits));
        let comparison = self.overrides.comparison(statement)?;
        Ok(Judge { program: self.program.clone(), limits, comparison })
    }
}
