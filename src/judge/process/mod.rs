//! Runs a program that may hang, crash, flood its output or leave children behind.

mod cleanup;
mod confinement;
#[cfg_attr(target_os = "linux", path = "meter/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "meter/elsewhere.rs")]
mod meter;
pub(crate) mod parallel;
mod room;
mod supervisor;
#[cfg_attr(unix, path = "tree/unix.rs")]
#[cfg_attr(windows, path = "tree/windows.rs")]
mod tree;
mod watch;

pub use cleanup::{Scratch, stop_when_stdin_ends};
pub use supervisor::start;

use crate::text::{Words, quoted, tr};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;

/// The most bytes that a run may print, which is five times the largest right answer.
pub const MOST_OUTPUT: u64 = 32 << 20;

/// The memory of a run that no statement limits. It only stops one that has run away.
pub(crate) const MOST_MEMORY: u64 = 2 << 30;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Program {
    pub path: OsString,
    arguments: Vec<OsString>,
    /// A variable with no value is removed from the environment.
    variables: Vec<(OsString, Option<OsString>)>,
    /// Where it runs, if not in the caller's folder.
    folder: Option<OsString>,
    rules: room::Rules,
    #[serde(skip)]
    _scratch: Option<Arc<Scratch>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// The backstop for a program that sleeps. On Linux, waiting for a free core does not count.
    pub clock: Duration,
    /// A run that ends this soon is in time, however much CPU its threads used between them.
    pub grace: Duration,
    /// The memory limit in bytes. The stack may take all of it.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(#[serde(with = "RawStatus")] ExitStatus),
    TimedOut(Timer),
    OutOfMemory,
    /// Its output is over [`MOST_OUTPUT`], or its files are far over it. Judges do not limit stderr.
    Flooded,
}

/// An `ExitStatus` as the number that it is, so that a supervisor can send it.
#[derive(Serialize, Deserialize)]
#[serde(remote = "ExitStatus")]
struct RawStatus(#[serde(getter = "tree::raw")] i32);

impl From<RawStatus> for ExitStatus {
    fn from(RawStatus(raw): RawStatus) -> ExitStatus {
        tree::ExitStatusExt::from_raw(raw as _)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Timer {
    Cpu,
    Clock,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub clock: Duration,
    /// The most memory that it held, in bytes.
    pub memory: u64,
    /// How far into its stdin it has read, its buffers included.
    pub bytes_read: u64,
    /// Its output, which [`Program::with_files`] lets it give in a file.
    #[serde(skip)]
    pub stdout: Vec<u8>,
    #[serde(skip)]
    pub stderr: Vec<u8>,
    /// Whether the output is that of `NAME.out`.
    pub is_from_file: bool,
    /// The names of what else it left, if it ran in a folder of its own.
    pub other_files: Vec<String>,
    /// Whether the system's own figures point to a stack overflow.
    filled_stack: bool,
}

impl Program {
    pub fn at(path: impl Into<OsString>) -> Program {
        Program { path: path.into(), ..Program::default() }
    }

    pub fn with_argument(self, argument: impl Into<OsString>) -> Program {
        self.with_arguments([argument])
    }

    pub fn with_arguments(mut self, more: impl IntoIterator<Item: Into<OsString>>) -> Program {
        self.arguments.extend(more.into_iter().map(Into::into));
        self
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Program {
        self.variables.push((name.into(), Some(value.into())));
        self
    }

    pub(crate) fn without_variable(mut self, name: OsString) -> Program {
        self.variables.push((name, None));
        self
    }

    /// On a judge's Linux, `system("pause")` and `system("cls")` find no such command, and print
    /// nothing to stdout. So that they do the same on Windows, the judge stands in for cmd.exe.
    pub(crate) fn without_cmd(self) -> Program {
        match std::env::current_exe() {
            Ok(judge) if cfg!(windows) => self.with_variable("COMSPEC", judge),
            _ => self,
        }
    }

    /// Runs in `scratch`, which then lasts as long as the program or a clone of it.
    pub fn in_folder(self, scratch: Arc<Scratch>) -> Program {
        Program { folder: Some(scratch.path().into()), _scratch: Some(scratch), ..self }
    }

    /// The same program, to be run in this folder if one is given.
    pub(crate) fn working_in(self, folder: Option<&Path>) -> Program {
        Program { folder: folder.map(OsString::from).or(self.folder), ..self }
    }

    /// The command, as it would be typed in a shell.
    pub(crate) fn typed(&self) -> String {
        // No shell minds the `=` of a flag, and quotes would only hide it.
        let word = |word: &OsString| match word.to_str() {
            Some(flag) if flag.split('=').all(|part| quoted(part) == part) => flag.into(),
            _ => quoted(word),
        };
        Vec::from_iter([&self.path].into_iter().chain(&self.arguments).map(word)).join(" ")
    }

    /// When this returns, nothing that the program started is left. Threads may call it at once.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let run = if self.rules.need_a_room() { room::run } else { supervisor::run };
        run(self, input, limits)
    }

    fn command(&self) -> std::io::Result<Command> {
        let path = Path::new(&self.path);
        // Windows users expect a bare name to be looked for in the current folder first.
        let is_here = cfg!(windows) && (path.is_file() || path.with_extension("exe").is_file());
        let is_path = is_here || path.components().count() > 1;
        let path = if is_path { std::path::absolute(path)? } else { PathBuf::from(path) };
        let mut command = Command::new(path);
        command.args(&self.arguments);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }
}

impl Limits {
    /// Limits in which the clock is a backstop, at three times `cpu`.
    pub fn new(cpu: Duration, memory: u64) -> Limits {
        Limits { cpu, clock: cpu.saturating_mul(3), grace: Duration::ZERO, memory }
    }
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// The stack may take all the memory, so such a run can end as [`Ending::OutOfMemory`] too.
    pub fn overflowed_stack(&self) -> bool {
        self.filled_stack
            || self.said(&[
                "has overflowed its stack",
                "RecursionError",
                "java.lang.StackOverflowError",
                "goroutine stack exceeds",
            ])
    }

    pub fn failed_to_allocate(&self) -> bool {
        // Python's `MemoryError` is also the end of Java's `OutOfMemoryError`.
        let phrases = ["bad_alloc", "memory allocation of", "MemoryError", "out of memory"];
        !self.succeeded() && self.said(&phrases)
    }

    fn said(&self, phrases: &[&str]) -> bool {
        let stderr = String::from_utf8_lossy(&self.stderr);
        phrases.iter().any(|phrase| stderr.contains(phrase))
    }
}

/// How a program has failed, with the meaning of the three faults that are common.
pub(crate) fn crash(status: ExitStatus) -> String {
    const MEANINGS: [Words; 3] = [
        Words("a bad access to memory", "非法访问内存，常见于数组越界或栈溢出"),
        Words("a division by zero", "除以零"),
        Words("it was aborted", "程序中止，常见于断言失败或未捕获的异常"),
    ];
    let fault = tree::FAULTS.iter().position(|&it| it == tree::fault(status));
    match (fault.map(|place| MEANINGS[place]), status.code()) {
        (Some(meaning), _) => tr!("{status}, {meaning}", "{meaning}（{status}）"),
        (None, Some(code @ 0..)) => tr!("{status}", "程序的返回值是 {code}，而不是 0"),
        (None, _) => tr!("{status}", "程序异常终止（{status}）"),
    }
}
