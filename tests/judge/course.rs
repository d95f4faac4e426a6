//! The lessons quote real code and real output, and their links lead somewhere.

use crate::common::{AMPLE, Trial, files_in, judge, read, root, run, slow, trial, trials};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::PathBuf;

const LANGUAGES: [&str; 2] = ["en", "zh"];

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        both_languages_have_the_same_lessons,
        quoted_rust_is_in_a_solution,
        links_lead_to_files,
        a_lesson_links_its_twin_and_the_next,
        every_solution_is_linked,
    ];
    all.extend(lessons("en").into_iter().map(|lesson| {
        let name = format!("course::quoted_output_is_real::{}", lesson.trim_end_matches(".md"));
        slow(trial(name, move || quoted_output_is_real(&lesson)))
    }));
    all
}

fn folder(language: &str) -> PathBuf {
    root().join("src/course").join(language)
}

/// The names of their files, in order.
fn lessons(language: &str) -> Vec<String> {
    let name = |page: &PathBuf| page.file_name().unwrap().to_str().unwrap().to_owned();
    files_in(&folder(language), "md").iter().map(name).sorted().collect()
}

fn pages() -> Vec<PathBuf> {
    LANGUAGES.iter().flat_map(|language| files_in(&folder(language), "md")).collect()
}

/// What stands in the page's fences of this `kind`.
fn fenced(page: &str, kind: &str) -> Vec<String> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(kind)?.strip_prefix('\n')?.into())).collect()
}

/// The relative links of a page, outside its code.
fn links(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(|text| text.split('`').step_by(2)).join("");
    let targets = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
    targets.filter(|target| !target.contains(':')).map(String::from).collect()
}

fn both_languages_have_the_same_lessons() {
    assert!(!lessons("en").is_empty());
    assert_eq!(lessons("en"), lessons("zh"));
}

/// A line `// …` stands for any lines.
fn quoted_rust_is_in_a_solution() {
    let unindented = |code: &str| format!("\n{}\n", code.trim().lines().map(str::trim).join("\n"));
    let src = root().join("src");
    let files = files_in(&src, "rs").into_iter().filter(|it| !it.starts_with(src.join("judge")));
    let sources = files.map(|file| unindented(&read(file))).collect_vec();
    for page in pages() {
        for quote in fenced(&read(&page), "rust") {
            let parts = quote.split("// …").filter(|part| !part.trim().is_empty()).map(unindented);
            let is_in = |source: &String| {
                // The line break that ends one part may also start the next.
                let after = |from: usize, part: String| {
                    Some(from + source[from..].find(&part)? + part.len() - 1)
                };
                parts.clone().try_fold(0, after).is_some()
            };
            assert!(sources.iter().any(is_in), "{page:?} quotes what no solution has:\n{quote}");
        }
    }
}

/// A line `…` stands for any lines, and `…` within a line for any text.
fn quoted_output_is_real(lesson: &str) {
    let pages = LANGUAGES.map(|language| read(folder(language).join(lesson)));
    let blocks = pages.iter().flat_map(|page| fenced(page, "console")).collect_vec();
    assert!(!blocks.is_empty(), "{lesson} quotes no output");
    let quotes = blocks.iter().map(|block| block.split_once('\n').unwrap());
    for (line, quotes) in quotes.into_group_map() {
        let words = line.strip_prefix("$ cargo judge ").expect("a block starts with its command");
        let mut command = judge(&words.split_whitespace().collect_vec());
        command.args(words.starts_with("bench").then_some(AMPLE));
        let printed = run(command.current_dir(root()).env("COLUMNS", "80"), "").success();
        let printed = printed.lines().map(str::trim_end).join("\n") + "\n";
        for quote in quotes {
            let mut lines = quote.lines().map(|line| match line.trim_end() {
                "…" => "(.*\n)*".into(),
                line => regex_lite::escape(line).replace('…', ".*") + "\n",
            });
            let pattern = Regex::new(&format!("^{}$", lines.join(""))).unwrap();
            assert!(pattern.is_match(&printed), "{line}\n{printed}\nbut {lesson} has:\n{quote}");
        }
    }
}

fn links_lead_to_files() {
    for page in pages() {
        for link in links(&read(&page)) {
            assert!(page.with_file_name(&link).exists(), "{page:?} links {link}");
        }
    }
}

fn a_lesson_links_its_twin_and_the_next() {
    for (language, other) in LANGUAGES.into_iter().circular_tuple_windows() {
        let lessons = lessons(language);
        for (place, lesson) in lessons.iter().enumerate() {
            let links = links(&read(folder(language).join(lesson)));
            for wanted in
                [&format!("../{other}/{lesson}")].into_iter().chain(lessons.get(place + 1))
            {
                assert!(links.contains(wanted), "{language}/{lesson} does not link {wanted}");
            }
        }
    }
}

fn every_solution_is_linked() {
    for language in LANGUAGES {
        let pages = files_in(&folder(language), "md");
        let links = pages.iter().flat_map(|page| links(&read(page))).collect_vec();
        for (problem, _) in judge::cases::solutions(root()).unwrap() {
            let is_linked = [".rs", "/classic.rs", "/main.rs"]
                .iter()
                .any(|end| links.contains(&format!("../../bin/{problem}{end}")));
            // A user's own problem has no kit, and no lesson.
            let is_ours = judge::kits::find(&problem).is_some();
            assert!(is_linked || !is_ours, "no lesson in {language} links {problem}");
        }
    }
}
