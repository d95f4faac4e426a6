//! Reads the files `limits` and `tolerance`, which `problem.toml` has replaced, as lines of it.

use crate::files;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Each such file in `folder`, with its text as TOML. Every line keeps its number.
pub fn documents(folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut documents = Vec::new();
    for (name, start) in [("limits", ""), ("tolerance", "tolerance = ")] {
        let file = folder.join(name);
        if !files::exists(&file) {
            continue;
        }
        // They had Rust's numbers, such as `.5`, and the last of two equal keys counted.
        let lines = files::read_text(&file)?
            .lines()
            .map(|it| format!("{start}{}", it.trim()))
            .collect_vec();
        for (above, line) in lines.iter().enumerate().filter(|pair| pair.1 != start) {
            let number = |(key, value): (&str, &str)| {
                Some(format!("{key} = {:e}", value.trim().parse::<f64>().ok()?))
            };
            let line = line.split_once('=').and_then(number).unwrap_or(line.clone());
            documents.push((file.clone(), "\n".repeat(above) + &line));
        }
    }
    Ok(documents)
}
