//! The course: its lessons, its C++ programs, and the cases that its player shows.

mod contest;
mod links;
mod players;
mod points;
mod programs;
mod quotes;
mod warm_ups;

use crate::common::{Trial, files_in, root};
use itertools::Itertools;
use judge::Locale;
use std::path::PathBuf;

/// Each locale, and the folder of its lessons.
const LANGUAGES: [(Locale, &str); 2] = [(Locale::En, "en"), (Locale::Zh, "zh")];

pub fn all() -> Vec<Trial> {
    [contest::all, links::all, players::all, points::all, programs::all, quotes::all, warm_ups::all]
        .iter()
        .flat_map(|all| all())
        .collect()
}

fn folder(name: &str) -> PathBuf {
    root().join("src/course").join(name)
}

/// The names of their files, in order. The coach's guide is among them, and is last.
fn lessons(language: &str) -> Vec<String> {
    let name = |page: &PathBuf| page.file_name().unwrap().to_str().unwrap().to_owned();
    files_in(&folder(language), "md").iter().map(name).sorted().collect()
}

/// Lesson 0 only prepares the reader, and the last two pages are about exams.
fn teaches_a_search(lesson: &str) -> bool {
    !["00", "11", "coach"].iter().any(|start| lesson.starts_with(start))
}

fn pages() -> Vec<PathBuf> {
    LANGUAGES.iter().flat_map(|(_, language)| files_in(&folder(language), "md")).collect()
}

/// The course's problems, each with the main file of its Rust.
fn problems() -> Vec<(String, PathBuf)> {
    let course = crate::common::project().course();
    course.map(|it| (it.name.clone(), it.binary().unwrap().to_owned())).collect()
}

fn cpp_file(problem: &str) -> PathBuf {
    root().join("testdata").join(problem).join("std.cpp")
}

/// What stands in the page's fences of this `kind`.
fn fenced(page: &str, kind: &str) -> Vec<String> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(kind)?.strip_prefix('\n')?.into())).collect()
}
