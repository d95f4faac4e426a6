//! `check`: the verdict that a real judge would give, and why.

mod print;

use super::common::{self, GenAndBrute, Rules};
use crate::catalog::{Project, Statement, Stored, cases};
use crate::engine::{Attempt, Judged, Outcome, Overrides, Ready, Stage, Suite, causes};
use crate::process::{Limits, parallel};
use crate::text::{self, Usage, progress, quoted, tr};
use crate::toolchain::{CompileError, Language};
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!(
        "A binary's name, a Chinese title or a judge's id, such as sticks, 木棒, P1120 or \
         \"AcWing 167\". An id selects that judge's format and limits",
        "题目的英文名、中文名或评测网站的题号，如 sticks、木棒、P1120 或 \"AcWing 167\"。用题号时，按该网站的格式和限制评测"
    ))]
    problem: String,
    #[arg(help = tr!(
        "Source files: .c, .cpp, .rs, .py, .java or .go. Several, or a folder of them, give a \
         table. CC, CXX, RUSTC, PYTHON, JAVAC, JAVA and GO choose the tools [default, for a \
         problem of your own: its file in src/bin]",
        "源文件：.c、.cpp、.rs、.py、.java 或 .go。给出多个文件或一个文件夹时，结果列成表格。环境变量 CC、CXX、RUSTC、PYTHON、JAVAC、JAVA 和 GO 用来指定编译器 [自己的题目默认用 src/bin 里的文件]"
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
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,
    #[arg(help = tr!(
        "Run only this input, against the .out or .ans file beside it",
        "只运行这一个输入，与它旁边的 .out 或 .ans 文件比较"
    ))]
    #[arg(long, value_name = "FILE.in", conflicts_with_all = ["generator", "brute"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    makers: GenAndBrute,
    #[arg(help = tr!(
        "A program to run as it is, in your own folder, instead of a FILE",
        "不给源文件，而在当前文件夹里直接运行这个程序"
    ))]
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

/// What has come of one attempt.
enum Report {
    Unbuilt(CompileError),
    Ran { limits: Limits, outcome: Box<Outcome>, advice: Vec<String> },
}

impl Report {
    fn is_accepted(&self) -> bool {
        matches!(self, Report::Ran { outcome, .. } if outcome.failure.is_none())
    }
}

struct Check<'a> {
    project: &'a Project,
    options: &'a Options,
    statement: Statement<'a>,
    overrides: Overrides,
}

/// The source files in a folder, or else the file itself.
fn sources_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let all = cases::entries(path)?.into_iter().map(|(_, file)| file);
    let sources = Vec::from_iter(all.filter(|file| file.is_file() && Language::of(file).is_some()));
    if sources.is_empty() {
        let folder = text::path(path);
        bail!(Usage(tr!("the folder {folder} has no source file", "文件夹 {folder} 里没有源文件")));
    }
    Ok(sources)
}

impl Check<'_> {
    /// The folder that was given in place of files, if it is all that was given.
    fn folder(&self) -> Option<&Path> {
        match &self.options.files[..] {
            [path] if path.is_dir() => Some(path),
            _ => None,
        }
    }

    fn attempts(&self) -> Result<Vec<Attempt>> {
        let Options { files, command, .. } = self.options;
        Ok(match (&files[..], &command[..], self.statement.kit()) {
            ([], [], Some(_)) => {
                bail!(Usage(tr!("give a FILE to check, or `-- COMMAND`", "请给出要评测的文件")))
            }
            ([], [], None) => {
                vec![Attempt::File(text::relative(&self.statement.problem.source).into())]
            }
            ([], ..) => vec![Attempt::Command(command.clone())],
            (files, ..) => {
                let all = files.iter().map(|path| sources_at(path)).collect::<Result<Vec<_>>>()?;
                all.concat().into_iter().map(Attempt::File).collect()
            }
        })
    }

    fn suite(&self) -> Result<Suite> {
        let Check { project, statement, options, .. } = self;
        if let Some(input) = &options.input {
            let case = match statement.problem.stored_case(input)? {
                Some(stored) => stored,
                None => Stored::at(input).case().context(Usage("--input".into()))?,
            };
            return Ok(Suite::only(vec![case], None, 0));
        }
        statement.problem.warn_of_unread()?;
        let suite = Suite::new(statement, options.makers.open(project, statement)?)?;
        if suite.count(Stage::Stored) == 0 && suite.random.is_none() {
            bail!(Usage(tr!(
                "{statement} has no case to run in testdata/{statement}/",
                "testdata/{statement}/ 里没有可运行的测试点"
            )));
        }
        Ok(suite)
    }

    fn examine(
        &self,
        suite: &Suite,
        attempt: &Attempt,
        built: Result<Ready, CompileError>,
    ) -> Result<Report> {
        let ready = match built {
            Ok(ready) => ready,
            Err(error) => return Ok(Report::Unbuilt(error)),
        };
        let judge = ready.judge(&self.statement)?;
        let mut outcome = Box::new(Outcome::of(suite, &judge)?);
        // A user who sets the timeout is willing to wait for it.
        outcome.challenge(suite, &judge, self.overrides.timeout.is_some())?;
        let mut advice = match &outcome.failure {
            Some((stage, failure)) => {
                causes::find(&self.statement, attempt, &ready, *stage, failure)?
            }
            None => causes::notes(&self.statement, suite, &ready, &outcome)?,
        };
        let notes = ready.built.iter().flat_map(|built| built.notes());
        advice.extend(notes.map(causes::note));
        Ok(Report::Ran { limits: judge.limits, outcome, advice })
    }

    /// Saves the failure, and prints the command that runs that one input again.
    fn record(&self, attempt: &Attempt, failure: &Judged) -> Result<()> {
        let Check { project, statement, options, .. } = self;
        common::record(project, statement.problem, Some(attempt), failure, |input| {
            let input = quoted(text::relative(input));
            let mut words = vec![format!("check {} --input {input}", quoted(statement.name()))];
            words.extend(options.rules.flags());
            words.extend(options.memory.map(|megabytes| format!("--memory {megabytes}")));
            words
        })
    }
}

/// Returns whether every program was accepted.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let (statement, overrides) =
        (project.statement(&options.problem)?, options.rules.overrides(options.memory));
    let check = Check { project, options, statement, overrides };
    let attempts = check.attempts()?;
    check.statement.warn_if_assumed();
    let suite = check.suite()?;
    progress(tr!("building", "正在编译"));
    let build = |attempt: &Attempt| attempt.prepare(project, &check.statement, overrides);
    let mut builds = suite.prepare_during(|| parallel::map(&attempts, build));
    if let ([attempt], None) = (&attempts[..], check.folder()) {
        let report = check.examine(&suite, attempt, builds.remove(0)?)?;
        print::in_full(&check, attempt, &report)?;
        return Ok(report.is_accepted());
    }

    let table = print::Results::start(&check, &attempts)?;
    let mut judged = Vec::new();
    for (attempt, built) in attempts.iter().zip(builds) {
        // A stray file or a missing compiler does not keep the rest of a class waiting.
        let report = built.and_then(|built| check.examine(&suite, attempt, built));
        table.row(attempt, &report)?;
        judged.extend(report.ok().map(|report| (attempt, report)));
    }
    let accepted = judged.iter().filter(|pair| pair.1.is_accepted()).count();
    table.finish(&check, accepted, &judged)?;
    match attempts.len() - judged.len() {
        0 => Ok(accepted == attempts.len()),
        rest => {
            let files = text::counted(rest, "file");
            bail!(Usage(tr!("{files} could not be judged", "有 {rest} 个文件无法评测")))
        }
    }
}
