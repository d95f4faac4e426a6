//! Measures all of the supervisor's descendants while they run, through /proc.

use super::watch::Used;
use std::fs;
use std::time::Duration;

/// The unit of the times in `stat`.
const TICK: Duration = Duration::from_millis(10);

pub struct Meter {
    leader: u32,
    last_total: u64,
}

impl Meter {
    pub fn new(leader: u32) -> Meter {
        Meter { leader, last_total: 0 }
    }

    /// A process that ends meanwhile counts for nothing, and its parent answers for it next time.
    pub fn look(&mut self) -> Used {
        let orphans = children(std::process::id()).into_iter().filter(|&id| id != self.leader);
        let mut tree: Vec<u32> = orphans.chain([self.leader]).collect();
        let (mut used, mut next) = (Used::default(), 0);
        while let Some(&id) = tree.get(next) {
            let status = read(id, "status");
            used.memory = used.memory.max(bytes(&status, "VmHWM:"));
            used.stack = used.stack.max(bytes(&status, "VmStk:"));
            used.cpu += cpu(&read(id, "stat"));
            used.queued += of_threads(id, "schedstat").filter_map(|line| queued(&line)).sum();
            tree.extend(children(id));
            next += 1;
        }
        // Several processes are added up by `Pss`, which splits a page among those who share it.
        // That figure is slow to read, so a lone process is measured by its peak alone.
        let shares = tree.iter().map(|&id| bytes(&read(id, "smaps_rollup"), "Pss:"));
        let total = if tree.len() > 1 { shares.sum() } else { 0 };
        // A new child shows its parent's memory as its own for an instant, so a total must last.
        used.memory = used.memory.max(total.min(self.last_total));
        self.last_total = total;
        used
    }
}

pub fn children(id: u32) -> Vec<u32> {
    let lists: Vec<String> = of_threads(id, "children").collect();
    lists.iter().flat_map(|list| list.split_whitespace().flat_map(str::parse)).collect()
}

fn read(id: u32, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{id}/{file}")).unwrap_or_default()).into()
}

fn of_threads(id: u32, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.flat_map(move |thread| fs::read_to_string(thread.path().join(file)))
}

fn bytes(table: &str, label: &str) -> u64 {
    let value = table.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
    value.and_then(|kibibytes| kibibytes.parse().ok()).unwrap_or(0) << 10
}

/// User and system time, its own and that of the children it has reaped.
fn cpu(stat: &str) -> Duration {
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    TICK * after_name.split_whitespace().skip(11).take(4).flat_map(str::parse::<u32>).sum()
}

fn queued(schedstat: &str) -> Option<Duration> {
    Some(Duration::from_nanos(schedstat.split_whitespace().nth(1)?.parse().ok()?))
}
