//! Cargo: the solutions' release builds, and the crates that a Rust file may use.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Whether it succeeded, and its lines of JSON. Its errors go to stderr.
fn cargo(root: &Path, arguments: &[&str]) -> Result<(bool, Vec<Value>)> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).current_dir(root).stderr(Stdio::inherit());
    let output = cargo.output().context("cannot run cargo")?;
    let lines = String::from_utf8_lossy(&output.stdout);
    Ok((output.status.success(), lines.lines().flat_map(serde_json::from_str).collect()))
}

fn build(root: &Path, targets: &[&str]) -> Result<(bool, Vec<Value>)> {
    let usual = ["build", "--quiet", "--release", "--message-format=json-render-diagnostics"];
    cargo(root, &[&usual, targets].concat())
}

fn metadata(root: &Path) -> Result<Value> {
    let (_, mut said) = cargo(root, &["metadata", "--no-deps", "--format-version=1"])?;
    said.pop().context("cargo cannot read Cargo.toml")
}

pub(super) fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

pub fn target_folder(root: &Path) -> Result<PathBuf> {
    Ok(metadata(root)?["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// Builds these binaries in release mode. `None` for each that does not build.
pub fn binaries(root: &Path, names: &[&str]) -> Result<Vec<Option<PathBuf>>> {
    // With no `--bin`, cargo would build them all.
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let targets = names.iter().flat_map(|name| ["--bin", name]).chain(["--keep-going"]);
    let (_, artifacts) = build(root, &targets.collect_vec())?;
    Ok(names.iter().map(|name| executable(&artifacts, name)).collect())
}

/// Builds the judge that a site holds, for `target` or else for this machine.
pub fn lone_judge(root: &Path, target: Option<&str>) -> Result<PathBuf> {
    let target = target.into_iter().flat_map(|target| ["--target", target]);
    let flags = ["--package", "site", "--example", "lone"].into_iter().chain(target);
    let (_, artifacts) = build(root, &flags.collect_vec())?;
    executable(&artifacts, "lone").context("the lone judge does not build")
}

fn executable(artifacts: &[Value], name: &str) -> Option<PathBuf> {
    let mut own = artifacts.iter().filter(|artifact| artifact["target"]["name"] == name);
    own.find_map(|artifact| artifact["executable"].as_str()).map(PathBuf::from)
}

/// Builds the library, and returns the flags that give bare `rustc` it and the crates of Cargo.toml.
pub fn extern_flags(root: &Path) -> Result<Vec<OsString>> {
    const PACKAGE: &str = "classic-search";
    let (is_built, artifacts) = build(root, &["--lib", "--package", PACKAGE])?;
    ensure!(is_built, "the library does not build");
    let metadata = metadata(root)?;
    let own = items(&metadata["packages"]).iter().filter(|package| package["name"] == PACKAGE);
    let used = own.flat_map(|package| items(&package["dependencies"]));
    let names = used.filter(|one| one["kind"].is_null()).filter_map(|one| one["name"].as_str());
    let names = names.chain([PACKAGE]).map(|name| name.replace('-', "_")).collect_vec();

    let mut flags = Vec::new();
    for artifact in &artifacts {
        let name = artifact["target"]["name"].as_str().unwrap_or_default();
        for file in items(&artifact["filenames"]).iter().filter_map(Value::as_str).map(Path::new) {
            flags.push(format!("-Ldependency={}", file.with_file_name("").display()));
            let kind = file.extension().unwrap_or_default();
            let is_crate = kind == "rlib" || kind == std::env::consts::DLL_EXTENSION;
            if is_crate && names.iter().any(|used| used == name) {
                flags.push(format!("--extern={name}={}", file.display()));
            }
        }
    }
    Ok(flags.into_iter().unique().map_into().collect())
}
