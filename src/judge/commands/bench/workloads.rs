//! The inputs that a problem is timed on.

use crate::catalog::{Case, Helper, Statement};
use crate::engine::{Judge, large};
use crate::problems::{Dice, Generator};
use crate::text::tr;
use anyhow::Result;
use itertools::Itertools;
use std::sync::Arc;

/// The kit's heavy inputs and the stored `heavy*` cases or, failing both, the largest stored case.
/// Another judge's statement has only those in its format, and its full-size inputs.
pub fn workloads(statement: &Statement, ours: &Judge) -> Result<Vec<Arc<Case>>> {
    let heavy = |(name, generate): &(&str, Generator)| {
        let input = generate(&mut Dice::new(1));
        let expected = match statement.kit().and_then(|kit| kit.answer(&input)) {
            Some(answer) => answer.into(),
            None => {
                Helper { program: ours.program.clone(), name: tr!("our solution", "参考解答") }
                    .output(input.as_bytes())?
            }
        };
        anyhow::Ok(Case::new(name, input, expected))
    };
    let (mut workloads, stored): (Vec<_>, _) = match statement.kit() {
        Some(kit) if !statement.is_main() => (
            kit.full_size.iter().map(|input| large(kit, input)).try_collect()?,
            statement.stored()?.0,
        ),
        kit => {
            let made = kit.iter().flat_map(|kit| kit.heavy).map(heavy);
            (made.try_collect()?, statement.problem.all_stored()?)
        }
    };
    let (heavy, others): (Vec<_>, _) =
        stored.into_iter().partition(|case| case.name.starts_with("heavy"));
    workloads.extend(heavy);
    if workloads.is_empty() {
        workloads.extend(others.into_iter().max_by_key(|case| case.input.len()));
    }
    Ok(workloads)
}
