//! A player's code in its tabs, and what it must know of each mark: its words and its two lines.

use super::solution::Solution;
use crate::code::{self, Syntax};
use anyhow::Result;
use itertools::Itertools;
use judge::{Locale, Mark, Problem, Role, Twin, cpp_in, without_recording_comments};
use maud::{PreEscaped, html};
use serde_json::{Value, json};

pub struct Listing {
    pub tabs: String,
    /// A list of the `Mark` of `scripts/record.js`.
    pub marks: Value,
}

impl Listing {
    pub fn of(problem: &Problem, solution: &Solution, locale: Locale) -> Result<Listing> {
        let (file, rust) = &solution.files[0];
        let bilingual = code::cpp_source(problem).unwrap_or_default();
        let (cpp, twins) = (cpp_in(&bilingual, locale), Twin::all_in(&bilingual));
        let described = |(index, mark): (usize, &Mark)| {
            let number =
                solution.marks[..index].iter().filter(|it| it.word() == mark.word()).count();
            let twin = mark.twin(&solution.marks, &twins);
            let is_shown = mark.file == *file && mark.word() != "Given";
            let lines = json!({
                "cpp": twin.and_then(|twin| cpp.lines().positions(is_code).nth(twin.code_line)),
                "rust": is_shown.then(|| rust_line(rust, mark)),
            });
            let [label, text] = match &mark.role {
                Role::Cut { .. } => mark.wording(twin, locale).unwrap_or_default(),
                Role::Visit { state } | Role::Note { state, .. } => ["", state],
            };
            let kind = mark.kind().unwrap_or("");
            json!({
                "word": mark.word(), "number": number, "kind": kind, "label": label, "text": text,
                "lines": lines,
            })
        };
        let marks = solution.marks.iter().enumerate().map(described).collect();
        let rust = panel(&without_recording_comments(rust), Syntax::Rust, "of-rust")?;
        if cpp.is_empty() {
            return Ok(Listing { tabs: rust, marks });
        }
        Ok(Listing { tabs: code::tabs(&panel(&cpp, Syntax::Cpp, "of-cpp")?, &rust), marks })
    }
}

fn is_code(line: &str) -> bool {
    !line.trim_start().starts_with("//")
}

/// The index, among the lines that are shown, of the statement under a mark. A visit is shown where
/// its state arrives: on the pop before it, or else on the line that opens its block.
fn rust_line(source: &str, mark: &Mark) -> usize {
    let lines = source.lines().collect_vec();
    let before = (0..mark.line - 1).rev().filter(|&at| is_code(lines[at]));
    let mut in_function = before.clone().take_while(|&at| !lines[at].contains("fn "));
    let pop = in_function.find(|&at| lines[at].contains(".pop"));
    let arrival = pop.or(before.take(1).find(|&at| lines[at].ends_with('{')));
    let below = mark.line + lines[mark.line..].iter().take_while(|line| !is_code(line)).count();
    let at = arrival.filter(|_| mark.word() == "Visit").unwrap_or(below);
    without_recording_comments(&(lines[..at].join("\n") + "\n")).lines().count()
}

fn panel(source: &str, syntax: Syntax, class: &str) -> Result<String> {
    let lines = code::lines(source, syntax)?;
    Ok(html! { .lines.(class) { @for line in lines { div { (PreEscaped(line)) } } } }.into())
}
