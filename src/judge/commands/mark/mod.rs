//! `mark`: a class's points in a mock exam.

mod csv;
mod table;

use super::common::Confinement;
use crate::catalog::{Project, class, files, plain_name};
use crate::engine::{Attempt, Check, Examined, Overrides, Random, Ready, Suite, Verdict, is_cause};
use crate::process::parallel;
use crate::text::{self, Usage, Words, escaped, progress, progress_bar, say, tr};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use table::{Score, Student, Table};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!(
        "A folder with a folder for each student, which holds NAME/NAME.cpp or NAME.cpp for each \
         problem, in any language that `check` builds",
        "每名学生一个文件夹，都放在这个文件夹里。每道题的程序是其中的 NAME/NAME.cpp 或 NAME.cpp，也可以用 `check` 支持的其他语言"
    ))]
    folder: PathBuf,
    #[arg(help = tr!(
        "A name, a title or a problem's folder. With cow=catch_that_cow, the problem's NAME in this \
         exam is cow",
        "题目的名字、标题或题目文件夹。写成 cow=catch_that_cow，这道题在本场考试中的 NAME 就是 cow"
    ))]
    #[arg(required = true, value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long, help = tr!(
        "Demand that a program read NAME.in and write NAME.out, as the real exam does. Without it, \
         the standard streams do too",
        "像正式考试一样，要求程序读 NAME.in、写 NAME.out。不加这一项时，也可以用标准输入输出"
    ))]
    files: bool,
    #[arg(long, value_name = "FILE", help = tr!(
        "Also write the table to this file, for Excel. It replaces only a table that `mark` wrote",
        "把成绩表另存为这个文件，可以用 Excel 打开。只有 `mark` 自己写的成绩表才会被替换"
    ))]
    csv: Option<PathBuf>,
    #[command(flatten)]
    confinement: Confinement,
}

/// One problem of the exam.
struct Question<'a> {
    /// The NAME of its files.
    name: String,
    check: Check<'a>,
}

impl<'a> Question<'a> {
    fn of(project: &'a Project, typed: &str, overrides: Overrides) -> Result<Question<'a>> {
        let (name, problem) = match typed.split_once('=').filter(|_| !Path::new(typed).is_dir()) {
            Some((name, problem)) => (Some(name), problem),
            None => (None, typed),
        };
        if let Some(Err(wanted)) = name.map(plain_name) {
            let typed = escaped(typed);
            bail!(Usage(tr!("before the `=` of {typed}: {wanted}", "{typed} 的 `=` 之前{wanted}")));
        }
        let statement = project.statement(problem)?;
        let own = &statement.problem.name;
        if let Some(id) = statement.id() {
            bail!(Usage(tr!(
                "points are given by a problem's own task, not by that of {id}: write {own}",
                "分数按本课程的题面计算，不按 {id} 的题面：请写 {own}"
            )));
        }
        statement.problem.warn_of_unread()?;
        let suite = Suite::new(&statement, Random::open(&statement, None, None)?)?;
        let suite = suite.unless_empty(&statement)?.into();
        let name = name.unwrap_or(own).to_owned();
        Ok(Question { name, check: Check { project, statement, overrides, suite } })
    }

    /// The program that a student has handed in, or else why there is none to run.
    fn build(&self, folder: &Path, options: &Options, names: &[&str]) -> Result<Program> {
        let attempt = match class::in_exam(folder, &self.name, names)? {
            Ok(file) => Attempt::File(file),
            Err(why) => return Ok(Err(why)),
        };
        let verdict = Verdict::CompileError;
        Ok(match self.check.build(&attempt)? {
            Ok(ready) => Ok((ready.with_files(&self.name, options.files), attempt)),
            Err(error) => Err(format!("{verdict} {}{}", verdict.gloss(), error.summary())),
        })
    }

    fn score(&self, program: Program) -> Result<Score> {
        let (ready, attempt) = match program {
            Ok(program) => program,
            Err(why) => return Ok(Score { points: Some(0), why: Some(why) }),
        };
        let examined = self.check.examine(ready)?;
        Ok(Score { points: Some(examined.points()?), why: why(&examined, &attempt)? })
    }
}

type Program = Result<(Ready, Attempt), String>;

/// One line with the verdict of a program that has failed, and the causes that `check` would name.
fn why(examined: &Examined, attempt: &Attempt) -> Result<Option<String>> {
    let Some((stage, failure)) = &examined.outcome.failure else { return Ok(None) };
    let advice = examined.advice(attempt)?;
    let causes = advice.iter().filter(|line| is_cause(line));
    let causes = causes.map(|cause| cause.lines().map(str::trim).join(Words(": ", "：").get()));
    let (verdict, place) = (failure.verdict, failure.place(*stage, &failure.summary()));
    let verdict = format!("{verdict} {}{place}", verdict.gloss());
    Ok(Some([verdict].into_iter().chain(causes).join(Words("; ", "；").get())))
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (folders, strays): (Vec<_>, Vec<_>) =
        files::entries(&options.folder)?.into_iter().partition(|path| path.is_dir());
    let folder = text::path(&options.folder);
    let nobody = tr!(
        "{folder} is not a folder with a folder for each student",
        "{folder} 应当是一个文件夹，里面每名学生一个文件夹"
    );
    ensure!(!folders.is_empty(), Usage(nobody));
    options.csv.iter().try_for_each(|file| csv::admit(file))?;
    let is_confined = options.confinement.is_wanted()?;
    let overrides = Overrides { is_confined, is_exam: true, ..Overrides::default() };
    let questions = options.problems.iter().map(|typed| Question::of(project, typed, overrides));
    let questions: Vec<Question> = questions.try_collect()?;
    let names = questions.iter().map(|question| &*question.name).collect_vec();
    if let Some(name) = names.iter().duplicates().next().map(|name| escaped(name)) {
        bail!(Usage(tr!("two problems are called {name}", "有两道题都叫 {name}")));
    }

    let student = |folder: &PathBuf| Student { name: files::name(folder), scores: Vec::new() };
    let mut students = folders.iter().map(student).collect_vec();
    let (mut done, all) = (0, students.len() * questions.len());
    for question in &questions {
        progress_bar(done, all, &question.name);
        progress(tr!("building", "正在编译"));
        let build = |folder: &PathBuf| question.build(folder, options, &names);
        let programs = question.check.suite.prepare_during(|| parallel::map(&folders, build));
        // The students take turns, so that nothing else runs while a timeout is confirmed.
        for (student, program) in students.iter_mut().zip(programs) {
            progress_bar(done, all, &format!("{} {}", question.name, student.name));
            let score = program.and_then(|program| question.score(program));
            student.scores.push(score.unwrap_or_else(|error| {
                let why = tr!("not judged: {}", "未评测：{}", escaped(&format!("{error:#}")));
                Score { points: None, why: Some(why) }
            }));
            done += 1;
        }
    }

    let table = Table::ranked(&names, students);
    table.print()?;
    if !strays.is_empty() {
        let mut strays = strays.iter().map(|file| escaped(&files::name(file)));
        let strays = strays.join(Words(", ", "、").get());
        let line = tr!(
            "not marked, as not a student's folder: {strays}",
            "以下文件不是学生的文件夹，未评测：{strays}"
        );
        say!("\n{line}")?;
    }
    options.csv.iter().try_for_each(|file| project.write(file, csv::text(&table).as_bytes()))?;
    let count = table.unjudged();
    let programs = text::counted(count, "program");
    ensure!(count == 0, Usage(tr!("{programs} could not be judged", "有 {count} 份无法评测")));
    Ok(())
}
