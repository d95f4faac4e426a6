//! `cargo judge new`: the files of a problem of the user's own.

use crate::catalog::{OwnLimits, Project, Tolerance, cases::plain_name};
use crate::text::say;
use anyhow::Result;
use std::fs;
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
        let time = options.timeout.unwrap_or(OwnLimits::USUAL.time);
        let limits =
            OwnLimits { time, megabytes: options.memory.unwrap_or(OwnLimits::USUAL.megabytes) };
        files.push((format!("testdata/{name}/{}", OwnLimits::FILE), limits.to_string()));
    }
    for folder in ["src/bin".into(), format!("testdata/{name}")] {
        fs::create_dir_all(root.join(folder))?;
    }
    for (path, text) in files {
        let is_new = !root.join(&path).exists();
        if is_new {
            project.create(&root.join(&path), text.as_bytes())?;
        }
        say!("{} {path}", if is_new { "wrote" } else { "kept " })?;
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
