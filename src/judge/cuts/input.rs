//! The one input that every build is run on.

use super::is_only_slower;
use crate::cases::{self, Case};
use crate::report;
use crate::statement::Statement;
use crate::trial::{Referee, Trial};
use crate::usage::Usage;
use crate::verdict::{Judge, Judged};
use anyhow::{Context, Result, bail};
use std::path::Path;

/// The stored cases that are made to show a problem's cuts, the better first.
const SHOWCASES: [&str; 2] = ["cuts", "heavy_typical"];

/// The file that the user has `named`, or else a showcase, or else the slowest stored case that the
/// `whole` program finishes.
pub fn choose(statement: &Statement, whole: &Judge, named: Option<&Path>) -> Result<Trial> {
    if let Some(file) = named {
        let (case, input) = (Case::at(file), cases::read(file).context(Usage("--input".into()))?);
        return if file.with_extension("out").exists() {
            Trial::stored(&case)
        } else {
            Referee::ours(whole.program.clone()).trial(&case.name, input)
        };
    }
    let problem = statement.problem;
    let stored =
        if statement.is_main() { Trial::all_stored(problem)? } else { statement.stored()?.0 };
    let find = |name: &&str| stored.iter().find(|trial| trial.name == *name);
    if let Some(showcase) = SHOWCASES.iter().find_map(find) {
        return Ok(showcase.clone());
    }
    let mut timed = Vec::new();
    for trial in stored.into_iter().filter(|trial| !problem.is_beyond_classic(&trial.name)) {
        let judged = whole.judge(&trial)?;
        if !is_only_slower(&judged) {
            return Ok(trial);
        }
        timed.push(((judged.is_accepted(), judged.run.cpu), trial));
    }
    let lack = format!("{statement} has no case in testdata/{}/: give --input", problem.name);
    Ok(timed.into_iter().max_by_key(|pair| pair.0).context(Usage(lack))?.1)
}

/// There is nothing to measure against unless the whole program passes.
pub fn expect_accepted(trial: &Trial, with_all: &Judged) -> Result<()> {
    if with_all.is_accepted() {
        return Ok(());
    }
    let advice = if is_only_slower(with_all) { ". Try another --input or --timeout" } else { "" };
    let (name, why) = (report::escaped(&trial.name), with_all.summary());
    bail!("with no cut deleted, it fails on {name}: {why}{advice}")
}
