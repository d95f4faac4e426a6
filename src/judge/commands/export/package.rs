//! What every system is given: the task, the cases and a checker.

use super::zip::Member;
use crate::catalog::{ASSUMED, Case, Comparison, Statement, Tolerance, files, without_shares};
use crate::engine::{Random, Referee, Stage, Suite, note};
use crate::problems::Kit;
use crate::process::parallel;
use crate::text::{self, Locale, Usage, escaped, progress, tr};
use crate::toolchain::Language;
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
    pub referee: Referee,
    pub checker: Checker,
}

/// A program that judges as the package's referee does.
pub enum Checker {
    /// One C++ file, which can be called in testlib's way or in ICPC's.
    Ours(String),
    /// The folder's own, which is called in testlib's way: its source, and then its headers.
    Own(Language, Vec<Member>),
}

impl<'a> Package<'a> {
    pub fn of(statement: &'a Statement) -> Result<Package<'a>> {
        let referee = Referee::of(statement, None)?;
        let tasks = [task(statement, Locale::Zh)?, task(statement, Locale::En)?];
        let (checker, entries) = (checker(statement, &referee)?, deciding_cases(statement)?);
        Ok(Package { statement, tasks, entries, referee, checker })
    }
}

fn task(statement: &Statement, locale: Locale) -> Result<Task> {
    let mut page = statement.task(locale)?.unwrap_or_default();
    // A package sets its own limits, so there they are no guess.
    if statement.problem.is_in_course() {
        page = page.replace(ASSUMED.of(locale), "");
    }
    // Its cases are not the ten tests that the shares describe.
    if !statement.problem.facts.shares.is_empty() {
        page = without_shares(&page);
    }
    if page.trim().is_empty() {
        let file = text::path(&statement.problem.page("task", locale));
        let empty = tr!(
            "the package's task is empty. Write it in {file}",
            "导出的题面是空的，请把它写在 {file} 里"
        );
        eprintln!("{}", note(empty));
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
fn deciding_cases(statement: &Statement) -> Result<Vec<Entry>> {
    progress(tr!("making the cases of {statement}", "正在生成 {statement} 的数据"));
    let suite = Suite::new(statement, Random::open(statement, None, None)?)?;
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
    ensure!(!all.is_empty(), Usage(tr!("it has no case in {folder}", "{folder} 里没有测试点")));
    for Entry { case, .. } in &all {
        statement.admit(case.name.as_ref(), &case.input)?;
    }
    let unanswered = all.iter().filter(|entry| entry.case.expected.trim_ascii().is_empty());
    let unanswered = unanswered.map(|entry| escaped(&entry.case.name)).unique().join(", ");
    if !unanswered.is_empty() {
        let empty = tr!(
            "in {statement}, an empty answer is expected for: {unanswered}",
            "{statement} 的这些测试点的答案是空的：{unanswered}"
        );
        eprintln!("{}", note(empty));
    }
    Ok(all)
}

fn checker(statement: &Statement, referee: &Referee) -> Result<Checker> {
    let problem = statement.problem;
    let (source, tolerance) = match referee {
        Referee::Program(_) => {
            let file = problem.program("checker")?.expect("the referee was built from it");
            let language = Language::of(&file).expect("it is a program");
            let mut members =
                vec![(format!("checker.{}", language.extension()), files::bytes(&file)?)];
            for header in problem.headers()? {
                members.push((files::name(&header), files::bytes(&header)?));
            }
            return Ok(Checker::Own(language, members));
        }
        Referee::Comparison(Comparison::Checker(_)) => (problem.kits()[0].checker, -1.0),
        Referee::Comparison(Comparison::Reals(Tolerance(error))) => (None, *error),
        Referee::Comparison(Comparison::Lines) => (None, -1.0),
    };
    let source = source.unwrap_or(Kit::PLAIN_CHECKER);
    let whole = source.replace("#include \"../common/checker.h\"", Kit::CHECKER_HEADER.trim_end());
    let format = statement.format();
    Ok(Checker::Ours(format!(
        "#define FORMAT {format:?}\n#define TOLERANCE {tolerance:e}\n\n{whole}"
    )))
}
