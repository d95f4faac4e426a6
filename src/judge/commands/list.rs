//! `list`: the problems in the course's order, under their lessons.

use crate::catalog::{Problem, Project, Statement};
use crate::engine::note;
use crate::text::{Locale, Words, escaped, say};
use anyhow::Result;
use itertools::Itertools;
use textwrap::core::display_width;

/// The title in the reader's language. An English reader gets the Chinese too, which judges use.
fn title(problem: &Problem) -> String {
    match [Locale::current(), Locale::Zh].map(|locale| problem.title(locale)) {
        [Some(own), Some(chinese)] if own != chinese => format!("{own} ({chinese})"),
        [own, _] => own.unwrap_or_default(),
    }
}

fn line(problem: &Problem) -> String {
    let technique = problem.facts.technique.as_ref().map_or("", |it| it.of(Locale::current()));
    let gap = " ".repeat(21_usize.saturating_sub(display_width(technique)));
    let described = format!("{:20} {technique}{gap} {}", problem.name, title(problem));
    let judged = Statement::by_id(problem).into_iter().filter(|it| it.refusal().is_none());
    let ids = judged.map(|statement| statement.name()).join(", ");
    escaped([described.trim_end(), &ids].join(": ").trim_end_matches(": "))
}

pub fn run(project: &Project) -> Result<()> {
    let lessons = project.problems.chunk_by(|a, b| a.facts.lesson == b.facts.lesson);
    for (place, problems) in lessons.enumerate() {
        let heading = match problems[0].facts.lesson {
            Some(number) => project.lesson_title(number, Locale::current()),
            None => (place > 0).then(|| Words("Other problems", "其他题目").to_string()),
        };
        if let Some(heading) = heading {
            say!("{}# {heading}", if place > 0 { "\n" } else { "" })?;
        }
        for problem in problems {
            say!("{}", line(problem))?;
            if let Err(fault) = problem.verify() {
                eprintln!("{}", note(fault));
            }
        }
    }
    Ok(())
}
