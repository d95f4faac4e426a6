//! Builds one WebAssembly program that holds the library and all the solutions, with their marks
//! recording. It is a copy in the target folder, so the checkout's code knows nothing of it.

use super::solution::Solution;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge::Project;
use judge::Usage;
use judge::{Acting, Recording};
use std::path::Path;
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

/// `io::reject` unwinds to the code that knows the line, and WebAssembly cannot unwind. So the copy
/// of the library tells `host.rs` the line and the format as it goes, and `reject` ends there.
const PATCHES: [(&str, &str); 3] = [
    ("panic::resume_unwind(Box::new(BadInput(cause.to_string())))", "crate::refuse(&cause)"),
    ("self.line += 1", "{ self.line += 1; crate::LINE.store(self.line, crate::Relaxed) }"),
    ("self.note =", "*crate::NOTE.lock().unwrap() ="),
];

pub fn build(project: &Project) -> Result<Vec<u8>> {
    let tool = |name: &str| Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()));
    let asked = tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let library = String::from_utf8_lossy(&asked.context("cannot run rustc")?.stdout).into_owned();
    let advice = format!("the player needs WebAssembly: run `rustup target add {TARGET}`");
    ensure!(Path::new(library.trim()).is_dir(), Usage(advice));

    let folder = project.target_folder()?.join("programs");
    write_package(project, &folder)?;
    let mut cargo = tool("cargo");
    cargo.args(["build", "--quiet", "--release", "--target", TARGET, "--target-dir", "target"]);
    let status = cargo.current_dir(&folder).status().context("cannot run cargo")?;
    ensure!(status.success(), "the solutions do not build for {TARGET}");
    Ok(fs::read(folder.join("target").join(TARGET).join("release/programs.wasm"))?)
}

fn write_package(project: &Project, folder: &Path) -> Result<()> {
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
    let crates = rest.lines().take_while(|line| !line.starts_with('[')).join("\n");
    write("Cargo.toml".as_ref(), format!("{PROFILE}\n[dependencies]\n{crates}\n"))?;
    write("Cargo.lock".as_ref(), read("Cargo.lock")?)?;

    let mut main = include_str!("host.rs").to_owned() + &Recording::Play.recorder();
    for module in read("src/lib.rs")?.lines().filter_map(|line| line.strip_prefix("pub mod ")) {
        let path = format!("src/{}.rs", module.trim_end_matches(';'));
        let mut text = read(&path)?;
        for (old, new) in PATCHES.iter().filter(|_| path == "src/io.rs") {
            ensure!(text.matches(old).count() == 1, "{path} no longer has `{old}` once");
            text = text.replace(old, new);
        }
        write(path.as_ref(), text)?;
        main += &format!("pub mod {module}\n");
    }
    let mut arms = String::new();
    for problem in project.problems.iter().filter(|it| it.source.is_some()) {
        let (name, root) = (&problem.name, problem.binary()?);
        let Solution { files, marks } = &Solution::of(problem)?;
        for (file, source) in files {
            let acting = Acting { file, source, marks, deleted: None, recording: Recording::Play };
            let inside = file.strip_prefix(root.with_file_name(""))?;
            let inside = if file == root { "mod.rs".as_ref() } else { inside };
            let text = acting.text().replace("\nfn main()", "\npub fn main()");
            // A solution's crate has become a module, so it cannot name the library as a crate.
            let text = text.replace("classic_search::", "crate::");
            write(&Path::new("src").join(name).join(inside), text)?;
        }
        main += &format!("mod {name};\n");
        arms += &format!("{name:?} => {name}::main(),\n");
    }
    main += &format!("fn solve(problem: &str) {{ match problem {{\n{arms}_ => {{}}\n}} }}\n");
    Ok(write("src/main.rs".as_ref(), main)?)
}
