//! Fits a problem's cases into the time that Hydro allows them in all, with the least loss.

use super::package::Entry;
use crate::catalog::Case;
use crate::engine::Stage;
use crate::problems::Kit;
use itertools::Itertools;
use std::sync::Arc;
use std::time::Duration;

/// Hydro cancels a problem whose cases' limits add up to over 60 s, and counts Java's twice.
pub const BUDGET: Duration = Duration::from_secs(30);

/// Java and Python start well within this, and are then soon done with a tiny input.
const TINY_TIME: Duration = Duration::from_millis(500);
const TINY_BYTES: usize = 2000;

pub fn total(entries: &[Entry]) -> Duration {
    entries.iter().map(|entry| entry.time).sum()
}

/// The sample stays as it is, and no stored or full-size case is lost, so the result may still be
/// over the budget.
pub fn fit(entries: &mut Vec<Entry>, kit: Option<&Kit>) {
    // Of a user's problem it is not known which inputs can be joined, or which are quick.
    if let Some(kit) = kit {
        let full_size = entries.iter().filter(|entry| entry.stage == Stage::FullSize);
        let longest = full_size.map(Entry::size).max().unwrap_or(0);
        while total(entries) > BUDGET && join_two(entries, kit, longest).is_some() {}
        shorten(entries, longest);
    }
    while total(entries) > BUDGET
        && let Some(last) = entries.iter().rposition(|entry| entry.stage == Stage::Random)
    {
        entries.remove(last);
    }
}

/// Makes one case of two, if the format allows it. Short random ones go first. No result is longer
/// than the `longest` full-size input, since it has only the time of one case.
fn join_two(entries: &mut Vec<Entry>, kit: &Kit, longest: usize) -> Option<()> {
    let small = |stage| {
        let places = (1..entries.len()).filter(|&place| entries[place].stage == stage);
        places.sorted_by_key(|&place| entries[place].size()).next_tuple()
    };
    let (kept, gone, case) = [Stage::Random, Stage::Stored].into_iter().find_map(|stage| {
        let (a, b) =
            small(stage).filter(|&(a, b)| entries[a].size() + entries[b].size() <= longest)?;
        Some((a, b, joined(kit, [&entries[a].case, &entries[b].case])?))
    })?;
    entries[kept].case = case;
    entries.remove(gone);
    Some(())
}

/// Both cases as one, or `None` if the statement does not allow them in one input.
fn joined(kit: &Kit, both: [&Case; 2]) -> Option<Arc<Case>> {
    let inputs = both.map(|case| String::from_utf8_lossy(&case.input));
    let parts = inputs.iter().flat_map(|input| kit.cases(input)).flatten().collect_vec();
    let first = parts.first()?;
    let count = if first.before.is_empty() { String::new() } else { parts.len().to_string() };
    let input =
        format!("{count}\n{}\n{}", parts.iter().map(|part| part.case).join("\n"), first.after);
    let input = input.trim().to_owned() + "\n";
    let answer = kit.answer(&input)?;
    Some(Case::new(&both[0].name, input, answer))
}

/// Lowers the limit of as few tiny cases as will do. Where even the `longest` input is short, as in
/// a puzzle, its length says nothing of the work, so none counts as tiny.
fn shorten(entries: &mut [Entry], longest: usize) {
    for place in (1..entries.len()).sorted_by_key(|&place| entries[place].size()) {
        let is_tiny = longest > TINY_BYTES && entries[place].size() <= TINY_BYTES.min(longest / 10);
        if is_tiny && entries[place].stage != Stage::FullSize && total(entries) > BUDGET {
            let time = &mut entries[place].time;
            *time = (*time / 2).max(TINY_TIME).min(*time);
        }
    }
}
