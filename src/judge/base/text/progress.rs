//! A line on a terminal that rewrites itself, and is gone before anything else is printed.

use std::fmt::Display;
use std::io::{IsTerminal, stderr};

pub fn progress(line: impl Display) {
    if stderr().is_terminal() {
        let (line, width) = (line.to_string(), super::width().max(2) - 1);
        eprint!("\r{:width$}\r{}\r", "", textwrap::wrap(&line, width)[0]);
    }
}
