//! Words for a person to read, in both languages.

mod locale;
mod shown;

pub use locale::{Locale, Words, tr};
pub use shown::*;

/// An error that is the caller's to fix, and no verdict on a program. It exits with 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl std::fmt::Display for Usage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
