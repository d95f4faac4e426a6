//! A program that has been handed in: a source file, or a command.

use super::{Judge, Referee};
use crate::catalog::{Project, Statement, Tolerance};
use crate::process::{Limits, Program};
use crate::text::{self, quoted};
use crate::toolchain::{self, Built, CompileError, Language, Site};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub enum Attempt {
    File(PathBuf),
    /// The program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

/// What the user has set in place of a statement's own terms.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub timeout: Option<Duration>,
    pub megabytes: Option<u64>,
    pub tolerance: Option<Tolerance>,
    /// Whether a source file's program may write only in a scratch folder.
    pub is_confined: bool,
    /// Whether a source file is built as an exam builds it.
    pub is_exam: bool,
}

impl Overrides {
    /// The limits of a program in this language. Every command takes its limits from here.
    pub fn limits(self, statement: &Statement, language: Option<Language>) -> Limits {
        let megabytes = self.megabytes.unwrap_or(statement.megabytes());
        let limits = Limits::new(self.timeout.unwrap_or(statement.time_limit()), megabytes << 20);
        language.map_or(limits, |language| Site::of(statement.id()).limits(language, limits))
    }
}

/// An attempt that can run.
pub struct Ready {
    pub program: Program,
    pub built: Option<Built>,
    pub language: Option<Language>,
    /// The NAME of the `NAME.in` and `NAME.out` that it may use.
    pub files: Option<String>,
    /// Whether it must use them.
    pub demands_files: bool,
    overrides: Overrides,
}

impl Attempt {
    pub fn name(&self) -> String {
        match self {
            Attempt::File(file) => text::path(file),
            Attempt::Command(words) => text::path(words[0].as_ref()),
        }
    }

    /// Its language, going by the file's extension or by the runtime that the command starts.
    pub fn language(&self) -> Option<Language> {
        match self {
            Attempt::File(file) => Language::of(file),
            Attempt::Command(words) => Language::run_by(Path::new(&words[0])),
        }
    }

    /// The attempt as it would be typed again, at the end of a command.
    pub fn typed(&self) -> String {
        match self {
            Attempt::File(file) => quoted(file),
            Attempt::Command(words) => format!("-- {}", words.iter().map(quoted).join(" ")),
        }
    }

    /// The command that starts with `words` and judges this attempt, in the user's language.
    pub fn command(&self, words: &str) -> String {
        let (program, language, typed) = (text::program(), text::language_flag(), self.typed());
        match self {
            Attempt::File(_) => format!("{program} {words} {typed}{language}"),
            // All that follows `--` goes to the program under test.
            Attempt::Command(_) => format!("{program} {words}{language} {typed}"),
        }
    }

    pub fn prepare(
        &self,
        project: &Project,
        statement: &Statement,
        overrides: Overrides,
    ) -> Result<Result<Ready, CompileError>> {
        let file = match self {
            Attempt::File(file) => file,
            Attempt::Command(words) => {
                let program = Program::at(&words[0]).with_arguments(&words[1..]);
                let language = self.language();
                let (built, files, demands_files) = (None, None, false);
                return Ok(Ok(Ready { program, built, language, files, demands_files, overrides }));
            }
        };
        let site = if overrides.is_exam { Site::Exam } else { Site::of(statement.id()) };
        let memory = overrides.limits(statement, None).memory;
        let mut built = match toolchain::build_for(site, project.checkout().ok(), file, memory)? {
            Ok(built) => built,
            Err(error) => return Ok(Err(error)),
        };
        if overrides.is_confined {
            built.confine()?;
        }
        // By its name a problem is as in an exam, where a program may use files.
        let files = statement.id().is_none().then(|| statement.problem.name.clone());
        if let Some(name) = files.as_ref().filter(|_| built.uses(".in") || built.uses(".out")) {
            built.program = built.program.with_files(name);
        }
        let (program, language) = (built.program.clone(), Some(built.language));
        Ok(Ok(Ready {
            program,
            built: Some(built),
            language,
            files,
            demands_files: false,
            overrides,
        }))
    }
}

impl Ready {
    /// The program in an exam whose files are `NAME.in` and `NAME.out`.
    pub fn with_files(mut self, name: &str, are_demanded: bool) -> Ready {
        let with = if are_demanded { Program::with_only_files } else { Program::with_files };
        self.program = with(self.program, name);
        if let Some(built) = &mut self.built {
            built.program = self.program.clone();
        }
        Ready { files: Some(name.into()), demands_files: are_demanded, ..self }
    }

    /// A judge that holds the program to what its language gets of a statement's limits.
    pub fn judge(&self, statement: &Statement) -> Result<Judge> {
        let limits = self.overrides.limits(statement, self.language);
        let referee = Referee::of(statement, self.overrides.tolerance)?;
        Ok(Judge { program: self.program.clone(), limits, referee })
    }
}
