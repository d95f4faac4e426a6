//! Builds one WebAssembly program that holds the library and the solutions, with their marks
//! recording. It is a copy in the target folder, so the checkout's code knows nothing of it.

use super::solution::Solution;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge::Project;
use judge::Usage;
use judge::{Acting, Recording};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-wasip1";

const PROFILE: &str = r#"
[package]
name = "programs"
edition = "2024"

[workspace]

[profile.release]
opt-level = "s"
panic = "abort"
strip = true
lto = true
"#;

/// A crate that a user has added may not build for WebAssembly, so only the project's own are taken.
const CRATES: [&str; 3] = ["itertools", "proconio", "rustc-hash"];

/// Chromium 86 cannot read the padded numbers that the linker would otherwise leave in the code.
const FLAGS: [&str; 3] = ["--cfg=player", "--cap-lints=allow", "-Clink-arg=--compress-relocations"];

/// A solution that does not build is left out with a note, and its player says so.
pub fn build(project: &Project) -> Result<Vec<u8>> {
    let tool = |name: &str| Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()));
    let asked = tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let library = String::from_utf8_lossy(&asked.context("cannot run rustc")?.stdout).into_owned();
    let advice = format!("the player needs WebAssembly: run `rustup target add {TARGET}`");
    ensure!(Path::new(library.trim()).is_dir(), Usage(advice));

    let leave_out = |name: &str, why: &str| eprintln!("note: {name} has no player: {why}");
    let mut solutions = Vec::new();
    for problem in &project.problems {
        match Solution::of(problem) {
            Ok(solution) => solutions.extend(solution),
            Err(error) => leave_out(&problem.name, &format!("{error:#}")),
        }
    }
    let folder = project.target_folder()?.join("programs");
    loop {
        write_package(project, &solutions, &folder)?;
        let mut cargo = tool("cargo");
        cargo.args(["rustc", "--quiet", "--release", "--message-format=short", "--target", TARGET]);
        cargo.args(["--target-dir", "target", "--"]).args(FLAGS).current_dir(&folder);
        let built = cargo.output().context("cannot run cargo")?;
        if built.status.success() {
            return Ok(fs::read(folder.join("target").join(TARGET).join("release/programs.wasm"))?);
        }
        let errors = String::from_utf8_lossy(&built.stderr);
        let blamed = errors.lines().find_map(|error| {
            let is_in = |it: &Solution| Path::new(error).starts_with(copy_of(it));
            Some((solutions.iter().position(is_in)?, error))
        });
        let (at, error) =
            blamed.with_context(|| format!("the player does not build for {TARGET}:\n{errors}"))?;
        leave_out(solutions.remove(at).name, error);
    }
}

/// The folder of the package that holds the copy of a solution.
fn copy_of(solution: &Solution) -> PathBuf {
    Path::new("src/solutions").join(solution.name)
}

fn write_package(project: &Project, solutions: &[Solution], folder: &Path) -> Result<()> {
    let read = |path: &str| crate::read(&project.root.join(path));
    let write = |path: &Path, text: String| {
        let file = folder.join(path);
        fs::create_dir_all(file.with_file_name(""))?;
        // Cargo goes by the time of change, so a file that is right is left alone.
        let is_right = fs::read(&file).is_ok_and(|old| old == text.as_bytes());
        if is_right { Ok(()) } else { fs::write(file, text) }
    };
    let manifest = read("Cargo.toml")?;
    let (_, rest) = manifest.split_once("\n[dependencies]\n").context("no dependencies")?;
    let crates = rest.lines().take_while(|line| !line.starts_with('['));
    let crates = crates.filter(|line| line.split(' ').any(|it| CRATES.contains(&it))).join("\n");
    write("Cargo.toml".as_ref(), format!("{PROFILE}\n[dependencies]\n{crates}\n"))?;
    write("Cargo.lock".as_ref(), read("Cargo.lock")?)?;

    let mut main = include_str!("host.rs").to_owned() + &Recording::Play.recorder();
    for module in read("src/lib.rs")?.lines().filter_map(|line| line.strip_prefix("pub mod ")) {
        let path = format!("src/{}.rs", module.trim_end_matches(';'));
        write(path.as_ref(), read(&path)?)?;
        main += &format!("pub mod {module}\n");
    }
    let mut arms = String::new();
    for (number, solution) in solutions.iter().enumerate() {
        let (Solution { name, main: root, files, marks }, module) =
            (solution, format!("s{number}"));
        for (file, source) in files {
            let acting = Acting { file, source, marks, deleted: None, recording: Recording::Play };
            // The solution's crate has become a module.
            let mut text = acting.text().replace("crate::", &format!("crate::{module}::"));
            let mut inside = file.strip_prefix(root.with_file_name(""))?;
            if file == root {
                inside = "mod.rs".as_ref();
                text += "\nuse crate::{__recorder, is_on};\npub fn __main() { let _ = main(); }\n";
            }
            write(&copy_of(solution).join(inside), text)?;
        }
        main += &format!("#[path = {:?}]\nmod {module};\n", format!("solutions/{name}/mod.rs"));
        arms += &format!("{name:?} => {module}::__main(),\n");
    }
    main += &format!(
        "fn solve(name: &str) -> bool {{ match name {{\n{arms}_ => return false }}; true }}"
    );
    Ok(write("src/main.rs".as_ref(), main)?)
}
