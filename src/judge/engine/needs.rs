//! Which cut a slow program lacks, by timing alone.

use super::{Judge, Random};
use crate::catalog::{Case, Statement};
use crate::problems::{Dice, Generator};
use crate::process::{Ending, Timer};
use anyhow::Result;
use std::time::Duration;

/// With its cut, an input takes so few states that even Python is through in this time. Without,
/// it takes C++ longer.
const ENOUGH: Duration = Duration::from_millis(250);
const MOST_NAMED: usize = 2;

/// A line for each cut that seems to be missing.
pub fn missing(statement: &Statement, judge: &Judge) -> Result<Vec<String>> {
    let Some(kit) = statement.kit().filter(|kit| !kit.needs.is_empty()) else { return Ok(vec![]) };
    // The tiniest random input shows what the program spends besides its search, as on a table.
    let tiniest = judge.judge(&Random::of(kit).case(0)?)?;
    if !tiniest.is_accepted() {
        return Ok(Vec::new());
    }
    let judge = judge.within(ENOUGH + 2 * tiniest.run.cpu);
    let is_missed = |(cut, generate): &(&str, Generator)| {
        let run = judge.judge(&Case::new(cut, generate(&mut Dice::new(1)), ""))?.run;
        // One that is stopped by the clock is waiting, not searching.
        anyhow::Ok(matches!(run.ending, Ending::TimedOut(Timer::Cpu) | Ending::OutOfMemory))
    };
    let mut lines = Vec::new();
    for inputs in kit.needs {
        for need in *inputs {
            if lines.len() < MOST_NAMED && is_missed(need)? {
                lines.push(format!("likely missing: Cut, {}", need.0));
                break;
            }
        }
    }
    Ok(lines)
}
