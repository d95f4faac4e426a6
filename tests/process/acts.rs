//! What the test executable does when it is run as the program under test.

use judge::{Program, Scratch};
use std::hint::black_box;
use std::io::{Write, stderr, stdin, stdout};
use std::process::{Child, Command};
use std::time::Duration;
use std::{env, fs, io, thread};

pub const FLAG: &str = "--act";

pub fn program(words: &[&str]) -> Program {
    Program::at(env::current_exe().unwrap()).with_argument(FLAG).with_arguments(words)
}

pub fn command(words: &[&str]) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(FLAG).args(words);
    command
}

fn start(words: &[&str]) -> Child {
    command(words).spawn().unwrap()
}

fn sleep() {
    thread::sleep(Duration::from_secs(600));
}

/// Takes over a kibibyte of stack a call.
fn descend(depth: usize) -> u8 {
    let mut frame = [1; 1024];
    black_box(&mut frame);
    if depth == 0 { 0 } else { descend(depth - 1) ^ black_box(&frame)[0] }
}

/// The system releases the lock when the process dies, and not before.
fn hold_lock(path: &str) -> fs::File {
    let file = fs::File::create(path).unwrap();
    file.lock().unwrap();
    fs::write(format!("{path}.held"), "").unwrap();
    file
}

#[allow(clippy::zombie_processes)]
pub fn act(words: &[&str]) {
    match *words {
        ["copy"] => drop(io::copy(&mut stdin(), &mut stdout())),
        ["copy", from, to] => fs::write(to, fs::read(from).unwrap()).unwrap(),
        ["rename", from, to] => fs::rename(from, to).unwrap(),
        ["remove", file] => fs::remove_file(file).unwrap(),
        // Opening a file to read it is enough to empty it.
        #[cfg(unix)]
        ["truncate", file] => {
            let mut options = fs::File::options();
            std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, nix::libc::O_TRUNC);
            options.read(true).open(file).unwrap();
        }
        #[cfg(unix)]
        ["link", target, link] => std::os::unix::fs::symlink(target, link).unwrap(),
        ["temporary"] => drop(tempfile::NamedTempFile::new().unwrap()),
        ["flood", file] => {
            drop(io::copy(&mut io::repeat(b'y'), &mut fs::File::create(file).unwrap()))
        }
        ["fail", code] => {
            eprint!("last words");
            std::process::exit(code.parse().unwrap());
        }
        ["where"] => print!("{}", env::current_dir().unwrap().display()),
        ["nap", seconds] => thread::sleep(Duration::from_secs_f64(seconds.parse().unwrap())),
        ["spin"] => while black_box(true) {},
        ["flood"] => while stdout().write_all(&[b'y'; 1 << 16]).is_ok() {},
        ["chatter", ref rest @ ..] => {
            (0..640).for_each(|_| stderr().write_all(&[b'y'; 1 << 16]).unwrap());
            act(rest);
        }
        ["take", mebibytes, ref rest @ ..] => {
            let _held = black_box(vec![1_u8; mebibytes.parse::<usize>().unwrap() << 20]);
            act(rest);
        }
        ["take_too_much"] => drop(black_box(Vec::<u8>::with_capacity(1 << 60))),
        ["descend", depth] => drop(black_box(descend(depth.parse().unwrap()))),
        ["devices"] => {
            println!("first");
            fs::write("/dev/stdout", fs::read("/dev/stdin").unwrap()).unwrap();
            println!("last");
        }
        #[cfg(target_os = "linux")]
        ["lend", link] => {
            println!("said");
            std::os::unix::fs::symlink(format!("/proc/{}/fd/1", std::process::id()), link).unwrap();
            super::wait_until(|| !fs::exists(link).unwrap());
        }
        ["twins", ref rest @ ..] => {
            let _twins = [start(rest), start(rest)];
            sleep();
        }
        ["hold", lock] => {
            let _held = hold_lock(lock);
            sleep();
        }
        // Leaves a child that holds `lock`, outside its process group where that is followed.
        ["orphan", lock, ref rest @ ..] => {
            let mut child = command(&["hold", lock]);
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.spawn().unwrap();
            super::wait_until(|| super::was_taken(lock));
            act(rest);
        }
        ["judge", ref rest @ ..] => {
            judge::start();
            let program = program(rest).in_folder(Scratch::new().unwrap().into());
            program.run(&[], super::AMPLE).unwrap();
        }
        ["run", name] => {
            judge::start();
            let found = Program::at(name).with_argument(FLAG).run(&[], super::AMPLE).unwrap();
            assert!(found.succeeded());
        }
        [] => {}
        _ => panic!("no such act: {words:?}"),
    }
}
