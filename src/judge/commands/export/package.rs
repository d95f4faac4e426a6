//! What every system is given: the task, the cases and a checker.

use crate::catalog::{Case, Comparison, Project, Statement, Tolerance, cases};
use crate::engine::{Random, Stage, Suite};
use crate::process::parallel;
use crate::text::Locale;
use crate::text::{self, Usage, escaped, progress};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::sync::Arc;

/// Random inputs fill a package up to this many cases. Hydro allows a problem 100 files by default.
const CASES: usize = 40;
const FEWEST_RANDOM: usize = 10;

/// Steps of this length visit every random input, and soon some of each size.
const STRIDE: usize = 37;

pub struct Task {
    pub language: Locale,
    pub title: String,
    /// Without the title, which a system prints itself.
    pub text: String,
}

pub struct Package<'a> {
    pub statement: &'a Statement<'a>,
    pub tasks: [Task; 2],
    /// The sample is first. No two have the same input.
    pub cases: Vec<Arc<Case>>,
    pub comparison: Comparison,
    /// One C++ file that judges as `comparison` does.
    pub checker: String,
}

impl<'a> Package<'a> {
    pub fn of(project: &Project, statement: &'a Statement) -> Result<Package<'a>> {
        let comparison = Comparison::of(statement.kit(), None, &statement.problem.data)?;
        let tasks = [task(statement, Locale::Zh)?, task(statement, Locale::En)?];
        let cases = deciding_cases(project, statement)?;
        let checker = checker(project, statement, comparison)?;
        Ok(Package { statement, tasks, cases, comparison, checker })
    }
}

fn task(statement: &Statement, language: Locale) -> Result<Task> {
    let page = statement.task(language)?.unwrap_or_default();
    if page.trim().is_empty() {
        let file = text::path(text::relative(&statement.problem.page("task", language)));
        eprintln!("note: the package's task is empty. Write it in {file}");
    }
    let titled = page.strip_prefix("# ").map(|rest| rest.split_once('\n').unwrap_or((rest, "")));
    let (title, text) = titled.unwrap_or((&statement.problem.name, &page));
    Ok(Task { language, title: title.trim().into(), text: text.trim().to_owned() + "\n" })
}

fn deciding_cases(project: &Project, statement: &Statement) -> Result<Vec<Arc<Case>>> {
    progress(format_args!("making the cases of {statement}"));
    let suite = Suite::new(statement, Random::open(project, statement, None, None)?)?;
    let whole = |stage| parallel::map(0..suite.count(stage), |i| suite.case(stage, i));
    let (stored, full_size) = (whole(Stage::Stored), whole(Stage::FullSize));
    let room = CASES.saturating_sub(full_size.len()).max(stored.len() + FEWEST_RANDOM);

    let count = suite.count(Stage::Random);
    let random = (0..count).map(|i| suite.case(Stage::Random, i * STRIDE % count));
    let input = |case: &Arc<Case>| case.input.clone();
    let small = stored.into_iter().chain(random);
    let small = small.process_results(|all| all.unique_by(input).take(room).collect_vec())?;
    let all = small.into_iter().map(Ok).chain(full_size);
    let all = all.process_results(|all| all.unique_by(input).collect_vec())?;
    progress("");

    let folder = text::path(text::relative(&statement.problem.data));
    ensure!(!all.is_empty(), Usage(format!("it has no case in {folder}")));
    for case in &all {
        let fault = || format!("the statement does not allow {}", escaped(&case.name));
        ensure!(statement.allows(&case.input), Usage(fault()));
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
    Ok(format!(
        "#define FORMAT {:?}\n#define TOLERANCE {tolerance:e}\n\n{whole}",
        statement.key().1
    ))
}
