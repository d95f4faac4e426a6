//! The supervisor's work: starts the program, and holds it to its limits.

use super::meter::Meter;
use super::tree::Tree;
use super::{Ending, Limits, MOST_OUTPUT, Program, Run, Timer, confinement};
use anyhow::Result;
use std::fs::File;
use std::io::{self, PipeReader, Read, Seek};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// How long a pipe may stay open after the run. Only on Linux can every process that
/// holds it be found and ended.
const LINGER: Duration = Duration::from_secs(2);

/// What the program and all that it started have used.
#[derive(Clone, Copy, Default)]
pub struct Used {
    pub cpu: Duration,
    /// Spent waiting for a free core.
    pub queued: Duration,
    pub memory: u64,
    /// The largest stack of a main thread.
    pub stack: u64,
}

impl Used {
    fn max(self, other: Used) -> Used {
        Used {
            cpu: self.cpu.max(other.cpu),
            queued: self.queued.max(other.queued),
            memory: self.memory.max(other.memory),
            stack: self.stack.max(other.stack),
        }
    }

    fn excess(self, limits: Limits, clock: Duration) -> Option<Ending> {
        if self.memory > limits.memory {
            return Some(Ending::OutOfMemory);
        }
        (self.cpu > limits.cpu && clock > limits.grace).then_some(Ending::TimedOut(Timer::Cpu))
    }
}

/// Anything that comes on `lifeline`, or its end, stops the run.
pub fn run(
    program: &Program,
    mut input: File,
    limits: Limits,
    mut lifeline: impl Read + Send + 'static,
) -> Result<Run> {
    // Unlike a file, a pipe loses nothing when the program opens it again as /dev/stdout.
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let mut command = program.command()?;
    command.stdin(input.try_clone()?).stdout(stdout_end).stderr(stderr_end);
    let start = Instant::now();
    let (tree, mut leader) = match program.room().filter(|_| program.is_confined()) {
        Some(room) => confinement::within(room, || Tree::start(command, limits.memory))?,
        None => Tree::start(command, limits.memory)?,
    };
    let mut meter = Meter::new(leader.id());

    let (wake, woken) = mpsc::channel();
    let stdout = collect(stdout, Some(wake.clone()));
    let stderr = collect(stderr, None);
    let abandon = wake.clone();
    thread::spawn(move || {
        let _ = lifeline.read(&mut [0]);
        abandon.send(())
    });
    let waiter = thread::spawn(move || {
        let ended = (wait4::Wait4::wait4(&mut leader), start.elapsed());
        let _ = wake.send(());
        ended
    });

    let (mut used, mut stopped) = (Used::default(), None);
    while stopped.is_none() && woken.recv_timeout(LOOK_EVERY).is_err() {
        let clock = start.elapsed();
        used = used.max(meter.look());
        let is_late = clock.saturating_sub(used.queued) > limits.clock;
        stopped = used.excess(limits, clock).or(is_late.then_some(Ending::TimedOut(Timer::Clock)));
        stopped = stopped.or(program.has_flooded_its_room().then_some(Ending::Flooded));
    }
    tree.kill();
    let (ended, clock) = waiter.join().expect("the waiter does not panic");
    let totals = tree.bury();
    let wait4::ResUse { status, rusage } = ended?;
    let own = Used { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss, ..Used::default() };
    let used = used.max(own).max(totals?);

    let (stdout, stderr) = (gathered(stdout), gathered(stderr));
    let has_flooded = stdout.len() as u64 > MOST_OUTPUT || program.has_flooded_its_room();
    let ending = has_flooded.then_some(Ending::Flooded).or(stopped).or(used.excess(limits, clock));
    let ending = ending.unwrap_or(Ending::Exited(status));
    let filled_stack = filled_stack(ending, status, used, limits.memory);
    let (Used { cpu, memory, .. }, is_from_file, other_files) = (used, false, Vec::new());
    let bytes_read = input.stream_position()?;
    Ok(Run {
        ending,
        cpu,
        clock,
        memory,
        bytes_read,
        stdout,
        stderr,
        is_from_file,
        other_files,
        filled_stack,
    })
}

fn filled_stack(ending: Ending, status: ExitStatus, used: Used, limit: u64) -> bool {
    // The stack can fill between two looks, and then only the peak memory tells.
    let was_deep = used.stack > limit / 2;
    let is_full = ending == Ending::OutOfMemory;
    was_deep && is_full || Tree::hit_end_of_stack(status, was_deep || is_full)
}

/// Passes on what comes down `pipe` as it comes, and no more than shows a flood. Then it sounds the
/// `alarm`. With none it reads on, and passes on only the end, where a program says why it failed.
fn collect(pipe: PipeReader, alarm: Option<Sender<()>>) -> Receiver<Vec<u8>> {
    let (parts, received) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut buffer) = (pipe.take(MOST_OUTPUT + 1), vec![0; 1 << 16]);
        while let Ok(size @ 1..) = pipe.read(&mut buffer) {
            let _ = parts.send(buffer[..size].to_vec());
        }
        if let Some(alarm) = alarm.filter(|_| pipe.limit() == 0) {
            let _ = alarm.send(());
            return;
        }
        let mut end = Vec::new();
        while let Ok(size @ 1..) = pipe.get_mut().read(&mut buffer) {
            end.drain(..end.len().saturating_sub(buffer.len()));
            end.extend(&buffer[..size]);
        }
        let _ = parts.send(end);
    });
    received
}

fn gathered(parts: Receiver<Vec<u8>>) -> Vec<u8> {
    let deadline = Instant::now() + LINGER;
    let next = || parts.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    Vec::from_iter(std::iter::from_fn(next)).concat()
}
