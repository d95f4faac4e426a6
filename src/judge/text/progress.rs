//! A line on a terminal that rewrites itself, and is gone before anything else is printed.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_IN_PAGE: AtomicBool = AtomicBool::new(false);

/// From now on the reader is at the page that `open` serves, and stdout takes lines of JSON.
pub fn report_to_page() {
    IS_IN_PAGE.store(true, Relaxed);
}

/// Whether the reader has a page, and no terminal to type a command in.
pub fn is_in_page() -> bool {
    IS_IN_PAGE.load(Relaxed)
}

const BAR_WIDTH: usize = 20;

/// What stands before each line of progress.
static BAR: Mutex<String> = Mutex::new(String::new());

/// An empty line wipes the one before it, and ends the bar.
pub fn progress(line: impl Display) {
    if is_in_page() {
        // Our lines of progress are plain text, which Rust quotes as JSON does.
        let _ = writeln!(stdout(), "{{\"progress\":{:?}}}", line.to_string());
    } else if stderr().is_terminal() {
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
