//! `cargo judge task`: a task to read, a hint, a file to start from, or our solution.

mod plain;
mod starter;

use crate::catalog::{Project, Statement};
use crate::text::{self, Locale, Usage, escaped_lines, quoted, say, tr};
use crate::toolchain::Language;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

const HINTS: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!(
        "A binary's name, a Chinese title or a judge's id, which selects that judge's format, limits and sample",
        "题目的英文名、中文名或题号。用题号时，格式、限制和样例都以该评测网站为准"
    ))]
    problem: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=HINTS.into()))]
    #[arg(help = tr!(
        "Print a hint instead: 1 asks a question, 2 names the method, 3 gives the step that most miss",
        "改为显示提示：1 提一个问题，2 点明方法，3 给出最容易漏掉的一步"
    ))]
    hint: Option<u8>,
    #[arg(long, conflicts_with = "hint", help = tr!(
        "Print the reference program instead, or write it with -o",
        "改为显示参考程序；加上 -o 则写入文件"
    ))]
    solution: bool,
    #[arg(short, long, value_name = "FILE", conflicts_with = "hint", help = tr!(
        "Start a .c, .cpp, .rs, .py, .java or .go file: the task as a comment, and an empty program. \
         A file that exists is never overwritten",
        "新建 .c、.cpp、.rs、.py、.java 或 .go 文件，内含题面注释和空程序。不会覆盖已有的文件"
    ))]
    output: Option<PathBuf>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statement = project.statement(&options.problem)?;
    let (file, width) = (options.output.as_deref(), text::width().min(100));
    if let Some(number) = options.hint {
        return hint(&statement, number, width);
    }
    if options.solution {
        return solution(project, &statement, file);
    }
    statement.warn_if_assumed();
    if let Some(file) = file {
        let (name, language) = (text::path(file), starter::language_of(file)?);
        let task = task(&statement, starter::locale_for(language), starter::WIDTH)?;
        project.create(file, &starter::bytes(&task, language))?;
        let next = tr!(
            "wrote {name}. Write your program in it, and then:",
            "已新建 {name}。在里面写好程序，然后评测："
        );
        return Ok(say!("{next}\n  {}", check_command(&statement, file))?);
    }
    say!("{}\n", task(&statement, Locale::current(), width)?)?;
    let (start, check) = (task_command(&statement), check_command(&statement, "mine.cpp".as_ref()));
    let mut next = tr!(
        "next: {start} -o mine.cpp, then {check}",
        "新建程序：{start} -o mine.cpp\n评测程序：{check}"
    );
    if statement.problem.hint(1, Locale::current())?.is_some() {
        next += &tr!(". For a hint: --hint 1", "\n查看提示：{start} --hint 1");
    }
    Ok(say!("{next}")?)
}

fn task_command(statement: &Statement) -> String {
    text::command(&format!("task {}", statement.typed()))
}

fn check_command(statement: &Statement, file: &Path) -> String {
    // With `./`, a name that starts with a dash is not taken for a flag.
    let folder = Path::new(if file.to_string_lossy().starts_with('-') { "." } else { "" });
    text::command(&format!("check {} {}", statement.typed(), quoted(folder.join(file))))
}

/// A user's own Markdown may be of any kind, so it stays as it is.
fn readable(statement: &Statement, markdown: &str, width: usize) -> String {
    match statement.problem.is_in_course() {
        true => plain::text(&escaped_lines(markdown), width),
        false => escaped_lines(markdown.trim_end()),
    }
}

fn task(statement: &Statement, locale: Locale, width: usize) -> Result<String> {
    let (name, file) =
        (&statement.problem.name, text::path(&statement.problem.page("task", locale)));
    let missing =
        tr!("{name} has no task. It would go in {file}", "{name} 没有题面。题面应写在 {file} 中");
    Ok(readable(statement, &statement.task(locale)?.context(Usage(missing))?, width))
}

fn hint(statement: &Statement, number: u8, width: usize) -> Result<()> {
    let (problem, locale) = (statement.problem, Locale::current());
    let (name, file) = (&problem.name, text::path(&problem.page("hints", locale)));
    let missing = tr!(
        "{name} has no hint that starts with `{number}. `. It would go in {file}",
        "{name} 没有以 `{number}. ` 开头的提示。提示应写在 {file} 中"
    );
    let hint = problem.hint(number, locale)?.context(Usage(missing))?;
    say!("{}", readable(statement, &hint, width))?;
    if number < HINTS && problem.hint(number + 1, locale)?.is_some() {
        let next = format!("{} --hint {}", task_command(statement), number + 1);
        say!("\n{}", tr!("next: {next}", "下一条提示：{next}"))?;
    }
    Ok(())
}

fn solution(project: &Project, statement: &Statement, file: Option<&Path>) -> Result<()> {
    let usual = Statement::of(statement.problem);
    let suited = if statement.has_solution() { statement } else { &usual };
    let (name, std) =
        (&statement.problem.name, text::path(&statement.problem.data.join("std.cpp")));
    let missing = tr!(
        "{name} has no reference program. It would go in {std}",
        "{name} 没有参考程序。参考程序应写在 {std} 中"
    );
    let (language, source) = suited.solution(Locale::current())?.context(Usage(missing))?;
    if !statement.has_solution() {
        let (id, task) = (statement.name(), task_command(&usual));
        let note = tr!(
            "note: this is not ready to submit at {id}, which has a format or bounds of its own. \
             It is written for: {task}",
            "注意：{id} 的格式或数据范围有所不同，本程序不能直接提交到那里。它对应的题面是：{task}"
        );
        eprintln!("{note}");
    }
    let Some(file) = file else { return Ok(say!("{}", escaped_lines(source.trim_end()))?) };
    let (name, extension) = (text::path(file), language.extension());
    let misnamed = tr!(
        "{name} does not end in .{extension}, as the solution does",
        "参考程序的扩展名是 .{extension}，而 {name} 不是"
    );
    ensure!(Language::of(file) == Some(language), Usage(misnamed));
    // Our comments can be respelled for an editor's sake, and a teacher's program cannot.
    let bytes = if statement.problem.is_in_course() {
        starter::encoded(&source, language)
    } else {
        source.into()
    };
    project.create(file, &bytes)?;
    let check = check_command(suited, file);
    Ok(say!("{}\n  {check}", tr!("wrote {name}. To judge it:", "已写入 {name}。评测它："))?)
}
