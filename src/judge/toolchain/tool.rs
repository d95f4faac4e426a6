//! A compiler or an interpreter, as the environment names it.

use super::{CompileError, Compiled};
use crate::process::{Ending, Limits, MOST_MEMORY, Program, Run, Scratch};
use crate::text::{Usage, Words, tr};
use anyhow::{Context, Result, anyhow, ensure};
use itertools::{Itertools, iproduct};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use which::which;

const COMPILE_TIME: Duration = Duration::from_secs(60);
/// The exit code of a launcher that finds no such tool, as Windows' own `python` does.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };
const NO_ROOM: [&str; 3] =
    ["space left on device", "quota exceeded", "not enough space on the disk"];

/// Where Dev-C++, Red Panda C++ and Code::Blocks keep their compilers, which they leave off the
/// PATH. Each lies in Program Files, in the user's own programs, or at the top of a drive.
const BUNDLED: [&str; 8] = [
    r"RedPanda-Cpp\MinGW64\bin",
    r"RedPanda-Cpp\MinGW32\bin",
    r"RedPanda-Cpp\llvm-mingw\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"CodeBlocks\MinGW\bin",
    r"Dev-Cpp\bin",
];

pub struct Tool {
    variable: &'static str,
    /// The program, and any arguments that came with it.
    words: Vec<OsString>,
}

impl Tool {
    /// `variable` may hold a path, or several words such as `g++ -std=c++11`. Without it the tool
    /// is the first of `usual` that is on the PATH, or else one that came with an editor.
    pub fn named_by(variable: &'static str, usual: &[&str]) -> Result<Tool> {
        let value = env::var_os(variable).unwrap_or_default();
        let mut words = vec![value.clone()];
        if !Path::new(&value).is_file() {
            // On Windows a backslash is part of a path, and escapes nothing.
            let backslash = if cfg!(windows) { "/" } else { "\\" };
            let split = shlex::split(&value.to_string_lossy().replace('\\', backslash));
            let unclosed = tr!("{variable} has an unclosed quote", "{variable} 里的引号没有配对");
            words = split.context(Usage(unclosed))?.into_iter().map_into().collect();
        }
        if words.is_empty() {
            let on_path = usual.iter().find(|name| which(name).is_ok()).map(OsString::from);
            let found = on_path.or_else(|| Some(bundled(usual[0])?.into()));
            words.push(found.unwrap_or(usual[0].into()));
        }
        Ok(Tool { variable, words })
    }

    pub fn program(&self) -> Program {
        self.with_its_libraries(Program::at(&self.words[0]).with_arguments(self.flags()))
    }

    /// Lets `program` find the DLLs beside this tool, which Windows looks for on the PATH.
    pub fn with_its_libraries(&self, program: Program) -> Program {
        let tool = Path::new(&self.words[0]);
        let folder = tool.parent().filter(|_| cfg!(windows) && tool.is_absolute());
        let path = env::var_os("PATH").unwrap_or_default();
        let all = folder
            .map(|it| env::join_paths([it.into()].into_iter().chain(env::split_paths(&path))));
        match all {
            Some(Ok(all)) => program.with_variable("PATH", all),
            _ => program,
        }
    }

    /// The error for a tool that cannot be started, which says what to install.
    fn missing(&self) -> Usage {
        let package = match self.variable {
            "CC" | "CXX" if cfg!(windows) => {
                Words("Dev-C++ or Red Panda C++", "Dev-C++ 或小熊猫 C++")
            }
            "CC" | "CXX" if cfg!(target_os = "macos") => Words(
                "the tools of `xcode-select --install`",
                "`xcode-select --install` 提供的工具",
            ),
            "CC" | "CXX" => Words("the package g++", "g++ 软件包"),
            "PYTHON" => Words("Python 3", "Python 3"),
            "JAVA" | "JAVAC" => Words("a JDK", "JDK"),
            "GO" => Words("Go", "Go"),
            _ => Words("Rust, by rustup", "Rust（用 rustup）"),
        };
        let (tool, variable) = (&self.words[0], self.variable);
        Usage(tr!(
            "this needs {tool:?} (install {package}, or set {variable} to its path)",
            "需要 {tool:?}，但无法运行它。请安装 {package}，或把环境变量 {variable} 设为它的路径"
        ))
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

    /// Runs `command` under a compiler's limits. An error is the machine's fault, not the source's.
    pub fn run(&self, command: Program, scratch: &Scratch) -> Result<Run> {
        // A compiler that is stopped leaves its temporary files behind.
        let command = command.with_variable("TMPDIR", scratch.path());
        let command = command.with_variable("TMP", scratch.path()).with_variable("LANGUAGE", "en");
        let run = match command.run(&[], Limits::new(COMPILE_TIME, MOST_MEMORY)) {
            Ok(run) => run,
            // The system's own words add nothing about a tool that is simply not there.
            Err(_) if which(&self.words[0]).is_err() => return Err(anyhow!(self.missing())),
            Err(error) => return Err(error.context(self.missing())),
        };
        if matches!(run.ending, Ending::Exited(status) if status.code() == Some(NOT_FOUND)) {
            return Err(anyhow!(said(&run)).context(self.missing()));
        }
        let is_full = !run.succeeded() && NO_ROOM.iter().any(|words| said(&run).contains(words));
        let folder = env::temp_dir();
        ensure!(
            !is_full,
            Usage(tr!("the temporary folder {} is full", "临时文件夹 {} 已满", folder.display()))
        );
        Ok(run)
    }
}

/// What `command` printed, or else the command and its complaint.
pub fn outcome(command: &Program, run: &Run, scratch: &Scratch) -> Result<String, CompileError> {
    let complaint = match run.ending {
        _ if run.succeeded() => return Ok(String::from_utf8_lossy(&run.stdout).into()),
        Ending::TimedOut(_) => {
            tr!("the compiler took over {COMPILE_TIME:?}", "编译用时超过 {COMPILE_TIME:?}")
        }
        Ending::OutOfMemory => {
            tr!("the compiler took over {} GiB", "编译器占用的内存超过 {} GiB", MOST_MEMORY >> 30)
        }
        Ending::Exited(status) if said(run).is_empty() => {
            tr!("the compiler: {status}", "编译器异常退出：{status}")
        }
        Ending::Exited(_) | Ending::Flooded => said(run),
    };
    let folder = scratch.path().join("").display().to_string();
    Err(CompileError(format!("$ {}\n{complaint}", command.typed()).replace(&folder, "")))
}

fn said(run: &Run) -> String {
    String::from_utf8_lossy(&[&run.stderr[..], &run.stdout].concat()).trim_end().into()
}

/// The tool of this name that an editor for Windows has installed.
fn bundled(name: &str) -> Option<PathBuf> {
    if !cfg!(windows) {
        return None;
    }
    let set = ["ProgramW6432", "ProgramFiles", "ProgramFiles(x86)"].into_iter();
    let usual = iproduct!('C'..='E', ["Program Files", "Program Files (x86)", ""]);
    let usual = usual.map(|(drive, folder)| format!(r"{drive}:\{folder}").into());
    let own = env::var_os("LOCALAPPDATA").map(|folder| Path::new(&folder).join("Programs"));
    let roots: Vec<PathBuf> =
        set.flat_map(env::var_os).map_into().chain(own).chain(usual).collect();
    iproduct!(BUNDLED, &roots)
        .map(|(bin, root)| root.join(bin).join(format!("{name}.exe")))
        .find(|file| file.is_file())
}
