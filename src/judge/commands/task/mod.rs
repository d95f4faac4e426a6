//! `cargo judge task`: a task to read, a hint, or a file to start from.

mod plain;
mod starter;

use crate::catalog::Project;
use crate::text::Locale;
use crate::text::{self, Usage, escaped_lines, quoted, say};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const HINTS: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id, which selects that judge's format, limits
    /// and sample
    problem: String,
    /// Print a hint instead: 1 asks a question, 2 names the method, 3 gives the step that most miss
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=HINTS.into()))]
    hint: Option<u8>,
    /// Start a .c, .cpp, .rs, .py, .java or .go file: the task as a comment, and an empty program.
    /// A file that exists is never overwritten
    #[arg(short, long, value_name = "FILE", conflicts_with = "hint")]
    output: Option<PathBuf>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statement = project.statement(&options.problem)?;
    let (problem, name) = (statement.problem, quoted(statement.name()));
    let language = Locale::current();
    let flag = text::language_flag();
    let again = format!("cargo judge task {name}{flag}");
    let missing = |what: &str, page: &str| {
        let file = text::path(&problem.page(page, language));
        Usage(format!("{} has no {what}. It would go in {file}", problem.name))
    };
    // A user's own Markdown may be of any kind, so it stays as it is.
    let readable = |markdown: &str, width: usize| match statement.kit() {
        Some(_) => plain::text(&escaped_lines(markdown), width),
        None => escaped_lines(markdown.trim_end()),
    };
    let width = text::width().min(100);

    if let Some(number) = options.hint {
        let what = format!("hint that starts with `{number}. `");
        let hint = problem.hint(number, language)?.with_context(|| missing(&what, "hints"))?;
        say!("{}", readable(&hint, width))?;
        if problem.hint(number + 1, language)?.is_some() && number < HINTS {
            say!("\nnext: {again} --hint {}", number + 1)?;
        }
        return Ok(());
    }
    statement.warn_if_assumed();
    let task = statement.task(language)?.with_context(|| missing("task", "task"))?;
    let Some(file) = &options.output else {
        let hint = problem.hint(1, language)?.map_or("", |_| ". For a hint: --hint 1");
        say!("{}\n", readable(&task, width))?;
        return Ok(say!(
            "next: {again} -o mine.cpp, then cargo judge check {name} mine.cpp{hint}"
        )?);
    };
    starter::create(file, &readable(&task, starter::WIDTH))?;
    say!("wrote {}. Write your program in it, and then:", text::path(file))?;
    // With `./`, a name that starts with a dash is not taken for a flag.
    let folder = Path::new(if file.to_string_lossy().starts_with('-') { "." } else { "" });
    Ok(say!("  cargo judge check {name} {}", quoted(folder.join(file)))?)
}
