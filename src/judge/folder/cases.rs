//! The cases that are stored as files.

use crate::files::{self, has_extension, stem};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A case as `X.in` and either `X.out` or `X.ans`, in any letter case.
#[derive(Clone)]
pub struct Stored {
    pub name: String,
    pub input: PathBuf,
    /// It is `None` if no answer lies beside the input.
    pub answer: Option<PathBuf>,
}

impl Stored {
    /// The case whose input is this file, whatever its extension.
    pub fn at(input: &Path) -> Result<Stored> {
        let folder = input.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        Ok(Stored::among(input, &files::entries(folder)?))
    }

    fn among(input: &Path, neighbours: &[PathBuf]) -> Stored {
        let name = stem(input);
        let is_taken = |other: &str| {
            neighbours.iter().any(|file| has_extension(file, "in") && stem(file) == other)
        };
        let is_own = |file: &&PathBuf| {
            let other = stem(file);
            other == name || other.eq_ignore_ascii_case(&name) && !is_taken(&other)
        };
        let answer = ["out", "ans"].into_iter().find_map(|extension| {
            neighbours.iter().filter(|file| has_extension(file, extension)).find(is_own)
        });
        Stored { answer: answer.cloned(), name, input: input.into() }
    }

    /// Whether the case of this name is one of its task's samples.
    pub fn is_sample(name: &str) -> bool {
        name.starts_with("sample")
    }

    /// The cases among a folder's `files`, samples first.
    pub(crate) fn all(files: &[PathBuf]) -> Vec<Stored> {
        let inputs = files.iter().filter(|file| has_extension(file, "in"));
        let cases = inputs.map(|input| Stored::among(input, files));
        cases.sorted_by_key(|case| !Stored::is_sample(&case.name)).collect()
    }

    /// Whether it is two empty files, as `new` leaves them to be filled in.
    pub(crate) fn is_blank(&self) -> bool {
        let is_empty = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() == 0);
        is_empty(&self.input) && self.answer.as_ref().is_some_and(is_empty)
    }
}
