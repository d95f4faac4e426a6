//! Finds the solutions and their stored cases. The golden tests use it too.

use crate::compare::Comparison;
use crate::kits;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// A pair of files, `<name>.in` and `<name>.out`.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    input: PathBuf,
}

impl Case {
    pub fn at(input: &Path) -> Case {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into();
        Case { name, input: input.into() }
    }

    pub fn input(&self) -> Result<Vec<u8>> {
        read(&self.input)
    }

    pub fn expected(&self) -> Result<Vec<u8>> {
        read(&self.input.with_extension("out"))
    }
}

/// For clap: a name that is to become a file's.
pub(crate) fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    is_plain.then(|| name.to_owned()).ok_or("expected only letters, digits, `_` and `-`")
}

/// The file without its BOM, which is the editor's and no part of the case.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

/// The name and path of all that is in `folder` and not hidden, in order. It need not exist.
pub(crate) fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    let named = |path: PathBuf| Some((path.file_stem()?.to_string_lossy().into_owned(), path));
    Ok(paths
        .into_iter()
        .filter_map(named)
        .filter(|pair| !pair.0.starts_with('.'))
        .sorted()
        .collect())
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
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let is_empty = |path: &Path| path.metadata().is_ok_and(|file| file.len() == 0);
    let is_case = |path: &Path| {
        path.extension() == Some("in".as_ref())
            && !(is_empty(path) && is_empty(&path.with_extension("out")))
    };
    let inputs = entries(folder)?.into_iter().filter(|pair| is_case(&pair.1));
    let cases = inputs.map(|(name, input)| Case { name, input });
    Ok(cases.sorted_by_key(|case| !case.name.starts_with("sample")).collect())
}

/// Judges `output` as the problem asks whose folder in `testdata/` is `data`: by its checker, within
/// its tolerance, or else line by line.
pub fn check(data: &Path, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
    let kit = data.file_name().and_then(|name| kits::find(name.to_str()?));
    let comparison = Comparison::of(kit, None, data).map_err(|error| format!("{error:#}"))?;
    comparison.check(input, expected, output)
}
