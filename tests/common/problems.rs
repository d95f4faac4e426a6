//! The project's own problems, found by looking.

use super::root;
use judge::{Case, Problem, Project, files};
use judge_base::problems::Kit;
use problem_folder::Folder;
use std::path::Path;
use std::sync::LazyLock;

pub fn project() -> &'static Project {
    static PROJECT: LazyLock<Project> = LazyLock::new(|| Project::at(root()).unwrap());
    &PROJECT
}

pub fn problem(name: &str) -> &'static Problem {
    project().problem(name).unwrap()
}

/// The names of the course's problems, the warm-ups included.
pub fn course() -> impl Iterator<Item = &'static str> + Clone {
    Vec::from_iter(project().course().map(|problem| &*problem.name)).into_iter()
}

/// The names of those that have a kit.
pub fn with_kits() -> impl Iterator<Item = &'static str> + Clone {
    course().filter(|name| !problem(name).kits().is_empty())
}

/// The problem's kit in its main format.
pub fn kit(name: &str) -> &'static Kit {
    problem(name).kits()[0]
}

/// The problem's stored cases, each of which has its answer beside it.
pub fn stored(name: &str) -> Vec<Case> {
    let read = |case: judge::Stored| Case {
        input: files::read(&case.input).unwrap(),
        expected: files::read(&case.answer.unwrap()).unwrap(),
        name: case.name,
    };
    problem(name).cases().unwrap().into_iter().map(read).collect()
}

/// What `cargo test` makes of an output, for the problem whose folder is `data`.
pub fn verdict(data: &Path, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
    Folder::at(data, None).comparison("", None).check(input, expected, output)
}
