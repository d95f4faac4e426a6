//! `cargo judge new`: the files of a problem of the user's own.

use crate::catalog::{OwnLimits, Project, Tolerance, cases::plain_name};
use crate::text::say;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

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
    /// Keep this time limit in testdata/NAME/limits, for every command [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Keep this memory limit in the same file [default: 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limits = OwnLimits::USUAL.with(&format!("seconds = {text}"));
    limits.map(|limits| limits.time).ok_or("expected a positive number of seconds")
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let name = &options.name;
    let root = project.checkout()?;
    project.admit_binary(name)?;
    let mut files = vec![
        (format!("src/bin/{name}.rs"), SOURCE.to_owned()),
        (format!("testdata/{name}/sample.in"), String::new()),
        (format!("testdata/{name}/sample.out"), String::new()),
    ];
    if let Some(Tolerance(error)) = options.tolerance {
        files.push((format!("testdata/{name}/{}", Tolerance::FILE), format!("{error:e}\n")));
    }
    if options.timeout.is_some() || options.memory.is_some() {
        let OwnLimits { time, megabytes } = OwnLimits::USUAL;
        let (time, megabytes) =
            (options.timeout.unwrap_or(time), options.memory.unwrap_or(megabytes));
        let limits = OwnLimits { time, megabytes }.to_string();
        files.push((format!("testdata/{name}/{}", OwnLimits::FILE), limits));
    }
    for folder in ["src/bin".into(), format!("testdata/{name}")] {
        fs::create_dir_all(root.join(folder))?;
    }
    for (path, text) in files {
        let file = root.join(&path);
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
