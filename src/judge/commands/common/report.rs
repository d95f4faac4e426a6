//! Prints and saves failures.

use crate::catalog::{Case, Problem, Project, Statement};
use crate::engine::{Attempt, Judged, Verdict};
use crate::problems::drawing::Page;
use crate::process::Ending;
use crate::text::{self, MOST_BYTES, MOST_LINES, Words, say, tr};
use crate::toolchain::CompileError;
use anyhow::{Context, Result};
use std::fs;
use std::hash::BuildHasher;
use std::path::Path;
use std::time::Duration;

/// How long the search for something to draw may take.
pub const PICTURE_TIME: Duration = Duration::from_secs(2);
/// The most lines that a picture may add to a report.
const PICTURE_LINES: usize = 60;

pub fn compile_error(attempt: &Attempt, error: &CompileError) -> Result<()> {
    let verdict = Verdict::CompileError;
    let what = tr!("{} does not compile:", "{} 编译错误：", attempt.name());
    Ok(say!("{verdict} {what}\n{}", error.report())?)
}

/// The input, the expected answer, and what the program wrote.
pub fn evidence(problem: &Problem, Judged { case, run, verdict, .. }: &Judged) -> Result<()> {
    say!("{}\n{}", Words("input:", "输入："), text::excerpt(&case.input))?;
    // Long answers tell nothing without their input.
    let lines = if case.input.len() <= MOST_BYTES { MOST_LINES } else { 3 };
    say!("{}\n{}", Words("expected:", "正确答案："), text::excerpt_within(&case.expected, lines))?;
    let is_wrong = *verdict == Verdict::WrongAnswer;
    if is_wrong && let Some(picture) = picture(problem, case) {
        say!("{}", picture.trim_end())?;
    }
    if is_wrong || !run.stdout.is_empty() {
        say!("{}\n{}", Words("found:", "你的输出："), text::excerpt_within(&run.stdout, lines))?;
    }
    if !run.stderr.trim_ascii().is_empty() {
        say!("{}\n{}", Words("stderr:", "标准错误输出："), text::end_of_stderr(&run.stderr))?;
    }
    Ok(())
}

/// A picture of the input with its right answer, if that picture is small.
fn picture(problem: &Problem, case: &Case) -> Option<String> {
    let main = Statement::of(problem);
    let draw = main.kit()?.draw?;
    let mut formats = main.formats().into_iter();
    if case.input.len() > MOST_BYTES || !formats.any(|format| format.allows(&case.input)) {
        return None;
    }
    let [input, answer] = [&case.input, &case.expected].map(|text| String::from_utf8_lossy(text));
    let page = Page::new(draw, &input, &answer, text::width(), PICTURE_TIME);
    Some(page.to_string())
        .filter(|text| page.is_complete() && text.lines().count() <= PICTURE_LINES)
}

/// Saves a failure as a case, and prints where, and the command that repeats it. `words` makes that
/// command up to the `attempt`, already quoted, given the path of the saved input.
pub fn record(
    project: &Project,
    problem: &Problem,
    attempt: Option<&Attempt>,
    Judged { case, run, .. }: &Judged,
    words: impl Fn(&Path) -> Vec<String>,
) -> Result<()> {
    // A repeat writes the same files again, and another failure does not overwrite them.
    let who = (words(Path::new("")), attempt.map(Attempt::typed));
    let mark = rustc_hash::FxBuildHasher.hash_one((who, &case.input)) as u32;
    let folder = project.failures_folder()?;
    let input = folder.join(format!("{}-{mark:08x}.in", problem.name));
    // Of an output that was cut off, a little more than the answer shows what went wrong.
    let is_whole = matches!(run.ending, Ending::Exited(_));
    let kept = if is_whole { usize::MAX } else { case.expected.len() + (1 << 16) };
    let found = &run.stdout[..kept.min(run.stdout.len())];
    for (label, extension, bytes) in [
        (Words("saved:  input   ", "已保存：输入    "), "in", &case.input[..]),
        (Words("        expected", "        正确答案"), "out", &case.expected),
        (Words("        found   ", "        你的输出"), "found", found),
    ] {
        let file = input.with_extension(extension);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&file, bytes));
        written.with_context(|| tr!("cannot write {}", "无法写入 {}", text::path(&file)))?;
        say!("{label} {}", text::path(&file))?;
    }
    let words = words(&input).join(" ");
    let ours = || format!("{} {words}{}", text::program(), text::language_flag());
    let command = attempt.map_or_else(ours, |attempt| attempt.command(&words));
    Ok(say!("{}{command}", Words("repeat: ", "重测："))?)
}
