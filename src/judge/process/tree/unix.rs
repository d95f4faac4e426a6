//! A program and all that it starts: a process group, and on Linux whatever leaves that too.

use super::watch::Used;
use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::{Pid, getuid};
use std::os::unix::process::CommandExt;
pub use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub struct Tree {
    leader: Pid,
}

/// Ctrl-C reaches only the terminal's own process group.
pub fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

impl Tree {
    pub fn start(mut command: Command, stack: u64) -> Result<(Tree, Child)> {
        // Orphans become our children.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        // Under a much smaller limit, no program would even start.
        setrlimit(Resource::RLIMIT_STACK, stack.max(1 << 20).min(most), most)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        // Naming a user makes `Command` fork, so that the child does not begin inside our memory.
        let leader = command.uid(getuid().as_raw()).process_group(0).spawn()?;
        Ok((Tree { leader: Pid::from_raw(leader.id() as i32) }, leader))
    }

    pub fn kill(&self) {
        // These fail when there is nothing left to kill.
        let _ = killpg(self.leader, SIGKILL);
        let _ = kill(self.leader, SIGKILL);
    }

    /// Once the leader is reaped: ends those that are left, and returns what they all used.
    pub fn bury(self) -> Result<Used> {
        #[cfg(target_os = "linux")]
        loop {
            let orphans = super::meter::children(std::process::id()).into_iter();
            let mut orphans = orphans.map(|id| Pid::from_raw(id as i32));
            let Some(killed) = orphans.find(|&id| kill(id, SIGKILL).is_ok()) else { break };
            nix::sys::wait::waitpid(killed, None)?;
        }
        let all = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let cpu = (all.user_time() + all.system_time()).num_microseconds();
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let (cpu, memory) = (Duration::from_micros(cpu as u64), all.max_rss() as u64 * unit);
        Ok(Used { cpu, memory, ..Used::default() })
    }

    /// Any bad address raises the same signals, so they count only if the stack `may_be_full`.
    pub fn hit_end_of_stack(status: ExitStatus, may_be_full: bool) -> bool {
        may_be_full && [SIGSEGV, SIGBUS].iter().any(|&fault| status.signal() == Some(fault as i32))
    }
}

/// A bad access to memory, a division by zero and an abort, as [`fault`] gives them.
pub const FAULTS: [i32; 3] = [SIGSEGV as i32, SIGFPE as i32, SIGABRT as i32];

pub fn fault(status: ExitStatus) -> i32 {
    status.signal().unwrap_or(0)
}

pub fn raw(status: &ExitStatus) -> i32 {
    status.into_raw()
}
