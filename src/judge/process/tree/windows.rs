//! A program and all that it starts: a job object.

use super::watch::Used;
use anyhow::{Context, Result};
use process_wrap::std::{CommandWrap, JobObject, JobObjectChild, JobObjectHandle, KillOnDrop};
use std::any::Any;
use std::os::windows::process::CommandExt;
pub use std::os::windows::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

pub struct Tree {
    job: JobObjectHandle,
}

/// A new process group ignores Ctrl-C.
pub fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

impl Tree {
    /// The size of the stack was fixed when the program was linked.
    pub fn start(command: Command, _stack: u64) -> Result<(Tree, Child)> {
        let child = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let in_job = (&*child as &dyn Any).downcast_ref::<JobObjectChild>();
        let job = in_job.context("it is in no job")?.job_handle().clone();
        // `wait4` takes only the bare child. The job still ends when the supervisor does.
        let leader = (child.into_inner().into_inner() as Box<dyn Any>).downcast().ok();
        Ok((Tree { job }, *leader.context("it is no plain process")?))
    }

    pub fn kill(&self) {
        let _ = self.job.terminate(1);
    }

    /// Only the leader is measured here.
    pub fn bury(self) -> Result<Used> {
        Ok(Used::default())
    }

    pub fn hit_end_of_stack(status: ExitStatus, _may_be_full: bool) -> bool {
        fault(status) == STATUS_STACK_OVERFLOW
    }
}

/// A bad access to memory, a division by zero and an abort, as [`fault`] gives them.
pub const FAULTS: [u32; 3] = [0xC000_0005, 0xC000_0094, 0xC000_0409];

pub fn fault(status: ExitStatus) -> u32 {
    raw(&status) as u32
}

pub fn raw(status: &ExitStatus) -> i32 {
    status.code().expect("Windows has no signals")
}
