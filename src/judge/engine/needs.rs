//! Which cut a slow program lacks, by timing alone.

use super::{Random, Ready};
use crate::catalog::{Case, Statement};
use crate::problems::Dice;
use crate::process::{Ending, Timer};
use crate::text::Words;
use crate::toolchain::Language;
use anyhow::Result;
use std::time::Duration;

/// With its cut, an input takes so few states that any C++ program is through in this time. Without
/// the cut, it takes longer.
const ENOUGH: Duration = Duration::from_millis(250);

/// How a line that names a cut starts.
pub const MISSING: Words = Words("likely missing: Cut, ", "可能缺少剪枝，");

/// A line for each cut that seems to be missing. It is `None` if the program cannot be timed, as it
/// fails even the tiniest input.
pub fn missing(statement: &Statement, ready: &Ready) -> Result<Option<Vec<String>>> {
    let Some(kit) = statement.kit().filter(|kit| !kit.needs.is_empty()) else {
        return Ok(Some(Vec::new()));
    };
    // The tiniest random input shows what the program spends besides its search, as on a table.
    let judge = ready.judge(statement)?;
    let tiniest = judge.judge(&Random::of(kit).case(0)?)?;
    if !tiniest.is_accepted() {
        return Ok(None);
    }
    // These languages are slower than C++ by more than this, with a cut or without it.
    let slowness = match ready.language {
        Some(Language::Python) => 8,
        Some(Language::Java) => 2,
        _ => 1,
    };
    let judge = judge.within(slowness * ENOUGH + 2 * tiniest.run.cpu);
    let mut lines = Vec::new();
    for needs in kit.needs {
        for (cut, generate) in *needs {
            let run = judge.judge(&Case::new(cut.0, generate(&mut Dice::new(1)), ""))?.run;
            // A program that is stopped by the clock is waiting, not searching.
            if matches!(run.ending, Ending::TimedOut(Timer::Cpu) | Ending::OutOfMemory) {
                lines.push(format!("{MISSING}{cut}"));
            }
            // The later inputs need this cut too, so they single out theirs only if this one ends.
            if !run.succeeded() {
                break;
            }
        }
    }
    Ok(Some(lines))
}
