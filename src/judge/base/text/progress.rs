//! A line on a terminal that rewrites itself, and is gone before anything else is printed.

use std::fmt::Display;
use std::io::{IsTerminal, stderr};
use std::sync::Mutex;

const BAR_WIDTH: usize = 20;

/// What stands before each line of progress.
static BAR: Mutex<String> = Mutex::new(String::new());

/// An empty line wipes the one before it, and ends the bar.
pub fn progress(line: impl Display) {
    if stderr().is_terminal() {
        let (line, width) = (line.to_string(), super::width().max(2) - 1);
        let mut bar = BAR.lock().expect("nothing panics under the lock");
        if line.is_empty() {
            bar.clear();
        }
        eprint!("\r{:width$}\r{}\r", "", textwrap::wrap(&format!("{bar}{line}"), width)[0]);
    }
}

/// Puts a bar before the lines of progress that follow, which are about this `part` of the work.
pub fn progress_bar(done: usize, all: usize, part: &str) {
    let (filled, part) = ("#".repeat(done * BAR_WIDTH / all), super::escaped(part));
    *BAR.lock().expect("nothing panics under the lock") =
        format!("[{filled:BAR_WIDTH$}] {done}/{all} {part}  ");
}
