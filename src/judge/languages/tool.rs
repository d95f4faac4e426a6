//! A compiler or an interpreter, as the environment names it.

use super::{CompileError, Compiled, Source};
use crate::run::{Ending, Limits, Program};
use crate::usage::Usage;
use anyhow::{Context, Result, anyhow};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const COMPILE_TIME: Duration = Duration::from_secs(60);
const COMPILE_MEMORY: u64 = 2 << 30;
/// The exit code of a launcher that finds no such tool, as Windows' own `python` does.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };

pub struct Tool {
    variable: &'static str,
    /// The program, and any arguments that came with it.
    words: Vec<OsString>,
}

impl Tool {
    /// `variable` may hold a path, or several words such as `g++ -std=c++11`.
    pub fn named_by(variable: &'static str, default: &str) -> Result<Tool> {
        let value = std::env::var_os(variable).unwrap_or_default();
        let mut words = vec![value.clone()];
        if !Path::new(&value).is_file() {
            // On Windows a backslash is part of a path, and escapes nothing.
            let backslash = if cfg!(windows) { "/" } else { "\\" };
            let split = shlex::split(&value.to_string_lossy().replace('\\', backslash));
            let split =
                split.with_context(|| Usage(format!("{variable} has an unclosed quote")))?;
            words = split.into_iter().map(OsString::from).collect();
        }
        if words.is_empty() {
            words.push(default.into());
        }
        Ok(Tool { variable, words })
    }

    pub fn program(&self) -> Program {
        Program::at(&self.words[0]).with_arguments(self.flags())
    }

    pub fn flags(&self) -> &[OsString] {
        &self.words[1..]
    }

    /// Whether the user has chosen a flag of this kind already.
    pub fn has_flag(&self, start: &str) -> bool {
        self.flags().iter().any(|word| word.to_string_lossy().starts_with(start))
    }

    /// Runs `command`, which is this tool with more arguments, and returns its stdout.
    pub fn compile(&self, source: &Source, command: Program) -> Compiled<String> {
        // A compiler that is stopped leaves its temporary files behind.
        let command = ["TMPDIR", "TMP"]
            .iter()
            .fold(command, |command, name| command.with_variable(name, source.scratch.path()));
        let missing = || {
            let (file, name) = (source.name(), &self.words[0]);
            Usage(format!("{file:?} needs {name:?} (install it, or set {})", self.variable))
        };
        let limits = Limits::new(COMPILE_TIME, COMPILE_MEMORY);
        let run = command.run(&[], limits).with_context(missing)?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if run.succeeded() {
            return Ok(Ok(text(&run.stdout)));
        }
        let said = text(&run.stderr) + &text(&run.stdout);
        let folder = source.scratch.path().join("").display().to_string();
        Ok(Err(CompileError(match run.ending {
            Ending::TimedOut(_) => format!("the compiler took over {COMPILE_TIME:?}"),
            Ending::OutOfMemory => format!("the compiler took over {} GiB", COMPILE_MEMORY >> 30),
            Ending::Exited(status) if status.code() == Some(NOT_FOUND) => {
                return Err(anyhow!(said.trim().to_owned()).context(missing()));
            }
            Ending::Exited(status) if said.trim().is_empty() => format!("the compiler: {status}"),
            Ending::Exited(_) | Ending::Flooded(_) => said.trim_end().replace(&folder, ""),
        })))
    }
}
