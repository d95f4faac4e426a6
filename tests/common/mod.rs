//! What the test crates share. Each uses only a part of it.

#![allow(dead_code)]

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use tempfile::TempDir;
use wait_timeout::ChildExt;

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(900);

/// No test may fail because the machine is busy.
pub const AMPLE: &str = "--timeout=300";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts the exit code, and that each phrase is on stdout or stderr.
    #[track_caller]
    pub fn says(&self, code: i32, phrases: &[&str]) -> &Ran {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "no {phrase:?} in:\n{said}");
        }
        self
    }

    #[track_caller]
    pub fn omits(&self, phrase: &str) -> &Ran {
        assert!(!self.stdout.contains(phrase), "{phrase:?} in:\n{}", self.stdout);
        self
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile().unwrap());
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    command.stdin(stdin).stdout(stdout.try_clone().unwrap()).stderr(stderr.try_clone().unwrap());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let Some(status) = child.wait_timeout(PATIENCE).unwrap() else {
        child.kill().unwrap();
        child.wait().unwrap();
        panic!("{command:?} hangs");
    };
    let text = |mut file: File| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    Ran { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
}

/// A solution, as cargo built it for these tests.
pub fn solution(problem: &str) -> Command {
    let any = Path::new(env!("CARGO_BIN_EXE_lake_counting"));
    Command::new(any.with_file_name(problem).with_extension(std::env::consts::EXE_EXTENSION))
}

/// `cargo judge`, without a start-up of cargo for each call.
pub fn judge(arguments: &[&str]) -> Command {
    static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "-p", "judge", "--example", "judge", "--message-format=json"])
            .current_dir(root());
        let messages = run(&mut cargo, "").success();
        let executable = |line: &str| {
            Some(
                serde_json::from_str::<serde_json::Value>(line).ok()?["executable"]
                    .as_str()?
                    .into(),
            )
        };
        messages.lines().rev().find_map(executable).unwrap()
    });
    let mut command = Command::new(&*TOOL);
    command.args(arguments).env("CARGO_MANIFEST_DIR", root().join("src/judge"));
    command
}

pub fn scratch_folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// A copy of the project with no problems, for a test to add its own.
pub struct Checkout {
    folder: TempDir,
    /// Shared by default, so that the three crates are built once. A checkout that changes the
    /// library needs its own.
    pub target: PathBuf,
}

impl Checkout {
    pub fn new() -> Checkout {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared");
        let checkout = Checkout { folder: scratch_folder(), target };
        for part in ["Cargo.toml", "Cargo.lock", "src", "tests"] {
            checkout.copy(part, part);
        }
        fs::remove_dir_all(checkout.path("src/bin")).unwrap();
        checkout
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    /// Copies a file or a folder of the real project.
    pub fn copy(&self, from: &str, to: &str) {
        let Ok(entries) = fs::read_dir(root().join(from)) else {
            return self.write(to, fs::read(root().join(from)).unwrap());
        };
        for name in entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
            self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"));
        }
    }

    fn inside(&self, command: &mut Command, input: &str) -> Ran {
        command.current_dir(&self.folder).env("CARGO_MANIFEST_DIR", self.path("src/judge"));
        run(command.env("CARGO_TARGET_DIR", &self.target), input)
    }

    pub fn judge(&self, arguments: &[&str]) -> Ran {
        self.inside(&mut judge(arguments), "")
    }

    /// Runs a solution with the real crates.
    pub fn cargo_run(&self, problem: &str, input: &str) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        self.inside(cargo.args(["run", "--quiet", "--release", "--bin", problem]), input)
    }
}
