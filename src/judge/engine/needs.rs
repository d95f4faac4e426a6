//! Which cut a slow program lacks, by timing alone.

use super::{Judge, Random};
use crate::catalog::{Case, Statement};
use crate::problems::{Dice, Generator};
use crate::process::{Ending, Timer};
use crate::text::{Words, tr};
use anyhow::Result;
use std::time::Duration;

/// With its cut, an input takes so few states that even Python is through in this time. Without,
/// it takes C++ longer.
const ENOUGH: Duration = Duration::from_millis(250);
const MOST_NAMED: usize = 2;

/// A line for each cut that seems to be missing. `None` if the program cannot be timed, as it fails
/// even the tiniest input.
pub fn missing(statement: &Statement, judge: &Judge) -> Result<Option<Vec<String>>> {
    let Some(kit) = statement.kit().filter(|kit| !kit.needs.is_empty()) else {
        return Ok(Some(Vec::new()));
    };
    // The tiniest random input shows what the program spends besides its search, as on a table.
    let tiniest = judge.judge(&Random::of(kit).case(0)?)?;
    if !tiniest.is_accepted() {
        return Ok(None);
    }
    let judge = judge.within(ENOUGH + 2 * tiniest.run.cpu);
    let is_missed = |(cut, generate): &(Words, Generator)| {
        let run = judge.judge(&Case::new(cut.0, generate(&mut Dice::new(1)), ""))?.run;
        // One that is stopped by the clock is waiting, not searching.
        anyhow::Ok(matches!(run.ending, Ending::TimedOut(Timer::Cpu) | Ending::OutOfMemory))
    };
    let mut lines = Vec::new();
    for inputs in kit.needs {
        for need in *inputs {
            if lines.len() < MOST_NAMED && is_missed(need)? {
                lines.push(tr!("likely missing: Cut, {}", "可能缺少剪枝，{}", need.0));
                break;
            }
        }
    }
    Ok(Some(lines))
}
