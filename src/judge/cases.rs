//! Finds the solutions and their stored cases, and compares outputs. The golden tests use it too.

use crate::kits;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// A pair of files, `<name>.in` and `<name>.out`.
pub struct Case {
    pub name: String,
    input: PathBuf,
}

impl Case {
    pub fn input(&self) -> Result<Vec<u8>> {
        read(&self.input)
    }

    pub fn expected(&self) -> Result<Vec<u8>> {
        read(&self.input.with_extension("out"))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The name and path of all that is in `folder` and not hidden, in order. It need not exist.
fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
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

/// The cases in `folder`, samples first.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let inputs =
        entries(folder)?.into_iter().filter(|pair| pair.1.extension() == Some("in".as_ref()));
    let cases = inputs.map(|(name, input)| Case { name, input });
    Ok(cases.sorted_by_key(|case| !case.name.starts_with("sample")).collect())
}

/// Judges `output` by the problem's checker if it has one, and otherwise line by line.
pub fn check(problem: &str, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
    let [input, expected, output] = [input, expected, output].map(String::from_utf8_lossy);
    let expected = expected.trim_matches(['\u{feff}', '\u{1a}']);
    match kits::find(problem).and_then(|kit| kit.checker) {
        Some(checker) => checker(&input, expected, &output),
        None => same_lines(expected, &output),
    }
}

/// As on a judge, blanks at the end of a line or of the text do not count.
fn same_lines(expected: &str, output: &str) -> Result<(), String> {
    let [expected, output] =
        [expected, output].map(|text| text.trim_end().lines().map(str::trim_end));
    for (pair, number) in expected.zip_longest(output).zip(1..) {
        let (expected, found) = pair.left_and_right();
        if expected != found {
            let [a, b] = [expected, found].map(|line| line.unwrap_or("").chars());
            let same = a.zip(b).take_while(|(a, b)| a == b).count();
            let skip = if same < 50 { 0 } else { same - 20 };
            let [expected, found] = [expected, found].map(|line| excerpt(line, skip));
            return Err(format!("line {number}: expected {expected}, found {found}"));
        }
    }
    Ok(())
}

fn excerpt(line: Option<&str>, skip: usize) -> String {
    let Some(line) = line else { return "the end of the output".into() };
    let mut rest = line.chars().skip(skip);
    let shown: String = rest.by_ref().take(60).collect();
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("`{}{}{}`", dots(skip > 0), shown.escape_debug(), dots(rest.next().is_some()))
}
