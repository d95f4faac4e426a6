//! Checks a bundle with bare `rustc`, as a judge compiles it.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::process::Command;

pub struct Error {
    pub code: String,
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
}

pub fn errors(bundle: &str, edition: &str) -> Result<Vec<Error>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bundle.rs"), bundle)?;
    let output = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["bundle.rs", "-O", "--emit=metadata", "--error-format=json", "--edition", edition])
        .current_dir(&folder)
        .output()
        .context("cannot run rustc")?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let diagnostics = stderr.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let text = |value: &Value| value.as_str().unwrap_or("").to_owned();
    let errors: Vec<Error> = diagnostics
        .filter(|one| one["level"] == "error" && one["spans"][0].is_object())
        .map(|one| Error {
            code: text(&one["code"]["code"]),
            message: text(&one["message"]),
            rendered: text(&one["rendered"]),
        })
        .collect();
    ensure!(output.status.success() || !errors.is_empty(), "rustc failed: {stderr}");
    Ok(errors)
}
