//! Prints and saves failures. What a user's program wrote, or is called, stays text.

use crate::project::{Problem, Project};
use crate::verdict::{Failure, Verdict};
use anstream::stdout;
use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use std::ffi::OsStr;
use std::fs;
use std::hash::BuildHasher;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A text that is no larger is shown whole.
const MOST_LINES: usize = 45;
const MOST_BYTES: usize = 2000;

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

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One line that cannot command a terminal.
pub fn escaped(line: &str) -> String {
    let escape = |c: char| match c {
        _ if c.is_control() && c != '\t' => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    line.chars().map(escape).collect()
}

pub fn clipped(line: &str) -> String {
    let end = line.char_indices().nth(160).map_or(line.len(), |pair| pair.0);
    escaped(&line[..end]) + if end < line.len() { "…" } else { "" }
}

/// From the caller's folder, if it is inside that.
pub fn relative(path: &Path) -> &Path {
    std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

pub fn path(path: &Path) -> String {
    escaped(&relative(path).to_string_lossy())
}

/// One word of a command for a shell, which on Windows is PowerShell.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    if cfg!(windows) {
        let text = escaped(&word.to_string_lossy());
        let is_bare = |c: char| c.is_alphanumeric() || r"\/:._-".contains(c);
        if !text.is_empty() && text.chars().all(is_bare) {
            return text;
        }
        // PowerShell takes curly quotes for straight ones too.
        let doubled = |c: char| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
        return format!("'{}'", text.chars().flat_map(doubled).join(""));
    }
    match word.to_str().filter(|text| !text.contains(char::is_control)).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into(),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// A small input or answer whole, and the first lines of a large one.
pub fn excerpt(bytes: &[u8]) -> String {
    shown(bytes, MOST_LINES)
}

fn shown(bytes: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let (text, lines) = (text.trim_end(), text.trim_end().lines());
    match lines.clone().count() {
        0 => "(nothing)".into(),
        count if count <= most_lines && text.len() <= MOST_BYTES => lines.map(escaped).join("\n"),
        count => {
            let start = lines.take(3).map(clipped).join("\n");
            format!("{start}\n… ({} in all)", counted(count, "line"))
        }
    }
}

/// A compiler's first errors, which cause the rest.
pub fn start(text: &str) -> String {
    let more = text.lines().nth(25).map(|_| "…".into());
    text.lines().take(25).map(clipped).chain(more).join("\n")
}

/// Where the lines of stderr name an error: before any indented trace, and Rust's words about one.
pub fn error_place(lines: &[&str]) -> Option<usize> {
    let starts = [" ", "\t", "note: ", "stack backtrace:"];
    lines.iter().rposition(|line| !line.is_empty() && !starts.iter().any(|it| line.starts_with(it)))
}

/// The end of stderr, but of a long trace after the error only the start.
fn end(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let lines = text.trim().lines().collect_vec();
    let end = error_place(&lines).map_or(lines.len(), |place| lines.len().min(place + 5));
    let start = end.saturating_sub(10);
    let dots = |is_cut: bool| is_cut.then_some(&"…");
    let shown = chain!(dots(start > 0), &lines[start..end], dots(end < lines.len()));
    shown.map(|line| clipped(line)).join("\n")
}

/// The input, the expected answer with its picture, and what the program wrote.
pub fn evidence(problem: &Problem, Failure { trial, judged }: &Failure) -> Result<()> {
    writeln!(stdout(), "input:\n{}", excerpt(&trial.input))?;
    // Long answers tell nothing without their input.
    let lines = if trial.input.len() <= MOST_BYTES { MOST_LINES } else { 3 };
    writeln!(stdout(), "expected:\n{}", shown(&trial.expected, lines))?;
    if let Some(picture) = crate::show::counterexample(problem, trial) {
        write!(stdout(), "{picture}")?;
    }
    if judged.verdict == Verdict::WrongAnswer || !judged.run.stdout.is_empty() {
        writeln!(stdout(), "found:\n{}", shown(&judged.run.stdout, lines))?;
    }
    if !judged.run.stderr.trim_ascii().is_empty() {
        writeln!(stdout(), "stderr:\n{}", end(&judged.run.stderr))?;
    }
    Ok(())
}

/// Saves the failure of the program `who` as a case, says where, and returns the path of its input.
pub fn save(project: &Project, problem: &Problem, who: &str, failure: &Failure) -> Result<PathBuf> {
    let Failure { trial, judged } = failure;
    // A repeat writes the same files again, and another failure does not overwrite them.
    let mark = rustc_hash::FxBuildHasher.hash_one((who, &trial.input)) as u32;
    let folder = project.target_folder()?.join("failures");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", path(&folder)))?;
    let input = folder.join(format!("{}-{mark:08x}.in", problem.name));
    for (label, extension, bytes) in [
        ("saved:  input   ", "in", &trial.input),
        ("        expected", "out", &trial.expected),
        ("        found   ", "found", &judged.run.stdout),
    ] {
        let file = input.with_extension(extension);
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", path(&file)))?;
        writeln!(stdout(), "{label} {}", path(&file))?;
    }
    Ok(input)
}

/// Prints `cargo judge` and `words`, which are quoted already.
pub fn repeat(words: impl IntoIterator<Item = String>) -> Result<()> {
    Ok(writeln!(stdout(), "repeat: cargo judge {}", words.into_iter().join(" "))?)
}
