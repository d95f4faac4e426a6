//! Runs a program that may hang, crash, flood its output or leave children behind.

use crate::usage::Usage;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// Five times the largest right answer.
const MOST_OUTPUT: u64 = 32 << 20;
const MOST_MEMORY: u64 = 2 << 30;
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// The process group being judged, for Ctrl-C to stop.
static RUNNING: Mutex<Option<u32>> = Mutex::new(None);

pub struct Program {
    pub path: OsString,
    arguments: Vec<OsString>,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// Stopped for using too much of something, with the reason.
    Stopped(String),
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Only its start.
    pub stderr: Vec<u8>,
}

impl Program {
    /// `None` for an empty command.
    pub fn new(command: &[OsString]) -> Option<Program> {
        let (path, arguments) = command.split_first()?;
        Some(Program { path: path.clone(), arguments: arguments.to_vec() })
    }

    /// All three streams are unnamed files: nothing blocks on a pipe, and nothing is left on disk.
    pub fn run(&self, input: &[u8], timeout: Duration) -> Result<Run> {
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin);
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        static PREPARE: Once = Once::new();
        PREPARE.call_once(prepare);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = RUNNING.lock().expect("nothing panics under the lock");
        let start = Instant::now();
        let mut child = command
            .spawn()
            .with_context(|| Usage(format!("cannot run `{}`", self.path.to_string_lossy())))?;
        *running = Some(child.id());
        drop(running);

        let ending = watch(&mut child, [&stdout, &stderr], start, timeout);
        let time = start.elapsed();
        let mut running = RUNNING.lock().expect("nothing panics under the lock");
        running.take().into_iter().for_each(kill_group);
        child.kill()?;
        child.wait()?;
        kill_children();
        drop(running);
        let (stdout, stderr) = (contents(stdout, MOST_OUTPUT)?, contents(stderr, 4096)?);
        Ok(Run { ending: ending?, time, stdout, stderr })
    }
}

fn watch(
    child: &mut Child,
    outputs: [&File; 2],
    start: Instant,
    limit: Duration,
) -> Result<Ending> {
    loop {
        let status = child.wait_timeout(LOOK_EVERY.min(limit.saturating_sub(start.elapsed())))?;
        for (file, name) in outputs.iter().zip(["stdout", "stderr"]) {
            if file.metadata()?.len() > MOST_OUTPUT {
                let most = MOST_OUTPUT >> 20;
                return Ok(Ending::Stopped(format!("wrote over {most} MiB to {name}")));
            }
        }
        if let Some(status) = status {
            return Ok(Ending::Exited(status));
        }
        if resident_bytes(child) > Some(MOST_MEMORY) {
            return Ok(Ending::Stopped(format!("used over {} GiB of memory", MOST_MEMORY >> 30)));
        }
        if start.elapsed() >= limit {
            return Ok(Ending::TimedOut);
        }
    }
}

fn contents(mut file: File, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Known on Linux only.
fn resident_bytes(child: &Child) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

fn prepare() {
    // Orphans become our children, even those that left the program's process group.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    // In a group of its own, the program does not get the terminal's Ctrl-C.
    let _ = ctrlc::set_handler(|| {
        let running = RUNNING.lock().expect("nothing panics under the lock");
        running.iter().copied().for_each(kill_group);
        kill_children();
        std::process::exit(130);
    });
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use nix::sys::signal::{SIGKILL, killpg};
    // It fails when the group is already gone.
    let _ = killpg(nix::unistd::Pid::from_raw(leader as i32), SIGKILL);
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}

/// Kills and reaps our children, and then theirs as they come to us.
fn kill_children() {
    #[cfg(target_os = "linux")]
    loop {
        use nix::sys::signal::{SIGKILL, kill};
        let list = format!("/proc/self/task/{}/children", std::process::id());
        let children = std::fs::read_to_string(list).unwrap_or_default();
        if children.is_empty() {
            return;
        }
        for child in
            children.split_whitespace().flat_map(str::parse).map(nix::unistd::Pid::from_raw)
        {
            let _ = kill(child, SIGKILL);
            let _ = nix::sys::wait::waitpid(child, None);
        }
    }
}

/// The most memory that `program` holds at once, where the system tells.
///
/// A child's peak starts from its parent's size, so a fresh copy of this tool does the measuring.
pub fn peak_memory(program: &Program, input: &[u8], timeout: Duration) -> Result<Option<u64>> {
    let arguments = vec!["internal".into(), "peak-memory".into(), program.path.clone()];
    let run = Program { path: std::env::current_exe()?.into(), arguments }.run(input, timeout)?;
    Ok(String::from_utf8_lossy(&run.stdout).trim().parse().ok())
}

#[cfg(unix)]
pub fn print_peak_memory(program: &Path) -> Result<bool> {
    use nix::sys::resource::{UsageWho, getrusage};
    use std::os::unix::process::CommandExt;
    // Naming a user makes `Command` fork, so that the child does not begin inside our memory.
    let user = nix::unistd::getuid().as_raw();
    let status = Command::new(program).uid(user).stdout(Stdio::null()).status()?;
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(status.success())
}

#[cfg(not(unix))]
pub fn print_peak_memory(program: &Path) -> Result<bool> {
    Ok(Command::new(program).stdout(Stdio::null()).status()?.success())
}
