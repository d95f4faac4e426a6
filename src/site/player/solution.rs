//! A solution's files, and the marks of its classic search.

use anyhow::Result;
use judge::{Mark, Problem, files::read_text};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Solution<'a> {
    pub name: &'a str,
    pub main: &'a Path,
    /// Each file with its text. The first has the classic search.
    pub files: Vec<(PathBuf, String)>,
    /// A record names a mark by its index here.
    pub marks: Vec<Mark>,
}

impl Solution<'_> {
    /// It is `None` for a problem that has no Rust, or none that marks a visit.
    pub fn of(problem: &Problem) -> Result<Option<Solution<'_>>> {
        let Some(main) = problem.source.as_deref() else { return Ok(None) };
        let whole = if main.ends_with("main.rs") { &main.with_file_name("") } else { main };
        let mut files = Vec::new();
        for entry in WalkDir::new(whole).sort_by_file_name() {
            let file = entry?.into_path();
            if file.extension() == Some("rs".as_ref()) {
                let text = read_text(&file)?;
                files.push((file, text));
            }
        }
        files.sort_by_key(|(file, _)| (!file.ends_with("classic.rs"), file != main));
        let paths: Vec<_> = files.iter().map(|(file, _)| file.clone()).collect();
        let marks = Mark::of_search(problem, &paths)?;
        let has_visit = marks.iter().any(|mark| mark.word() == "Visit");
        Ok(has_visit.then_some(Solution { name: &problem.name, main, files, marks }))
    }
}
