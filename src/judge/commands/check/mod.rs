//! `check`: the verdict that a real judge would give, and why.

mod events;
mod print;
mod table;

use super::common::{self, Confinement, GenAndBrute, Rules};
use crate::catalog::{Facts, Project, Statement, Stored, files};
use crate::engine::{Attempt, Check, Judged, Suite};
use crate::text::{self, Usage, progress, quoted, tr};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!(
        "A name, a title, a judge's id or a problem's folder, such as sticks, 木棒, P1120 or \
         \"AcWing 167\". An id selects that judge's format and limits",
        "题目的名字、标题、评测网站的题号或题目文件夹，如 sticks、木棒、P1120 或 \"AcWing 167\"。用题号时，按该网站的格式和限制评测"
    ))]
    problem: String,
    #[arg(help = tr!(
        "Source files: .c, .cpp, .rs, .py, .java or .go. Several, or a folder with a file or \
         a folder for each student, give a table. CC, CXX, RUSTC, PYTHON, JAVAC, JAVA and GO choose the tools [default, for a \
         problem of your own: its file in src/bin, or std.*]",
        "源文件：.c、.cpp、.rs、.py、.java 或 .go。给出多个文件或一个文件夹（每名学生一个文件或文件夹）时，结果列成表格。环境变量 CC、CXX、RUSTC、PYTHON、JAVAC、JAVA 和 GO 用来指定编译器 [自己的题目默认用 src/bin 里的文件或 std.*]"
    ))]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    #[arg(help = tr!(
        "The memory that one run may take, stack included [default: the statement's, or else \
         256]",
        "每次运行可用的内存，包括栈 [默认：题目的限制，否则为 256]"
    ))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(Facts::MEGABYTES))]
    memory: Option<u64>,
    #[arg(help = tr!(
        "Run only this input, against the .out or .ans file beside it, or else our answer",
        "只运行这一个输入，与它旁边的 .out 或 .ans 文件比较；没有答案文件时自动算出答案"
    ))]
    #[arg(long, value_name = "FILE.in", conflicts_with_all = ["generator", "brute"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    makers: GenAndBrute,
    #[command(flatten)]
    confinement: Confinement,
    #[arg(long, conflicts_with_all = ["unconfined", "command"], help = tr!(
        "Let even a single FILE write only in a scratch folder",
        "即使只评测一个文件，也只允许它写入临时文件夹"
    ))]
    confined: bool,
    /// How `open` runs a check: it reports in JSON, and stops when its stdin ends.
    #[arg(long, hide = true)]
    pub for_page: bool,
    #[arg(help = tr!(
        "A program to run as it is, in your own folder, instead of a FILE",
        "不给源文件，而在当前文件夹里直接运行这个程序"
    ))]
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

impl Options {
    /// The one program to judge. It is `None` where there are several, or a folder of them.
    fn attempt(&self, statement: &Statement) -> Result<Option<Attempt>> {
        let problem = statement.problem;
        Ok(match (&self.files[..], &self.command[..]) {
            ([], []) => {
                let own = problem
                    .source
                    .clone()
                    .map_or_else(|| statement.solution_file(), |it| Ok(Some(it)))?;
                let missing = tr!("give a FILE to check, or `-- COMMAND`", "请给出要评测的文件");
                let own = own.filter(|_| !problem.is_in_course()).context(Usage(missing))?;
                Some(Attempt::File(text::relative(&own).into()))
            }
            ([], command) => Some(Attempt::Command(command.into())),
            ([file], _) if !file.is_dir() => Some(Attempt::File(file.clone())),
            _ => None,
        })
    }

    fn suite(&self, statement: &Statement) -> Result<Suite> {
        let problem = statement.problem;
        if let Some(input) = &self.input {
            let stored = problem.stored_case(input)?.map_or_else(|| Stored::at(input), Ok)?;
            if stored.answer.is_none() {
                statement.admit(input, &files::read(&stored.input)?)?;
            }
            return Ok(Suite::only(vec![statement.case(&stored)?], None, 0));
        }
        problem.warn_of_unread()?;
        Suite::new(statement, self.makers.open(statement)?)?.unless_empty(statement)
    }

    /// A failure on an input that the task does not allow is no verdict, and so an error.
    fn admit(&self, statement: &Statement, failure: Option<&Judged>) -> Result<()> {
        let failed = self.input.as_ref().zip(failure);
        failed.map_or(Ok(()), |(file, failure)| statement.admit(file, &failure.case.input))
    }
}

/// Saves the failure, and prints the command that runs that one input again.
fn record(check: &Check, options: &Options, attempt: &Attempt, failure: &Judged) -> Result<()> {
    let Check { project, statement, .. } = check;
    common::record(project, statement.problem, Some(attempt), failure, |input| {
        let input = quoted(text::relative(input));
        let mut words = vec![format!("check {} --input {input}", statement.typed())];
        words.extend(options.rules.flags());
        words.extend(options.memory.map(|megabytes| format!("--memory {megabytes}")));
        words.extend(check.overrides.is_confined.then(|| "--confined".into()));
        words
    })
}

/// Returns whether every program was accepted.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let statement = project.statement(&options.problem)?;
    let attempt = options.attempt(&statement)?;
    statement.warn_if_assumed();
    progress(tr!("building", "正在编译"));
    let mut overrides = options.rules.overrides(options.memory);
    overrides.is_confined =
        (attempt.is_none() || options.confined) && options.confinement.is_wanted()?;
    let check = Check { project, suite: options.suite(&statement)?.into(), statement, overrides };
    match attempt {
        Some(attempt) if options.for_page => events::one(&check, options, &attempt),
        Some(attempt) => print::one(&check, options, &attempt),
        None => table::run(&check, options),
    }
}
