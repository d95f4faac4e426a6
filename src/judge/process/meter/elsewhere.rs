//! Measures the program's main process while it runs.

use super::watch::Used;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Meter {
    system: System,
    leader: Pid,
}

impl Meter {
    pub fn new(leader: u32) -> Meter {
        Meter { system: System::new(), leader: Pid::from_u32(leader) }
    }

    pub fn look(&mut self) -> Used {
        let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let only_leader = ProcessesToUpdate::Some(&[self.leader]);
        self.system.refresh_processes_specifics(only_leader, true, figures);
        self.system.process(self.leader).map_or(Used::default(), |process| Used {
            cpu: Duration::from_millis(process.accumulated_cpu_time()),
            memory: process.memory(),
            ..Used::default()
        })
    }
}
