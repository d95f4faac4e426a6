//! A solution's files, and the marks of its classic search.

use anyhow::{Context, Result};
use judge::Mark;
use judge::Problem;
use std::path::PathBuf;
use walkdir::WalkDir;

pub struct Solution {
    /// Each file with its text. The first has the classic search.
    pub files: Vec<(PathBuf, String)>,
    /// A record names a mark by its index here.
    pub marks: Vec<Mark>,
}

impl Solution {
    pub fn of(problem: &Problem) -> Result<Solution> {
        let main = problem.binary()?;
        let whole = if main.ends_with("main.rs") { &main.with_file_name("") } else { main };
        let mut files = Vec::new();
        for entry in WalkDir::new(whole).sort_by_file_name() {
            let file = entry?.into_path();
            if file.extension() == Some("rs".as_ref()) {
                let text = crate::read(&file)?;
                files.push((file, text));
            }
        }
        files.sort_by_key(|(file, _)| (!file.ends_with("classic.rs"), file != main));
        let strong = main.with_file_name("strong");
        let mut marks = Vec::new();
        for (file, text) in files.iter().filter(|it| !it.0.with_extension("").starts_with(&strong))
        {
            let found = Mark::all_in(file, text);
            marks.extend(found.with_context(|| file.display().to_string())?);
        }
        Ok(Solution { files, marks })
    }
}
