//! Gathers the files that a release build of the judge holds, for `catalog/files.rs` to embed.
//!
//! Only the folders of the course's problems are taken and watched, so work on a solution or on a
//! problem of one's own never rebuilds the judge. A debug build, as `cargo judge` is, takes nothing.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Has a line `("NAME", &NAME::KIT),` for each of the course's problems.
const PROBLEMS: &str = "base/problems/mod.rs";

/// Cases, tasks and hints. A generator that a user keeps beside them could not be built from here.
const DATA: [&str; 5] = ["in", "out", "ans", "md", "cpp"];

fn main() -> io::Result<()> {
    let held = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("held");
    if held.exists() {
        fs::remove_dir_all(&held)?;
    }
    fs::create_dir(&held)?;
    println!("cargo::rustc-check-cfg=cfg(holds_files)");
    println!("cargo::rerun-if-changed={PROBLEMS}");
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rustc-cfg=holds_files");
        let list = fs::read_to_string(PROBLEMS)?;
        let rows = list.lines().filter(|line| line.contains("::KIT"));
        for problem in rows.filter_map(|row| row.split('"').nth(1)) {
            take(&format!("testdata/{problem}"), &DATA, &held)?;
        }
    }
    Ok(())
}

/// Copies the files with these extensions from a folder of the checkout to the same place in `held`.
fn take(folder: &str, extensions: &[&str], held: &Path) -> io::Result<()> {
    let (from, to) = (Path::new("../..").join(folder), held.join(folder));
    // Watching the folder also catches a file that is added or removed.
    println!("cargo::rerun-if-changed={}", from.display());
    fs::create_dir_all(&to)?;
    if !from.exists() {
        return Ok(());
    }
    for entry in fs::read_dir(from)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
            fs::write(to.join(name), fs::read(path)?)?;
        }
    }
    Ok(())
}
