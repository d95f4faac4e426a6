//! `cargo judge new`: the files of a problem of the user's own.

use crate::catalog::{Project, Tolerance, cases::plain_name};
use crate::text::{Usage, say};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::Write;

/// Cargo keeps folders of these names beside the binaries, and refuses a whole package that has one.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

const SOURCE: &str = r#"use proconio::input;

fn main() {
    input! {
        n: usize,
        numbers: [i64; n],
    }
    println!("{}", numbers.iter().sum::<i64>());
}
"#;

#[derive(clap::Args)]
pub struct Options {
    /// Letters, digits, `_` and `-`
    #[arg(value_parser = plain_name)]
    name: String,
    /// Keep EPS in testdata/NAME/tolerance, as the error that real numbers may have
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let name = &options.name;
    // Windows and macOS take two names that differ in letter case for one file.
    let lowercase = name.to_lowercase();
    if let Some(taken) = project.problems.iter().find(|it| it.name.to_lowercase() == lowercase) {
        bail!(Usage(format!("{} exists, and is never overwritten", taken.source.display())));
    }
    if RESERVED.contains(&&*lowercase) || name.starts_with('-') {
        bail!(Usage(format!("cargo does not let a program be called `{name}`")));
    }
    let mut files = vec![
        (format!("src/bin/{name}.rs"), SOURCE.to_owned()),
        (format!("testdata/{name}/sample.in"), String::new()),
        (format!("testdata/{name}/sample.out"), String::new()),
    ];
    if let Some(Tolerance(error)) = options.tolerance {
        files.push((format!("testdata/{name}/{}", Tolerance::FILE), format!("{error:e}\n")));
    }
    for folder in ["src/bin".into(), format!("testdata/{name}")] {
        fs::create_dir_all(project.root.join(folder))?;
    }
    for (path, text) in files {
        let file = project.root.join(&path);
        if file.exists() {
            say!("kept  {path}")?;
        } else {
            let written = File::create_new(file).and_then(|mut it| it.write_all(text.as_bytes()));
            written.with_context(|| format!("cannot write {path}"))?;
            say!("wrote {path}")?;
        }
    }
    Ok(say!(
        "
Paste the statement's sample into sample.in and sample.out, and write the program. Then:
  cargo judge test {name}
  cargo judge bundle {name} -o main.rs
To look for a counterexample, add to testdata/{name}/ a generator, such as gen.py, whose
first argument is the seed, and a slow, sure program, such as brute.cpp. Then:
  cargo judge stress {name}"
    )?)
}
