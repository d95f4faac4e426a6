//! A compiler or an interpreter, as the environment names it.

use super::{CompileError, Compiled};
use crate::process::{Ending, Limits, MOST_MEMORY, Program, Run, Scratch};
use crate::text::Usage;
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const COMPILE_TIME: Duration = Duration::from_secs(60);
/// The exit code of a launcher that finds no such tool, as Windows' own `python` does.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };
const NO_ROOM: [&str; 3] =
    ["space left on device", "quota exceeded", "not enough space on the disk"];

pub struct Tool {
    variable: &'static str,
    /// The program, and any arguments that came with it.
    words: Vec<OsString>,
}

impl Tool {
    /// `variable` may hold a path, or several words such as `g++ -std=c++11`. Without it the tool
    /// is the first of `usual` that is on the PATH.
    pub fn named_by(variable: &'static str, usual: &[&str]) -> Result<Tool> {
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
            words.push(usual.iter().find(|name| is_on_path(name)).unwrap_or(&usual[0]).into());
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
    pub fn compile(&self, command: Program, scratch: &Scratch) -> Compiled<String> {
        Ok(outcome(&command, &self.run(command.clone(), scratch)?, scratch))
    }

    /// An error is no fault of the source.
    pub fn run(&self, command: Program, scratch: &Scratch) -> Result<Run> {
        // A compiler that is stopped leaves its temporary files behind.
        let command = command.with_variable("TMPDIR", scratch.path());
        let command = command.with_variable("TMP", scratch.path()).with_variable("LANGUAGE", "en");
        let missing = || {
            Usage(format!("this needs {:?} (install it, or set {})", self.words[0], self.variable))
        };
        let run = command.run(&[], Limits::new(COMPILE_TIME, MOST_MEMORY)).with_context(missing)?;
        if matches!(run.ending, Ending::Exited(status) if status.code() == Some(NOT_FOUND)) {
            return Err(anyhow!(said(&run)).context(missing()));
        }
        let is_full = !run.succeeded() && NO_ROOM.iter().any(|words| said(&run).contains(words));
        let folder = std::env::temp_dir();
        ensure!(!is_full, Usage(format!("the temporary folder {} is full", folder.display())));
        Ok(run)
    }
}

/// What `command` printed, or else the command and its complaint.
pub fn outcome(command: &Program, run: &Run, scratch: &Scratch) -> Result<String, CompileError> {
    let complaint = match run.ending {
        _ if run.succeeded() => return Ok(String::from_utf8_lossy(&run.stdout).into()),
        Ending::TimedOut(_) => format!("the compiler took over {COMPILE_TIME:?}"),
        Ending::OutOfMemory => format!("the compiler took over {} GiB", MOST_MEMORY >> 30),
        Ending::Exited(status) if said(run).is_empty() => format!("the compiler: {status}"),
        Ending::Exited(_) | Ending::Flooded(_) => said(run),
    };
    let folder = scratch.path().join("").display().to_string();
    Err(CompileError(format!("$ {}\n{complaint}", command.typed()).replace(&folder, "")))
}

fn said(run: &Run) -> String {
    String::from_utf8_lossy(&[&run.stderr[..], &run.stdout].concat()).trim_end().into()
}

fn is_on_path(name: &str) -> bool {
    let file = Path::new(name).with_extension(std::env::consts::EXE_EXTENSION);
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).any(|folder| folder.join(&file).is_file())
}
