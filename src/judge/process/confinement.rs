//! Keeps a program, and all that it starts, from changing any file outside the folder of its run.
//!
//! It guards against slips and pranks. The program can still read files and use the network.

use super::Scratch;
use crate::text::{Usage, tr};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

fn refusal(reason: String) -> Usage {
    Usage(tr!(
        "this system cannot keep a program from changing your files: {reason}",
        "本系统无法阻止程序改动你的文件：{reason}"
    ))
}

/// Proof that the system can confine a program. Linux does it with Landlock.
#[cfg(unix)]
pub struct Confinement(());

#[cfg(unix)]
impl Confinement {
    pub fn new() -> Result<Confinement> {
        let reason = tr!(
            "that takes Linux 6.2 or later with Landlock switched on, or Windows",
            "这需要 Windows，或者启用了 Landlock 的 Linux 6.2 及以上版本"
        );
        within(Scratch::new()?.path(), || Ok(Confinement(()))).context(refusal(reason))
    }

    pub fn folder_for_a_run(&self) -> std::io::Result<Scratch> {
        Scratch::new()
    }

    /// The command for a supervisor, where the usual one will not do.
    pub fn supervisor(&self) -> Option<Command> {
        None
    }
}

/// Does `start` on a thread that may write only in `folder`, which then holds for its children too.
/// The supervisor's other threads stay outside, where the program cannot signal or trace them.
#[cfg(target_os = "linux")]
pub fn within<T: Send>(folder: &Path, start: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    use landlock::{ABI, AccessFs, CompatLevel, Compatible, Ruleset, Scope, path_beneath_rules};
    use landlock::{RulesetAttr, RulesetCreatedAttr};

    // Before its third version, Landlock let a program truncate any file.
    let changes = AccessFs::from_write(ABI::V3);
    // A device that is made in the folder could stand for the whole disk.
    let allowed = changes & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let confined = || {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(changes)?
            .set_compatibility(CompatLevel::BestEffort)
            .scope(Scope::Signal)?
            .create()?
            // /dev/stdout and /dev/stderr lead to pipes, which need no rule.
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], allowed))?
            .restrict_self()?;
        start()
    };
    std::thread::scope(|scope| scope.spawn(confined).join().expect("it does not panic"))
}

/// On Windows the supervisor is confined already, and other systems have no means.
#[cfg(not(target_os = "linux"))]
pub fn within<T>(_folder: &Path, start: impl FnOnce() -> Result<T>) -> Result<T> {
    anyhow::ensure!(cfg!(windows), std::env::consts::OS);
    start()
}

/// A copy of the judge whose file has the low integrity level, and a folder that is marked so too.
///
/// As a supervisor the copy runs at that level, and so does whatever it starts, Java and Python
/// included. The program's own files keep the usual level, so it cannot replace them.
#[cfg(windows)]
pub struct Confinement {
    /// While the copy is held open, nothing can write to it.
    _held: std::fs::File,
    supervisor: std::path::PathBuf,
    runs: std::path::PathBuf,
    _scratch: Scratch,
}

#[cfg(windows)]
impl Confinement {
    pub fn new() -> Result<Confinement> {
        use std::os::windows::fs::OpenOptionsExt;
        use std::{env, fs};
        const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;

        let scratch = Scratch::new()?;
        let (supervisor, runs) = (scratch.path().join("judge.exe"), scratch.path().join("runs"));
        fs::copy(env::current_exe()?, &supervisor)?;
        fs::create_dir(&runs)?;
        let windows = env::var_os("SystemRoot").unwrap_or(r"C:\Windows".into());
        for (path, level) in [(&supervisor, "Low"), (&runs, "(OI)(CI)Low")] {
            let mut icacls = Command::new(Path::new(&windows).join(r"System32\icacls.exe"));
            let ran = icacls.arg(path).args(["/setintegritylevel", level]).output();
            ran.ok().filter(|ran| ran.status.success()).context(refusal(tr!(
                "`icacls` cannot set an integrity level in the temporary folder",
                "`icacls` 无法在临时文件夹里设置完整性级别"
            )))?;
        }
        let held =
            fs::File::options().read(true).share_mode(SHARE_READ_AND_DELETE).open(&supervisor)?;
        Ok(Confinement { _held: held, supervisor, runs, _scratch: scratch })
    }

    pub fn folder_for_a_run(&self) -> std::io::Result<Scratch> {
        Scratch::inside(&self.runs)
    }

    /// The command for a supervisor, where the usual one will not do.
    pub fn supervisor(&self) -> Option<Command> {
        let mut command = Command::new(&self.supervisor);
        command.env("TMP", &self.runs);
        Some(command)
    }
}
