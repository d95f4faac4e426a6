//! What Ctrl-C and its like must not leave behind: running programs and scratch folders.

use std::env;
use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, RwLock, Weak};
use tempfile::TempDir;

/// Locked for good by an interrupt, so that every other thread halts when it next comes here.
static LITTER: Mutex<Litter> = Mutex::new(Litter { lifelines: Vec::new(), folders: Vec::new() });
/// Each run holds this for reading until its processes are gone.
static RUNS: RwLock<()> = RwLock::new(());

struct Litter {
    lifelines: Vec<Weak<PipeWriter>>,
    folders: Vec<PathBuf>,
}

fn litter() -> MutexGuard<'static, Litter> {
    LITTER.lock().expect("nothing panics under the lock")
}

/// A temporary folder that goes when it is dropped, or when the judge is interrupted.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        // MinGW cannot work in a folder that the code page does not spell, as a user's name may be.
        let is_awkward = cfg!(windows) && !env::temp_dir().as_os_str().is_ascii();
        let shared = env::var_os("ProgramData").filter(|_| is_awkward);
        let shared = shared.and_then(|folder| Scratch::inside(folder.as_ref()).ok());
        shared.map_or_else(|| Scratch::inside(&env::temp_dir()), Ok)
    }

    pub(crate) fn inside(parent: &Path) -> io::Result<Scratch> {
        let mut litter = litter();
        let folder = TempDir::with_prefix_in("judge-", parent)?.keep();
        litter.folders.push(folder.clone());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut litter = litter();
        litter.folders.retain(|folder| *folder != self.0);
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Does a `run` that an interrupt can cut short by writing to `lifeline`. If so, never returns.
pub fn interruptible<T>(lifeline: &Arc<PipeWriter>, run: impl FnOnce() -> T) -> T {
    let running = {
        let mut litter = litter();
        litter.lifelines.push(Arc::downgrade(lifeline));
        RUNS.read()
    };
    let result = run();
    drop(running);
    litter().lifelines.retain(|other| other.as_ptr() != Arc::as_ptr(lifeline));
    result
}

fn clean_up_and_exit(code: i32) {
    let litter = litter();
    for lifeline in litter.lifelines.iter().filter_map(Weak::upgrade) {
        // It fails when the run is over already.
        let _ = io::Write::write_all(&mut &*lifeline, b"\n");
    }
    let _all_over = RUNS.write();
    for folder in &litter.folders {
        let _ = std::fs::remove_dir_all(folder);
    }
    std::process::exit(code);
}

/// Lets the program that started the judge interrupt it, on any system, by closing a pipe.
pub fn stop_when_stdin_ends() {
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        clean_up_and_exit(130);
    });
}

#[cfg(unix)]
pub fn on_interrupt() -> anyhow::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        signals.forever().for_each(|signal| clean_up_and_exit(128 + signal))
    });
    Ok(())
}

#[cfg(windows)]
pub fn on_interrupt() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| clean_up_and_exit(130))?)
}
