//! What every system is given: the task, the cases and a checker.

use crate::catalog::{ASSUMED, Case, Comparison, Project, Statement, Tolerance, cases};
use crate::engine::{Random, Stage, Suite};
use crate::process::parallel;
use crate::text::{self, Locale, Usage, escaped, progress};
use anyhow::{Result, ensure};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::Arc;
use std::time::Duration;

/// Random inputs fill a package up to this many cases. Hydro allows a problem 100 files by default.
const CASES: usize = 40;
const FEWEST_RANDOM: usize = 10;

/// Steps of this length visit every random input, and soon some of each size.
const STRIDE: usize = 37;

pub struct Task {
    pub locale: Locale,
    pub title: String,
    /// The task without its title, which a system prints itself.
    pub text: String,
}

impl Task {
    /// The text with `input` and `output` in place of the sample's two labelled parts. In each,
    /// `$1` stands for what that part held.
    pub fn with_sample(&self, input: &str, output: &str) -> String {
        let parts = [("Input:|输入：", input), ("Output:|输出：", output)];
        parts.iter().fold(self.text.clone(), |text, (label, form)| {
            let part = Regex::new(&format!("(?ms)^(?:{label})\n\n```text\n(.*?)^```\n\n?"));
            part.expect("the pattern is valid").replace(&text, *form).into_owned()
        })
    }
}

/// A case of the package.
pub struct Entry {
    pub case: Arc<Case>,
    pub stage: Stage,
    pub time: Duration,
}

impl Entry {
    pub fn size(&self) -> usize {
        self.case.input.len()
    }
}

pub struct Package<'a> {
    pub statement: &'a Statement<'a>,
    pub tasks: [Task; 2],
    /// The sample is first.
    pub entries: Vec<Entry>,
    pub comparison: Comparison,
    /// One C++ file that judges as `comparison` does.
    pub checker: String,
}

impl<'a> Package<'a> {
    pub fn of(project: &Project, statement: &'a Statement) -> Result<Package<'a>> {
        let comparison = Comparison::of(statement.kit(), None, &statement.problem.data)?;
        let tasks = [task(statement, Locale::Zh)?, task(statement, Locale::En)?];
        let checker = checker(project, statement, comparison)?;
        let entries = deciding_cases(project, statement)?;
        Ok(Package { statement, tasks, entries, comparison, checker })
    }
}

fn task(statement: &Statement, locale: Locale) -> Result<Task> {
    let mut page = statement.task(locale)?.unwrap_or_default();
    // A package sets its own limits, so there they are no guess.
    if statement.kit().is_some() {
        page = page.replace(ASSUMED.of(locale), "");
    }
    if page.trim().is_empty() {
        let file = text::path(&statement.problem.page("task", locale));
        eprintln!("note: the package's task is empty. Write it in {file}");
    }
    let titled = page.strip_prefix("# ").map(|rest| rest.split_once('\n').unwrap_or((rest, "")));
    let (title, text) = titled.unwrap_or((&statement.problem.name, &page));
    Ok(Task { locale, title: title.trim().into(), text: text.trim().to_owned() + "\n" })
}

/// Ends every line in a bare line feed, the last one too, as a judge's data does.
fn with_plain_newlines(bytes: &[u8]) -> Vec<u8> {
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let mut plain = bytes.to_vec();
    if bytes.contains(&b'\r') {
        let is_kept =
            |&(at, byte): &(usize, &u8)| *byte != b'\r' || bytes.get(at + 1) != Some(&b'\n');
        let kept = bytes.iter().enumerate().filter(is_kept);
        plain = kept.map(|(_, &byte)| if byte == b'\r' { b'\n' } else { byte }).collect();
    }
    plain.extend(plain.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
    plain
}

/// The cases that decide the verdict of `check`, of which no two have the same input.
fn deciding_cases(project: &Project, statement: &Statement) -> Result<Vec<Entry>> {
    progress(format_args!("making the cases of {statement}"));
    let suite = Suite::new(statement, Random::open(project, statement, None, None)?)?;
    let entry = |stage, index| -> Result<Entry> {
        let case = suite.case(stage, index)?;
        let [input, expected] = [&case.input, &case.expected].map(|it| with_plain_newlines(it));
        let (case, time) = (Case::new(&case.name, input, expected), statement.time_limit());
        Ok(Entry { case, stage, time })
    };
    let whole = |stage| parallel::map(0..suite.count(stage), |i| entry(stage, i));
    let (stored, full_size) = (whole(Stage::Stored), whole(Stage::FullSize));
    let room = CASES.saturating_sub(full_size.len()).max(stored.len() + FEWEST_RANDOM);

    let count = suite.count(Stage::Random);
    let random = (0..count).map(|i| entry(Stage::Random, i * STRIDE % count));
    let input = |entry: &Entry| entry.case.input.clone();
    let small = stored.into_iter().chain(random);
    let small = small.process_results(|all| all.unique_by(input).take(room).collect_vec())?;
    let all = small.into_iter().map(Ok).chain(full_size);
    let all = all.process_results(|all| all.unique_by(input).collect_vec())?;
    progress("");

    let folder = text::path(&statement.problem.data);
    ensure!(!all.is_empty(), Usage(format!("it has no case in {folder}")));
    for Entry { case, .. } in &all {
        let fault = || format!("the statement does not allow {}", escaped(&case.name));
        ensure!(statement.allows(&case.input), Usage(fault()));
    }
    let unanswered = all.iter().filter(|entry| entry.case.expected.trim_ascii().is_empty());
    let unanswered = unanswered.map(|entry| escaped(&entry.case.name)).unique().join(", ");
    if !unanswered.is_empty() {
        eprintln!("note: in {statement}, an empty answer is expected for: {unanswered}");
    }
    Ok(all)
}

fn checker(project: &Project, statement: &Statement, comparison: Comparison) -> Result<String> {
    let (folder, tolerance) = match comparison {
        Comparison::Checker(_) => (&*statement.problem.name, -1.0),
        Comparison::Reals(Tolerance(error)) => ("common", error),
        Comparison::Lines => ("common", -1.0),
    };
    let problems = project.checkout()?.join("src/judge/base/problems");
    let read = |file: &str| cases::read_text(&problems.join(file));
    let own = read(&format!("{folder}/checker.cpp"))?;
    let whole = own.replace("#include \"../common/checker.h\"\n", &read("common/checker.h")?);
    let format = statement.key().1;
    Ok(format!("#define FORMAT {format:?}\n#define TOLERANCE {tolerance:e}\n\n{whole}"))
}
