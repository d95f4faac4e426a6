//! A player's code in both tabs, and what it must know of each mark: its words and its two lines.

use super::solution::Solution;
use crate::code::{self, Syntax};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge::Problem;
use judge::{Locale, Mark, Role, Twin, cpp_in, without_recording_comments};
use maud::{PreEscaped, html};
use serde_json::{Value, json};

pub struct Listing {
    pub tabs: String,
    /// A list of the `Mark` of `scripts/record.js`.
    pub marks: Value,
}

impl Listing {
    pub fn of(problem: &Problem, solution: &Solution, locale: Locale) -> Result<Listing> {
        let ((file, rust), bilingual) = (&solution.files[0], code::cpp_source(problem)?);
        let (cpp, twins) = (cpp_in(&bilingual, locale), Twin::all_in(&bilingual));
        let described = |(index, mark): (usize, &Mark)| {
            let number =
                solution.marks[..index].iter().filter(|it| it.word() == mark.word()).count();
            let twin = twins.iter().filter(|twin| twin.word == mark.word()).nth(number);
            let is_shown = mark.file == *file && mark.word() != "Given";
            let lines = json!({
                "cpp": twin.and_then(|twin| cpp.lines().positions(is_code).nth(twin.code_line)),
                "rust": is_shown.then(|| rust_line(rust, mark)),
            });
            let (label, reason) = match (&mark.role, locale) {
                (Role::Cut { kind, reason, .. }, Locale::En) => (*kind, &**reason),
                (Role::Cut { .. }, Locale::Zh) => twin
                    .and_then(|twin| twin.chinese.split_once('：'))
                    .with_context(|| format!("a cut of {} has no twin in the C++", problem.name))?,
                _ => ("", ""),
            };
            anyhow::Ok(json!({
                "word": mark.word(), "number": number, "label": label, "reason": reason, "lines": lines,
            }))
        };
        let marks = solution.marks.iter().enumerate().map(described).try_collect()?;
        let rust = panel(&without_recording_comments(rust), Syntax::Rust, "of-rust")?;
        Ok(Listing { tabs: code::tabs(&panel(&cpp, Syntax::Cpp, "of-cpp")?, &rust), marks })
    }
}

fn is_code(line: &str) -> bool {
    !line.trim_start().starts_with("//")
}

/// The index, among the lines that are shown, of the statement under a mark. A visit that opens a
/// block is shown on the line that opens it, which is the pop or the function's name.
fn rust_line(source: &str, mark: &Mark) -> usize {
    let lines = source.lines().collect_vec();
    let opens_block = mark.word() == "Visit" && lines[mark.line - 2].ends_with('{');
    let below = mark.line + lines[mark.line..].iter().take_while(|line| !is_code(line)).count();
    let above = lines[..if opens_block { mark.line - 2 } else { below }].join("\n") + "\n";
    without_recording_comments(&above).lines().count()
}

fn panel(source: &str, syntax: Syntax, class: &str) -> Result<String> {
    let lines = code::lines(source, syntax)?;
    Ok(html! { .lines.(class) { @for line in lines { div { (PreEscaped(line)) } } } }.into())
}
