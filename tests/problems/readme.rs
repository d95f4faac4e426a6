//! The README and the headers say what is so.

use crate::common::{Trial, assert_golden, files_in, project, read, root, trials};
use itertools::Itertools;
use judge::{Locale, Problem, Statement, files};
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        the_tables_are_those_of_the_folders,
        the_cases_that_the_searches_name_exist,
        every_link_leads_somewhere_and_every_lesson_has_one,
    ]
}

/// The problem's name, linked to its classic search, and its Chinese title.
fn linked(problem: &Problem) -> String {
    let (name, title) = (&problem.name, problem.title(Locale::Zh).unwrap());
    let main = problem
        .binary()
        .unwrap()
        .strip_prefix(root())
        .unwrap()
        .iter()
        .map(|it| it.display())
        .join("/");
    match problem.strong_search() {
        Some(_) => format!(
            "[{name}](src/bin/{name}/classic.rs) {title} ([strong](src/bin/{name}/strong.rs))"
        ),
        None => format!("[{name}]({main}) {title}"),
    }
}

/// The lesson's number, and a link to it in each language.
fn lesson(number: u64) -> String {
    let lessons = files::entries(&root().join("src/course/en")).unwrap();
    let file = lessons
        .iter()
        .map(|it| files::name(it))
        .find(|it| it.starts_with(&format!("{number:02}")))
        .unwrap();
    format!("[{number}](src/course/en/{file}) [中文](src/course/zh/{file})")
}

fn row(problem: &Problem, opens_lesson: bool) -> String {
    let sites = ["Luogu", "LOJ", "AOJ", "Nowcoder", "Library"];
    let judged = Statement::by_id(problem).into_iter().filter(|it| it.refusal().is_none());
    let ids = judged
        .map(|it| it.name())
        .filter(|id| sites.iter().any(|it| id.starts_with(it)))
        .join(", ");
    let cells = [
        if opens_lesson { lesson(problem.facts.lesson.unwrap()) } else { String::new() },
        linked(problem),
        problem.facts.technique.as_ref().unwrap().of(Locale::En).replace('*', r"\*"),
        ids.replace("Luogu ", "").replace(" k_shortest_walk", ""),
    ];
    format!("| {} |\n", cells.join(" | ")).replace("|  |", "| |")
}

fn the_tables_are_those_of_the_folders() {
    let (warm_ups, classics): (Vec<_>, Vec<_>) =
        project().course().partition(|it| it.facts.warm_up);
    let lessons = classics.chunk_by(|a, b| a.facts.lesson == b.facts.lesson);
    let rows =
        lessons.flat_map(|all| all.iter().enumerate().map(|(place, it)| row(it, place == 0)));
    let table = format!(
        "| Lesson | Problem | Technique | Submit in Rust at |\n|---|---|---|---|\n{}\n\
         The course adds these warm-ups for beginners:\n{}.\n",
        rows.format(""),
        warm_ups.into_iter().map(linked).join(",\n")
    );
    let readme = read("README.md");
    let (before, rest) = readme.split_once("<!-- problems -->\n").unwrap();
    let (_, after) = rest.split_once("<!-- end -->").unwrap();
    assert_golden("README.md", &format!("{before}<!-- problems -->\n{table}<!-- end -->{after}"));
}

fn the_cases_that_the_searches_name_exist() {
    let mut named = 0;
    for (name, file) in crate::common::course().cartesian_product(["classic", "strong"]) {
        let source = fs::read_to_string(root().join(format!("src/bin/{name}/{file}.rs")));
        for case in source.unwrap_or_default().split('`').filter(|part| part.ends_with(".in")) {
            let case = case.trim_start_matches(&format!("testdata/{name}/"));
            assert!(root().join("testdata").join(name).join(case).is_file(), "{name}: {case}");
            named += 1;
        }
    }
    assert!(named > 0);
}

fn every_link_leads_somewhere_and_every_lesson_has_one() {
    let readme = read("README.md");
    let links = readme.split("](").skip(1).flat_map(|rest| rest.split(')').next());
    let links = links
        .filter(|link| !link.starts_with("https:"))
        .map(|link| root().join(link))
        .collect_vec();
    for link in &links {
        assert!(link.exists(), "{link:?}");
    }
    for lesson in files_in(&root().join("src/course"), "md") {
        assert!(links.contains(&lesson), "{lesson:?}");
    }
}
