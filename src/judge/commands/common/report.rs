//! Prints and saves failures.

use crate::catalog::{Case, Problem, Project, Statement};
use crate::engine::{Attempt, Judged, Verdict};
use crate::problems::drawing::Page;
use crate::process::Ending;
use crate::text::{self, MOST_BYTES, MOST_LINES, say};
use crate::toolchain::CompileError;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::time::Duration;

/// How long the search for something to draw may take.
pub const PICTURE_TIME: Duration = Duration::from_secs(2);
/// The most lines that a picture may add to a report.
const PICTURE_LINES: usize = 60;

pub fn refusal(attempt: &Attempt, error: &CompileError) -> Result<()> {
    let verdict = Verdict::CompileError;
    Ok(say!("{verdict} {} does not compile:\n{}", attempt.name(), error.report())?)
}

/// The input, the expected answer, and what the program wrote.
pub fn evidence(problem: &Problem, Judged { case, run, verdict, .. }: &Judged) -> Result<()> {
    say!("input:\n{}", text::excerpt(&case.input))?;
    // Long answers tell nothing without their input.
    let lines = if case.input.len() <= MOST_BYTES { MOST_LINES } else { 3 };
    say!("expected:\n{}", text::excerpt_within(&case.expected, lines))?;
    let is_wrong = *verdict == Verdict::WrongAnswer;
    if is_wrong && let Some(picture) = picture(problem, case) {
        say!("{}", picture.trim_end())?;
    }
    if is_wrong || !run.stdout.is_empty() {
        say!("found:\n{}", text::excerpt_within(&run.stdout, lines))?;
    }
    if !run.stderr.trim_ascii().is_empty() {
        say!("stderr:\n{}", text::end_of_stderr(&run.stderr))?;
    }
    Ok(())
}

/// Of the input with its right answer, if there is a small one.
fn picture(problem: &Problem, case: &Case) -> Option<String> {
    let main = Statement::of(problem);
    let draw = main.kit()?.draw?;
    let mut formats = main.formats().ok()?.into_iter();
    if case.input.len() > MOST_BYTES || !formats.any(|format| format.allows(&case.input)) {
        return None;
    }
    let [input, answer] = [&case.input, &case.expected].map(|text| String::from_utf8_lossy(text));
    let page = Page::new(draw, &input, &answer, text::width(), PICTURE_TIME);
    Some(page.to_string())
        .filter(|text| page.is_complete() && text.lines().count() <= PICTURE_LINES)
}

/// Saves the failure of the program `who` as a case, says where, and returns the path of its input.
pub fn save(project: &Project, problem: &Problem, who: &str, failure: &Judged) -> Result<PathBuf> {
    let Judged { case, run, .. } = failure;
    // A repeat writes the same files again, and another failure does not overwrite them.
    let mark = rustc_hash::FxBuildHasher.hash_one((who, &case.input)) as u32;
    let folder = project.failures_folder()?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", text::path(&folder)))?;
    let input = folder.join(format!("{}-{mark:08x}.in", problem.name));
    // Of an output that was cut off, a little more than the answer shows what went wrong.
    let is_whole = matches!(run.ending, Ending::Exited(_));
    let kept = if is_whole { usize::MAX } else { case.expected.len() + (1 << 16) };
    for (label, extension, bytes) in [
        ("saved:  input   ", "in", &case.input[..]),
        ("        expected", "out", &case.expected),
        ("        found   ", "found", &run.stdout[..kept.min(run.stdout.len())]),
    ] {
        let file = input.with_extension(extension);
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", text::path(&file)))?;
        say!("{label} {}", text::path(&file))?;
    }
    Ok(input)
}

/// Prints `cargo judge` and `words`, which are quoted already.
pub fn repeat(words: impl IntoIterator<Item = String>) -> Result<()> {
    Ok(say!("repeat: cargo judge {}", words.into_iter().join(" "))?)
}
