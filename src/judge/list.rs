//! `cargo judge list`.

use crate::project::Project;
use anyhow::Result;
use std::io::{Write, stdout};

pub fn run(project: &Project) -> Result<()> {
    for problem in &project.problems {
        let [title, technique, judges] = problem.header()?;
        let line = format!("{:20} {technique:21} {title}", problem.name);
        writeln!(stdout(), "{}", [line.trim_end(), &judges].join(": ").trim_end_matches(": "))?;
    }
    Ok(())
}
