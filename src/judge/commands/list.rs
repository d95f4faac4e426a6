//! `cargo judge list`.

use crate::catalog::{Project, Statement};
use crate::text::{escaped, say};
use anyhow::Result;

pub fn run(project: &Project) -> Result<()> {
    for problem in &project.problems {
        let ([_, technique, _], title) = (problem.header()?, problem.title_and_ids()?.0);
        let judged = Statement::by_id(problem)?.into_iter().filter(|it| it.refusal().is_none());
        let ids = Vec::from_iter(judged.flat_map(|statement| statement.id));
        let line = format!("{:20} {technique:21} {title}", problem.name);
        say!("{}", escaped([line.trim_end(), &ids.join(", ")].join(": ").trim_end_matches(": ")))?;
    }
    Ok(())
}
