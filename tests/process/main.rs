//! Running a program: its limits, its measures, and what it leaves behind. Needs no compiler.

mod acts;
#[path = "../common/mod.rs"]
mod common;

use acts::program;
use common::trials;
use judge::Usage;
use judge::{Ending, Limits, MOST_OUTPUT, Program, Run, Scratch, Timer};
use libtest_mimic::Arguments;
use std::time::{Duration, Instant};
use std::{env, fs};

const MIB: u64 = 1 << 20;
/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(300);
const AMPLE: Limits =
    Limits { cpu: PATIENCE, clock: PATIENCE, grace: Duration::ZERO, memory: 1024 * MIB };
const SMALL: Limits = Limits { memory: 64 * MIB, ..AMPLE };
const BRIEF: Duration = Duration::from_millis(200);

fn run(words: &[&str], limits: Limits) -> Run {
    program(words).run(&[], limits).unwrap()
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "waited in vain");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn was_taken(lock: &str) -> bool {
    fs::exists(format!("{lock}.held")).unwrap()
}

fn is_free(lock: &str) -> bool {
    fs::File::options().write(true).open(lock).unwrap().try_lock().is_ok()
}

fn any_bytes_go_in_and_come_out() {
    let input: Vec<u8> = (0..3_000_000).map(|i| (i % 251) as u8).collect();
    let run = program(&["copy"]).run(&input, AMPLE).unwrap();
    assert!(run.succeeded() && run.stdout == input && run.stderr.is_empty());
}

fn a_failure_keeps_its_code_and_its_words() {
    let run = run(&["fail", "7"], AMPLE);
    assert!(matches!(run.ending, Ending::Exited(status) if status.code() == Some(7)));
    assert_eq!(run.stderr, b"last words");
    assert!(!run.overflowed_stack() && !run.failed_to_allocate());
}

fn a_missing_program_is_wrong_usage() {
    let error = Program::at("no-such-program").run(&[], AMPLE).err().unwrap();
    assert!(error.is::<Usage>() && error.to_string().contains("no-such-program"), "{error}");
}

fn cpu_time_stops_a_busy_program() {
    let run = run(&["spin"], Limits { cpu: BRIEF, ..AMPLE });
    assert_eq!(run.ending, Ending::TimedOut(Timer::Cpu));
    assert!(run.cpu > BRIEF);
}

fn cpu_time_is_forgiven_within_the_grace() {
    let run = run(&["spin"], Limits { cpu: BRIEF, grace: PATIENCE, clock: BRIEF * 3, ..AMPLE });
    assert_eq!(run.ending, Ending::TimedOut(Timer::Clock));
}

fn only_the_clock_stops_a_sleeper() {
    assert!(run(&["nap", "1.5"], Limits { cpu: Duration::from_secs(1), ..AMPLE }).succeeded());
    let stopped = run(&["nap", "600"], Limits { clock: BRIEF, ..AMPLE });
    assert_eq!(stopped.ending, Ending::TimedOut(Timer::Clock));
}

fn memory_is_limited() {
    let run = run(&["take", "80", "nap", "600"], SMALL);
    assert_eq!(run.ending, Ending::OutOfMemory);
    assert!(run.memory > SMALL.memory && !run.overflowed_stack());
}

fn a_failed_allocation_is_known() {
    assert!(run(&["take_too_much"], AMPLE).failed_to_allocate());
}

fn a_stack_overflow_is_known() {
    assert!(run(&["descend", "1000000000"], SMALL).overflowed_stack());
}

fn a_flood_is_stopped() {
    assert_eq!(run(&["flood"], AMPLE).ending, Ending::Flooded);
}

fn of_much_stderr_the_end_is_kept() {
    let run = run(&["chatter", "fail", "0"], AMPLE);
    assert!(run.succeeded() && run.stderr.ends_with(b"last words"));
    assert!((run.stderr.len() as u64) < MOST_OUTPUT + MIB);
}

fn a_scratch_folder_lasts_as_long_as_its_program() {
    let scratch = Scratch::new().unwrap();
    let folder = scratch.path().to_owned();
    let copy = program(&["where"]).in_folder(scratch.into()).clone();
    let said = String::from_utf8(copy.run(&[], AMPLE).unwrap().stdout).unwrap();
    assert_eq!(fs::canonicalize(said).unwrap(), fs::canonicalize(&folder).unwrap());
    drop(copy);
    assert!(!folder.exists());
}

fn the_files_or_the_streams_carry_a_run() {
    let outcome = |program: Program| {
        let run = program.run(b"5 17", AMPLE).unwrap();
        (String::from_utf8(run.stdout).unwrap(), run.is_from_file, run.other_files)
    };
    let files = program(&["copy", "cow.in", "cow.out"]);
    for program in [files.clone().with_files("cow"), files.with_only_files("cow")] {
        assert_eq!(outcome(program), ("5 17".into(), true, vec![]));
    }
    assert_eq!(outcome(program(&["copy"]).with_files("cow")), ("5 17".into(), false, vec![]));
    let printing = program(&["where"]).with_only_files("cow");
    assert_eq!(outcome(printing), (String::new(), false, vec![]));
    let mistyped = program(&["copy", "cow.in", "Cow.out"]).with_files("cow");
    assert_eq!(outcome(mistyped), (String::new(), false, vec!["Cow.out".into()]));
    assert!(program(&[]).with_files("../cow").run(&[], AMPLE).err().unwrap().is::<Usage>());
}

fn a_flood_into_a_file_is_stopped() {
    for file in ["cow.out", "log.txt"] {
        let run = program(&["flood", file]).with_files("cow").run(&[], AMPLE).unwrap();
        assert_eq!(run.ending, Ending::Flooded);
    }
}

#[cfg(unix)]
fn a_link_is_no_output() {
    let run = program(&["link", "cow.in", "cow.out"]).with_files("cow").run(b"5", AMPLE).unwrap();
    assert!(run.succeeded() && run.stdout.is_empty() && !run.is_from_file);
}

#[cfg(any(target_os = "linux", windows))]
fn confined(words: &[&str]) -> Run {
    let mut program = program(words).with_files("cow");
    program.confine().unwrap();
    program.run(b"middle\n", AMPLE).unwrap()
}

#[cfg(any(target_os = "linux", windows))]
fn a_confined_program_writes_in_its_own_folder() {
    assert_eq!(confined(&["copy", "cow.in", "cow.out"]).stdout, b"middle\n");
    assert!(confined(&["temporary"]).succeeded());
    if cfg!(unix) {
        assert_eq!(confined(&["devices"]).stdout, b"first\nmiddle\nlast\n");
        assert!(confined(&["copy", "cow.in", "/dev/null"]).succeeded());
    }
}

/// Not on Windows, since Wine does not enforce integrity levels.
#[cfg(target_os = "linux")]
fn a_confined_program_changes_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, new] = ["notes", "new"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&notes, "kept").unwrap();
    for words in [
        &["copy", "cow.in", &notes][..],
        &["copy", "cow.in", &new],
        &["rename", &notes, "mine"],
        &["remove", &notes],
        &["truncate", &notes],
    ] {
        assert!(!confined(words).succeeded(), "{words:?}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "kept");
    assert!(!fs::exists(new).unwrap());
}

fn no_child_outlives_an_exit_or_a_limit() {
    for (then, ending) in [
        (&[][..], Ending::Exited(Default::default())),
        (&["take", "80", "nap", "600"], Ending::OutOfMemory),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock").display().to_string();
        let words = [&["orphan", &lock], then].concat();
        assert_eq!(run(&words, SMALL).ending, ending);
        wait_until(|| is_free(&lock));
    }
}

/// Starts a judge whose program has a child, and `stop`s it. Returns how many folders it left.
fn folders_left_after(stop: impl Fn(&mut std::process::Child)) -> usize {
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let lock = folder.path().join("lock").display().to_string();
    let mut judge = acts::command(&["judge", "orphan", &lock, "nap", "600"]);
    judge.env("TMPDIR", temporary.path()).env("TMP", temporary.path());
    let mut judge = judge.spawn().unwrap();
    wait_until(|| was_taken(&lock) || judge.try_wait().unwrap().is_some());
    assert!(!is_free(&lock));
    stop(&mut judge);
    assert!(!judge.wait().unwrap().success());
    wait_until(|| is_free(&lock));
    fs::read_dir(&temporary).unwrap().count()
}

fn no_child_outlives_a_killed_judge() {
    folders_left_after(|judge| judge.kill().unwrap());
}

#[cfg(unix)]
fn an_interrupt_leaves_nothing() {
    use nix::sys::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, kill};
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP] {
        let id = |judge: &std::process::Child| nix::unistd::Pid::from_raw(judge.id() as i32);
        assert_eq!(folders_left_after(|judge| kill(id(judge), signal).unwrap()), 0, "{signal}");
    }
}

/// Not on Windows, since Wine forgets what a process used once it has ended.
#[cfg(unix)]
fn a_program_that_ends_at_once_is_measured_without_the_judge() {
    let input = vec![b' '; 60 << 20];
    let small = program(&[]).run(&input, AMPLE).unwrap().memory;
    let large = program(&["take", "40"]).run(&input, AMPLE).unwrap().memory;
    assert!(small < 8 * MIB && (40 * MIB..48 * MIB).contains(&large), "{small} and {large}");
    assert_eq!(run(&[], Limits { memory: 1024, ..AMPLE }).ending, Ending::OutOfMemory);
    let instant = Limits { cpu: Duration::from_micros(1), ..AMPLE };
    assert_eq!(run(&[], instant).ending, Ending::TimedOut(Timer::Cpu));
}

#[cfg(unix)]
fn the_stack_may_grow_to_the_memory_limit() {
    assert!(run(&["descend", "40000"], SMALL).succeeded());
}

#[cfg(unix)]
fn the_streams_can_be_opened_by_name() {
    let run = program(&["devices"]).run(b"middle\n", AMPLE).unwrap();
    assert_eq!(String::from_utf8_lossy(&run.stdout), "first\nmiddle\nlast\n");
}

#[cfg(target_os = "linux")]
fn children_count_against_the_limits() {
    let busy = run(&["twins", "spin"], Limits { cpu: BRIEF, ..AMPLE });
    assert_eq!(busy.ending, Ending::TimedOut(Timer::Cpu));
    let large = run(&["twins", "take", "40", "nap", "600"], SMALL);
    assert_eq!(large.ending, Ending::OutOfMemory);
}

/// As a child is on macOS that has left the process group.
#[cfg(target_os = "linux")]
fn a_stranger_who_holds_the_output_open_is_not_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("stdout").display().to_string();
    std::thread::scope(|scope| {
        let running = scope.spawn(|| run(&["lend", &note], AMPLE));
        wait_until(|| fs::exists(&note).unwrap());
        let _held = fs::File::options().write(true).open(&note).unwrap();
        fs::remove_file(&note).unwrap();
        wait_until(|| running.is_finished());
        assert_eq!(running.join().unwrap().stdout, b"said\n");
    });
}

#[cfg(windows)]
fn a_bare_name_is_found_in_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(env::current_exe().unwrap(), folder.path().join("lake.exe")).unwrap();
    for name in ["lake.exe", "lake"] {
        assert!(acts::command(&["run", name]).current_dir(&folder).status().unwrap().success());
    }
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [acts::FLAG, words @ ..] = &*arguments.iter().map(|word| &**word).collect::<Vec<_>>() {
        return acts::act(words);
    }
    judge::start();
    let trials = trials![
        any_bytes_go_in_and_come_out,
        a_failure_keeps_its_code_and_its_words,
        a_missing_program_is_wrong_usage,
        cpu_time_stops_a_busy_program,
        cpu_time_is_forgiven_within_the_grace,
        only_the_clock_stops_a_sleeper,
        memory_is_limited,
        a_failed_allocation_is_known,
        a_stack_overflow_is_known,
        a_flood_is_stopped,
        of_much_stderr_the_end_is_kept,
        a_scratch_folder_lasts_as_long_as_its_program,
        the_files_or_the_streams_carry_a_run,
        a_flood_into_a_file_is_stopped,
        #[cfg(unix)]
        a_link_is_no_output,
        #[cfg(any(target_os = "linux", windows))]
        a_confined_program_writes_in_its_own_folder,
        #[cfg(target_os = "linux")]
        a_confined_program_changes_nothing_else,
        no_child_outlives_an_exit_or_a_limit,
        no_child_outlives_a_killed_judge,
        #[cfg(unix)]
        an_interrupt_leaves_nothing,
        #[cfg(unix)]
        a_program_that_ends_at_once_is_measured_without_the_judge,
        #[cfg(unix)]
        the_stack_may_grow_to_the_memory_limit,
        #[cfg(unix)]
        the_streams_can_be_opened_by_name,
        #[cfg(target_os = "linux")]
        children_count_against_the_limits,
        #[cfg(target_os = "linux")]
        a_stranger_who_holds_the_output_open_is_not_waited_for,
        #[cfg(windows)]
        a_bare_name_is_found_in_the_current_folder,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
