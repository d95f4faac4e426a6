//! The web edition of the course, which `cargo site FOLDER` writes as static files.
//!
//! | Module | Holds |
//! |---|---|
//! | `code` | Highlighted code, text figures, and the C++ and Rust tabs |
//! | `player` | The player: its programs, its markup, its scripts and its style |
//! | `links` | The names of the pages, and where a link of a lesson or a task leads |
//! | `markdown` | A lesson, a task or a hint as HTML |
//! | `pages` | The first page, the pages of the lessons, the problems and the linked files, and their index |
//! | `open` | `judge open`, which serves the site with a box for verdicts. `lone.rs` adds it to the judge |
//! | `folder` | Writing the files, in place of an earlier site and of nothing else |
//!
//! `assets` has the style, the scripts and the figure of the pages. `.ci/site` checks all of it.

pub mod code;
pub mod folder;
mod links;
pub mod markdown;
pub mod open;
pub mod pages;
mod player;

use anyhow::{Context, Result};
use judge::files::{self, read_text as read};
use judge::{Bundle, Problem, Project, Variant, in_parallel};
use pages::Book;
use std::fs;
use std::path::Path;

/// A file of the site: its path in the folder, with `/` between the parts, and its bytes.
pub type File = (String, Vec<u8>);

const ASSETS: [(&str, &str); 5] = [
    ("assets/book.css", include_str!("assets/book.css")),
    ("assets/copy.js", include_str!("assets/copy.js")),
    ("assets/place.js", include_str!("assets/place.js")),
    ("assets/search.js", include_str!("assets/search.js")),
    ("assets/tabs.js", include_str!("assets/tabs.js")),
];

/// Builds the site, with the lone judge for `target`, and only then touches `folder`.
pub fn write(root: &Path, folder: &Path, target: Option<&str>) -> Result<()> {
    folder::own_files(folder)?;
    let mut project = Project::at(root)?;
    project.problems.retain(|problem| files::exists(&problem.data));

    eprintln!("Building the player's programs");
    let mut files = player::files(&project)?;
    eprintln!("Building the lone judge");
    let judge = lone_judge(root, target)?;
    eprintln!("Bundling the Rust solutions");
    let bundle = |problem: &Problem| {
        problem.source.as_ref()?;
        let bundle = Bundle::of(&project, problem, Variant::Classic, false);
        let note = |error: &_| eprintln!("note: {} has no Rust to submit: {error:#}", problem.name);
        Some((problem.name.clone(), bundle.inspect_err(note).ok()?.text))
    };
    let bundles = in_parallel(&project.problems, bundle).into_iter().flatten().collect();

    eprintln!("Writing the pages");
    let book = Book::open(&project, &judge.0)?.in_checkout(&bundles, target);
    files.extend([book.first_page(), book.search_index()]);
    files.extend(book.pages()?);
    files.extend(bundles.into_iter().map(|(name, text)| (format!("rust/{name}.rs"), text.into())));
    files.extend(ASSETS.map(|(path, text)| (path.into(), text.into())));
    for figure in files::entries(&root.join("src/course/figures"))? {
        files.push((format!("figures/{}", files::name(&figure)), files::bytes(&figure)?));
    }
    files.push(judge);
    folder::replace(folder, &files)
}

fn lone_judge(root: &Path, target: Option<&str>) -> Result<File> {
    let built = judge::lone_judge(root, target)?;
    let name = files::name(&built).replace("lone", "judge");
    Ok((name, fs::read(&built).with_context(|| format!("cannot read {}", built.display()))?))
}
