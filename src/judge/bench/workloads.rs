//! The inputs that a problem is timed on.

use crate::project::Project;
use crate::run::Program;
use crate::statement::Statement;
use crate::trial::{Referee, Trial, made};
use anyhow::Result;

/// The kit's heavy inputs and the stored `heavy*` cases or, failing both, the largest stored case.
/// Another judge's statement has only those in its format, and its full-size inputs.
pub fn workloads(project: &Project, statement: &Statement, ours: &Program) -> Result<Vec<Trial>> {
    let mut workloads = Vec::new();
    let stored = match statement.kit() {
        Some(kit) if !statement.is_main() => {
            let referee = Referee::at_full_size(project, statement.problem, kit)?;
            for (name, input) in made(kit.full_size) {
                workloads.push(referee.trial(name, input)?);
            }
            statement.stored()?.0
        }
        Some(kit) => {
            let (oracle, ours) = (Referee::Oracle(kit), Referee::ours(ours.clone()));
            for (name, input) in made(kit.heavy) {
                let referee = if statement.allows(&input) { &oracle } else { &ours };
                workloads.push(referee.trial(name, input)?);
            }
            Trial::all_stored(statement.problem)?
        }
        None => Trial::all_stored(statement.problem)?,
    };
    let (heavy, others): (Vec<_>, _) =
        stored.into_iter().partition(|trial| trial.name.starts_with("heavy"));
    workloads.extend(heavy);
    if workloads.is_empty() {
        workloads.extend(others.into_iter().max_by_key(|trial| trial.input.len()));
    }
    Ok(workloads)
}
