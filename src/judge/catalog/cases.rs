//! Finds the solutions and their stored cases. The golden tests use it too.

use super::compare::{Comparison, Tolerance};
use super::files::exists;
pub(crate) use super::files::{entries, read, read_text};
use super::limits::OwnLimits;
use crate::problems;
use crate::toolchain::Language;
use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// An input, and a right answer to it.
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

impl Case {
    pub fn new(name: &str, input: impl Into<Vec<u8>>, expected: impl Into<Vec<u8>>) -> Arc<Case> {
        Arc::new(Case { name: name.into(), input: input.into(), expected: expected.into() })
    }
}

/// A case as a pair of files, `<name>.in` and either `<name>.out` or `<name>.ans`.
#[derive(Clone)]
pub struct Stored {
    pub name: String,
    input: PathBuf,
}

impl Stored {
    pub fn at(input: &Path) -> Stored {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into();
        Stored { name, input: input.into() }
    }

    pub fn input(&self) -> Result<Vec<u8>> {
        read(&self.input)
    }

    pub fn expected(&self) -> Result<Vec<u8>> {
        read(&self.answer_file())
    }

    fn answer_file(&self) -> PathBuf {
        let [out, ans] = ["out", "ans"].map(|extension| self.input.with_extension(extension));
        if exists(&ans) && !exists(&out) { ans } else { out }
    }

    pub(crate) fn case(&self) -> Result<Arc<Case>> {
        Ok(Case::new(&self.name, self.input()?, self.expected()?))
    }
}

/// Parses a name that is to become a file's.
pub(crate) fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    is_plain.then(|| name.to_owned()).ok_or("expected only letters, digits, `_` and `-`")
}

/// The name and main source file of each binary.
pub fn solutions(root: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut solutions = entries(&root.join("src/bin"))?;
    for (_, path) in solutions.iter_mut().filter(|pair| pair.1.is_dir()) {
        path.push("main.rs");
    }
    solutions.retain(|(_, path)| path.is_file() && path.extension() == Some("rs".as_ref()));
    Ok(solutions)
}

/// The cases in `folder`, samples first. Two empty files, as `cargo judge new` leaves, are no case.
pub fn in_folder(folder: &Path) -> Result<Vec<Stored>> {
    let is_empty = |path: &Path| path.metadata().is_ok_and(|file| file.len() == 0);
    let is_case = |path: &Path| {
        path.extension() == Some("in".as_ref())
            && !(is_empty(path) && is_empty(&path.with_extension("out")))
    };
    let inputs = entries(folder)?.into_iter().filter(|pair| is_case(&pair.1));
    let cases = inputs.map(|(name, input)| Stored { name, input });
    Ok(cases.sorted_by_key(|case| !case.name.starts_with("sample")).collect())
}

/// What else is in `folder`, and may have been meant as a case.
pub(crate) fn unread(folder: &Path) -> Result<Vec<PathBuf>> {
    let has = |path: &Path, extension: &str| path.extension() == Some(extension.as_ref());
    let all = entries(folder)?.into_iter().map(|pair| pair.1).collect_vec();
    let answers = all.iter().filter(|path| has(path, "in")).map(|it| Stored::at(it).answer_file());
    let answers: FxHashSet<PathBuf> = answers.collect();
    let is_known = |path: &PathBuf| {
        let is_other = has(path, "md") || Language::of(path).is_some();
        let is_setting = path.ends_with(Tolerance::FILE) || path.ends_with(OwnLimits::FILE);
        has(path, "in") || answers.contains(path) || is_setting || is_other
    };
    Ok(all.into_iter().filter(|path| !is_known(path)).collect())
}

/// Judges `output` by the problem's checker, within its tolerance, or else line by line. `data` is
/// the problem's folder in `testdata/`.
pub fn check(data: &Path, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
    let kit = data.file_name().and_then(|name| problems::find(name.to_str()?));
    let comparison = Comparison::of(kit, None, data).map_err(|error| format!("{error:#}"))?;
    comparison.check(input, expected, output)
}
