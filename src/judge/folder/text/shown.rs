//! What a user's program wrote, or is called, shown so that it stays text.

use super::{counted, tr};
use itertools::{Itertools, chain};
use std::path::Path;

/// A text that is no larger is shown whole.
pub const MOST_LINES: usize = 45;
pub const MOST_BYTES: usize = 2000;

/// Whether a file has the mark with which Notepad and PowerShell start UTF-16.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Whether `c` commands a terminal, turns the text round, or cannot be seen.
pub fn is_unsafe(c: char) -> bool {
    let is_mark =
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    c.is_control() && c != '\t' || is_mark || "\u{a0}\u{61c}\u{feff}".contains(c)
}

/// One line that a terminal shows as it is. All of a user's text goes through here.
pub fn escaped(line: &str) -> String {
    let escape = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() };
    line.chars().map(escape).collect()
}

/// Each line of `text`, [`escaped`].
pub fn escaped_lines(text: &str) -> String {
    text.lines().map(escaped).join("\n")
}

pub fn clipped(line: &str) -> String {
    let end = line.char_indices().nth(160).map_or(line.len(), |pair| pair.0);
    escaped(&line[..end]) + if end < line.len() { "…" } else { "" }
}

/// The path from the current folder, if it lies inside that.
pub fn relative(path: &Path) -> &Path {
    std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

pub fn path(path: &Path) -> String {
    escaped(&relative(path).to_string_lossy())
}

/// A small input or answer whole, and the first lines of a large one.
pub fn excerpt(bytes: &[u8]) -> String {
    excerpt_within(bytes, MOST_LINES)
}

/// As [`excerpt`], where a small text has at most `most_lines`.
pub fn excerpt_within(bytes: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let (text, lines) = (text.trim_end(), text.trim_end().lines());
    match lines.clone().count() {
        0 => tr!("(nothing)", "（空）"),
        count if count <= most_lines && text.len() <= MOST_BYTES => lines.map(escaped).join("\n"),
        count => {
            let start = lines.take(3).map(clipped).join("\n");
            let lines = counted(count, "line");
            tr!("{start}\n… ({lines} in all)", "{start}\n…（共 {count} 行）")
        }
    }
}

/// A compiler's first errors, which cause the rest.
pub fn first_errors(text: &str) -> String {
    let more = text.lines().nth(25).map(|_| "…".into());
    text.lines().take(25).map(clipped).chain(more).join("\n")
}

/// Where the lines of stderr name an error: before any indented trace, and Rust's words about one.
pub fn error_place(lines: &[&str]) -> Option<usize> {
    let starts = [" ", "\t", "note: ", "stack backtrace:"];
    lines.iter().rposition(|line| !line.is_empty() && !starts.iter().any(|it| line.starts_with(it)))
}

/// The end of stderr, but of a long trace after the error only the start.
pub fn end_of_stderr(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let lines = text.trim().lines().collect_vec();
    let end = error_place(&lines).map_or(lines.len(), |place| lines.len().min(place + 5));
    let start = end.saturating_sub(10);
    let dots = |is_cut: bool| is_cut.then_some(&"…");
    let shown = chain!(dots(start > 0), &lines[start..end], dots(end < lines.len()));
    shown.map(|line| clipped(line)).join("\n")
}
