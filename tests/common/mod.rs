//! What the test crates share. Each uses only a part of it.

#![allow(dead_code, unused_imports, unused_macros)]

mod problems;
mod tools;
mod trials;

pub use libtest_mimic::Trial;
pub use problems::*;
pub use tools::Tool;
pub(crate) use trials::*;

use std::env;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Once;
use std::time::Duration;
use tempfile::TempDir;
use wait_timeout::ChildExt;

/// Makes a test executable be `cargo judge`, which saves a build and a start-up of cargo.
const AS_JUDGE: &str = "TEST_IS_THE_JUDGE";

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(900);

/// No test may fail because the machine is busy.
pub const AMPLE: &str = "--timeout=300";

/// Runs the tests in an empty folder.
pub fn main(all: fn() -> Vec<Trial>) -> ExitCode {
    if env::var_os(AS_JUDGE).is_some() {
        return judge::main();
    }
    // The tests that call the judge's functions match its English, whatever the machine speaks.
    judge::Locale::En.choose();
    let folder = scratch_folder();
    env::set_current_dir(&folder).unwrap();
    let conclusion = libtest_mimic::run(&libtest_mimic::Arguments::from_args(), all());
    // Windows does not remove the current folder.
    env::set_current_dir(root()).unwrap();
    conclusion.exit_code()
}

/// The files with this extension in `folder` and below it.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match path.is_dir() {
        true => files_in(&path, extension),
        false => Vec::from_iter((path.extension() == Some(extension.as_ref())).then_some(path)),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| inside(entry.unwrap().path())).collect()
}

/// A file of the project, however git has ended its lines.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{path:?}: {error}"))
        .replace("\r\n", "\n")
}

/// The file holds `text`. With `UPDATE` set, it is made to.
#[track_caller]
pub fn assert_golden(path: &str, text: &str) {
    if env::var_os("UPDATE").is_some() {
        fs::write(root().join(path), text).unwrap();
    }
    let kept = read(path);
    let changed = kept.lines().zip(text.lines()).find(|(kept, now)| kept != now);
    assert!(kept == text, "{path} is out of date, at {changed:?}. UPDATE=1 rewrites it");
}

pub fn root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.find(|folder| folder.join("testdata").is_dir()).unwrap()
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

/// A solution. Cargo builds those only for the tests of their own package, so it is asked to.
pub fn solution(problem: &str) -> Command {
    static BUILD: Once = Once::new();
    let test = env::current_exe().unwrap();
    let profile = test.ancestors().nth(2).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--bins"]).args(profile.ends_with("release").then_some("--release"));
    BUILD.call_once(|| drop(run(cargo.current_dir(root()), "").success()));
    Command::new(profile.join(problem).with_extension(env::consts::EXE_EXTENSION))
}

/// `cargo judge`.
pub fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments).env(AS_JUDGE, "1").env("CARGO_MANIFEST_DIR", root().join("src/judge"));
    command.env("CARGO_TARGET_DIR", shared_target());
    command.env_remove("LC_ALL").env("LC_MESSAGES", "C");
    command
}

/// The judge as a student has it, with no checkout. `folder` must lie outside this one.
pub fn lone_judge(arguments: &[&str], folder: impl AsRef<Path>) -> Ran {
    run(judge(arguments).env_remove("CARGO_MANIFEST_DIR").current_dir(folder), "")
}

/// Where the judge builds in these tests, so that the three crates are built once.
fn shared_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared")
}

pub fn scratch_folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// A copy of the project with no problems, for a test to add its own.
pub struct Checkout {
    folder: TempDir,
    /// Shared by default. A checkout that changes the library needs its own.
    pub target: PathBuf,
}

impl Checkout {
    pub fn new() -> Checkout {
        let checkout = Checkout { folder: scratch_folder(), target: shared_target() };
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
