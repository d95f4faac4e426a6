//! Words for a person to read.

mod comments;
mod progress;
mod shell;

pub use comments::{cpp_in, cpp_to_paste};
pub use problem_folder::text::*;
pub use progress::{is_in_page, progress, progress_bar, report_to_page};
pub use shell::{command, language_flag, program, quoted, quoted_on_windows};

use std::time::Duration;

/// `COLUMNS` if it is set, or the terminal's width, or 80.
pub fn width() -> usize {
    let set = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0);
    set.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80).into()
}

/// `println!` that returns its error, and has no colour in a pipe.
macro_rules! say {
    ($($words:tt)*) => {{
        $crate::text::progress("");
        std::io::Write::write_all(&mut anstream::stdout(), (format!($($words)*) + "\n").as_bytes())
    }};
}
pub(crate) use say;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

/// How many times `base` a time is. A clock that ticks coarsely reads nothing for a short run.
pub fn ratio(time: Duration, base: Duration) -> f64 {
    time.div_duration_f64(base.max(Duration::from_micros(100)))
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
