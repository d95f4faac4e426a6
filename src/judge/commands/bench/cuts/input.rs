//! The one input that every build is run on.

use super::is_only_slower;
use crate::catalog::{Case, Helper, Statement, Stored, files};
use crate::engine::Judge;
use crate::text::{Usage, Words, tr};
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;

/// The stored cases that are made to show a problem's cuts, the better first.
const SHOWCASES: [&str; 2] = ["cuts", "heavy_typical"];

/// The file that the user has `named`, or else a showcase, or else the slowest stored case that the
/// `whole` program finishes.
pub fn choose(statement: &Statement, whole: &Judge, named: Option<&Path>) -> Result<Arc<Case>> {
    if let Some(file) = named {
        let stored = Stored::at(file)?;
        if stored.answer.is_some() {
            return statement.case(&stored);
        }
        let (input, name) = (files::read(file)?, Words("the solution", "解答程序").to_string());
        let expected = Helper { program: whole.program.clone(), name }.output(&input)?;
        return Ok(Case::new(&stored.name, input, expected));
    }
    let problem = statement.problem;
    let mut stored =
        if statement.is_main() { problem.all_stored()? } else { statement.stored()?.0 };
    let find = |name: &&str| stored.iter().find(|case| case.name == *name);
    if let Some(showcase) = SHOWCASES.iter().find_map(find) {
        return Ok(showcase.clone());
    }
    let mut timed = Vec::new();
    stored.retain(|case| !problem.is_beyond_classic(&case.name));
    for judged in whole.on(stored) {
        let judged = judged?;
        if !is_only_slower(&judged) && !judged.is_refusal() {
            return Ok(judged.case);
        }
        timed.push(((judged.is_accepted(), judged.run.cpu), judged.case));
    }
    let lack = tr!(
        "{statement} has no case in testdata/{}/: give --input",
        "{statement} 在 testdata/{}/ 中没有数据：请用 --input 指定",
        problem.name
    );
    Ok(timed.into_iter().max_by_key(|pair| pair.0).context(Usage(lack))?.1)
}
