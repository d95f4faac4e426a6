//! The player, which steps through a run of a classic solution.

use crate::code::escaped;
use anyhow::Result;
use judge::internal::Locale;
use judge::project::{Problem, Project};

/// The files that every player needs, by their paths in the folder.
pub fn files(_project: &Project) -> Result<Vec<(String, Vec<u8>)>> {
    let paths = ["assets/player.js", "assets/player.css", "assets/programs.js"];
    Ok(paths.map(|path| (path.into(), Vec::new())).into())
}

/// One player, which starts on `input`.
pub fn html(_problem: &Problem, _locale: Locale, input: &str) -> Result<String> {
    Ok(format!("<pre>{}</pre>", escaped(input)))
}
