//! The web edition of the course, which `cargo site FOLDER` writes as static files.
//!
//! | Module | Holds |
//! |---|---|
//! | `code` | Highlighted code, text figures, and the C++ and Rust tabs |
//! | `player` | The player: its programs, its markup, its scripts and its style |
//! | `links` | Where a link or a command of a lesson leads in the site |
//! | `markdown` | A lesson, a task or a hint as HTML |
//! | `pages` | The first page, and the pages of the lessons, the problems and the linked files |
//! | `folder` | Writing the files, in place of an earlier site and of nothing else |
//!
//! `assets` has the style and the scripts of the pages. `.ci/site` checks all of it.

pub mod code;
pub mod folder;
mod links;
pub mod markdown;
mod pages;
mod player;

use anyhow::{Context, Result, ensure};
use judge::{Bundle, Variant, in_parallel};
use judge::{Problem, Project};
use pages::Book;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// A file of the site: its path in the folder, with `/` between the parts, and its bytes.
pub type File = (String, Vec<u8>);

const ASSETS: [(&str, &str); 4] = [
    ("assets/book.css", include_str!("assets/book.css")),
    ("assets/copy.js", include_str!("assets/copy.js")),
    ("assets/folds.js", include_str!("assets/folds.js")),
    ("assets/tabs.js", include_str!("assets/tabs.js")),
];

/// Builds the site, with the lone judge for `target`, and only then touches `folder`.
pub fn write(root: &Path, folder: &Path, target: Option<&str>) -> Result<()> {
    folder::own_files(folder)?;
    let mut project = Project::at(root)?;
    // A problem that a user has added is no part of the course.
    project.problems.retain(|problem| problem.is_in_course() && problem.source.is_some());

    eprintln!("Building the player's programs");
    let mut files = player::files(&project)?;
    eprintln!("Building the lone judge");
    let judge = lone_judge(root, target)?;
    eprintln!("Bundling the Rust solutions");
    let bundle = |problem: &Problem| {
        let bundle = Bundle::of(&project, problem, Variant::Classic, false)?;
        Ok((problem.name.clone(), bundle.text))
    };
    let bundles = in_parallel(&project.problems, bundle).into_iter().collect::<Result<_>>()?;

    eprintln!("Writing the pages");
    let book = Book::open(&project, &bundles)?;
    files.push(book.first_page(&judge.0, target)?);
    files.extend(book.pages()?);
    files.extend(bundles.into_iter().map(|(name, text)| (format!("rust/{name}.rs"), text.into())));
    files.extend(ASSETS.map(|(path, text)| (path.into(), text.into())));
    for figure in fs::read_dir(root.join("src/course/figures")).into_iter().flatten() {
        let figure = figure?;
        files.push((format!("figures/{}", figure.file_name().display()), fs::read(figure.path())?));
    }
    files.push(judge);
    folder::replace(folder, &files)
}

fn lone_judge(root: &Path, target: Option<&str>) -> Result<File> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--release", "-p", "judge", "--example", "judge"])
        .arg("--message-format=json-render-diagnostics")
        .args(target.map(|target| format!("--target={target}")))
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "the lone judge does not build");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let executable = |message: serde_json::Value| Some(message["executable"].as_str()?.to_owned());
    let built = messages.flatten().filter_map(executable).last().context("cargo built no judge")?;
    let name = if built.ends_with(".exe") { "judge.exe" } else { "judge" };
    Ok((name.into(), fs::read(&built).with_context(|| format!("cannot read {built}"))?))
}

/// A text file of the checkout, with the same line ends on every system.
fn read(file: &Path) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
