//! The parts of a suggested command, written so that the user's shell reads them back.

use super::Locale;
use super::{escaped, is_unsafe, relative};
use itertools::Itertools;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// How a suggested command starts: with the program as it was started.
pub fn program() -> String {
    if env::var_os("CARGO_MANIFEST_DIR").is_some() {
        return "cargo judge".into();
    }
    let started = env::args_os().next().map_or("judge".into(), PathBuf::from);
    // PowerShell and a double click give the whole path, whatever was typed.
    let short = relative(&started);
    let path = if short == started { started.clone() } else { Path::new(".").join(short) };
    if !cfg!(windows) {
        return quoted(path);
    }
    // PowerShell would print a command that starts with a quote, so each part is quoted alone.
    let part = |part: &str| if part.is_empty() { String::new() } else { quoted(part) };
    path.to_string_lossy().split('\\').map(part).join("\\")
}

/// A suggested command with these words, which are quoted already.
pub fn command(words: &str) -> String {
    format!("{} {words}{}", program(), language_flag())
}

/// How a suggested command ends, so that it speaks the language that this one was asked to.
pub fn language_flag() -> String {
    let current = Locale::current();
    let is_usual = current == Locale::of_system();
    if is_usual { String::new() } else { format!(" --lang {}", current.code()) }
}

/// One word of a command.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    if cfg!(windows) {
        return quoted_on_windows(&word.to_string_lossy());
    }
    match word.to_str().filter(|text| !text.contains(is_unsafe)).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into(),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// One word for cmd.exe, PowerShell and sh alike, since any of them may be reading.
pub fn quoted_on_windows(word: &str) -> String {
    let text = escaped(word);
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "/:._-".contains(c)) {
        return text;
    }
    // PowerShell takes curly quotes for straight ones.
    if !text.contains(['"', '$', '`', '“', '”', '„']) && text.matches('%').count() < 2 {
        // A backslash at the end would escape the quote.
        let end = if text.ends_with('\\') { "\\" } else { "" };
        return format!("\"{text}{end}\"");
    }
    // No quotes keep the rest as text in all three shells. Single ones do in PowerShell and sh, and
    // with `?` for each of its operators, cmd.exe at worst finds no such file.
    let text = text.replace(['&', '|', '<', '>'], "?");
    let doubled = |c: char| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
    format!("'{}'", text.chars().flat_map(doubled).join(""))
}
