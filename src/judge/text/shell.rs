//! The parts of a suggested command, written so that the user's shell reads them back.

use super::{Locale, is_unsafe, relative, tr};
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

/// One word that cmd.exe and PowerShell read alike, since either may be reading. Where there is no
/// such spelling, it is a request to type the word, whose brackets no file's name may have.
pub fn quoted_on_windows(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "/:._-".contains(c)) {
        return word.into();
    }
    // Double quotes are all that the two share. Inside them cmd.exe still expands `%NAME%`, and
    // PowerShell acts on `$`, a backquote and a curly quote.
    let is_active = |c: char| "\"$`“”„\u{fffd}".contains(c) || c == '\t' || is_unsafe(c);
    if word.contains(is_active) || word.matches('%').count() > 1 {
        return tr!("\"<type the name here>\"", "\"<请在这里输入名字>\"");
    }
    // Backslashes at the end would escape the quote, unless they are doubled.
    format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..])
}
