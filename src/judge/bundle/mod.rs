//! `cargo judge bundle`: a solution, then the parts of the library and of the stand-ins it uses.

mod edits;
mod mentions;
mod modules;
mod paths;
mod prune;
mod rustc;

use crate::project::{Problem, Project};
use crate::usage::Usage;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::io::{Write, stdout};
use std::path::PathBuf;

/// The smallest source limit to plan for.
const MOST_BYTES: usize = 32_000;

/// The crates that a solution may use, and the source that takes the place of each.
const CRATES: [(&str, &str); 4] = [
    ("classic_search", "src/lib.rs"),
    ("proconio", "src/judge/stand_ins/proconio.rs"),
    ("itertools", "src/judge/stand_ins/itertools/mod.rs"),
    ("rustc_hash", "src/judge/stand_ins/rustc_hash.rs"),
];

/// A crate on its way to becoming a module of the bundle.
struct Crate {
    name: &'static str,
    text: String,
    macros: Vec<String>,
}

fn assemble(project: &Project, problem: &Problem) -> Result<String> {
    let mut crates = Vec::new();
    for (name, path) in CRATES {
        crates.push(paths::as_module(name, &modules::library(&project.root.join(path))?)?);
    }
    let solution = paths::as_root(&modules::solution(&problem.source)?, &crates)?;
    let mut bundle = solution.trim_end().to_owned() + "\n";
    for (name, text) in prune::used_parts(&solution, &crates)? {
        let what = if name == CRATES[0].0 { "The library" } else { "A stand-in for the crate" };
        bundle += &format!("\n// {what}, cut down to what is used above.\n");
        bundle +=
            &format!("#[allow(unused)]\nmod {name} {{\n{}\n}}\n", edits::with_tabs(&text)?.trim());
    }
    Ok(bundle)
}

/// Says what the stand-ins lack, for a solution that builds with the real crates.
fn explain(errors: &[rustc::Error]) -> String {
    let explain_one = |error: &rustc::Error| {
        let named = CRATES[1..].iter().find(|(name, _)| error.rendered.contains(name));
        // Of the three crates, only itertools adds methods to other crates' types.
        let by_method = (error.code == "E0599").then_some(&CRATES[2]);
        let place = by_method.or(named).map_or("src/judge/stand_ins/", |(_, path)| path);
        format!("{}If that comes from a crate, add it to {place}", error.rendered)
    };
    errors.iter().take(3).map(explain_one).join("\n\n")
}

fn bundle(project: &Project, problem: &Problem) -> Result<String> {
    let (name, bundle) = (&problem.name, assemble(project, problem)?);
    let errors = rustc::errors(&bundle, "2024")?;
    if !errors.is_empty() {
        project.build(&[problem])?;
        bail!("{name} builds with cargo, but its bundle lacks something:\n\n{}", explain(&errors));
    }
    for edition in ["2021", "2018", "2015"] {
        if let Some(error) = rustc::errors(&bundle, edition)?.first() {
            eprintln!("warning: a judge on edition {edition} will refuse it: {}", error.message);
        }
    }
    if bundle.len() > MOST_BYTES {
        eprintln!("warning: it is over {MOST_BYTES} bytes, which a judge may refuse");
    }
    Ok(bundle)
}

#[derive(clap::Args)]
pub struct Options {
    problem: String,
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let problem = project.problem(&options.problem)?;
    let text = bundle(project, problem)?;
    match &options.output {
        Some(path) => std::fs::write(path, &text)
            .with_context(|| Usage(format!("cannot write {}", path.display())))?,
        None => stdout().write_all(text.as_bytes())?,
    }
    eprintln!("{}: {} bytes", problem.name, text.len());
    Ok(())
}
