//! A program that has been handed in: a source file, or a command.

use crate::compare::Comparison;
use crate::languages::{self, Built, CompileError, Language};
use crate::project::Project;
use crate::report::{self, quoted};
use crate::run::{Limits, Program};
use crate::target;
use crate::verdict::Judge;
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Attempt<'a> {
    File(PathBuf),
    /// Never empty.
    Command(&'a [OsString]),
}

pub struct Ready {
    pub program: Program,
    pub built: Option<Built>,
}

impl Attempt<'_> {
    pub fn name(&self) -> String {
        match self {
            Attempt::File(file) => report::path(file),
            Attempt::Command(words) => report::path(words[0].as_ref()),
        }
    }

    /// As it would be typed again.
    pub fn typed(&self) -> String {
        match self {
            Attempt::File(file) => quoted(file),
            Attempt::Command(words) => target::typed(words).unwrap_or_default(),
        }
    }

    pub fn prepare(&self, project: &Project, memory: u64) -> Result<Result<Ready, CompileError>> {
        Ok(match self {
            Attempt::File(file) => languages::build(&project.root, file, memory)?
                .map(|built| Ready { program: built.program.clone(), built: Some(built) }),
            Attempt::Command(words) => Ok(Ready {
                program: Program::at(&words[0]).with_arguments(&words[1..]),
                built: None,
            }),
        })
    }
}

impl Ready {
    /// Holds it to what its language gets of a statement's `limits`.
    pub fn judge(&self, limits: Limits, comparison: Comparison) -> Judge {
        let is_java = Path::new(&self.program.path).file_stem() == Some("java".as_ref());
        let language = self.built.as_ref().map(|built| built.language);
        let language = language.or(is_java.then_some(Language::Java));
        let limits = language.map_or(limits, |language| language.limits(limits));
        Judge { program: self.program.clone(), limits, comparison }
    }
}
