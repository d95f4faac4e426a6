//! Words for a person to read.

mod comments;
mod locale;
mod progress;
mod shell;
mod shown;

pub use comments::{cpp_in, cpp_to_paste};
pub use locale::{Locale, Words, tr};
pub use progress::progress;
pub use shell::{language_flag, program, quoted, quoted_on_windows};
pub use shown::*;

use std::time::Duration;

/// An error that is the caller's to fix, and no verdict on a program. It exits with 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl std::fmt::Display for Usage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// `println!` that returns its error, and has no colour in a pipe.
#[macro_export]
macro_rules! say {
    ($($words:tt)*) => {{
        $crate::text::progress("");
        std::io::Write::write_all(&mut anstream::stdout(), (format!($($words)*) + "\n").as_bytes())
    }};
}
pub use say;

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

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
