//! The tables in which a search's states are counted or listed.

use super::trace::{Trace, Visit, Wording, numbers_in};
use super::tree::MOST_ROWS;
use super::{ACCENT, BOLD, DIM, Lines, NO_HEADING, Text, Words, ink, plain, steps, tr};
use crate::text::grouped;
use itertools::Itertools;

pub const IN_TURN: Words = Words("taken up in turn", "依次访问的状态");

/// A bar of a chart.
pub struct Count {
    pub name: String,
    pub states: u64,
    pub note: String,
}

/// Draws the bars. Where they are more than `most`, neighbours are added up.
pub fn chart([name, note]: [Words; 2], bars: Vec<Count>, most: usize, width: usize) -> Lines {
    let merged = bars.chunks(bars.len().div_ceil(most).max(1)).map(|bars| {
        let ends = [&bars[0].name, &bars[bars.len() - 1].name].into_iter().dedup().join("-");
        (ends, bars.iter().map(|bar| bar.states).sum::<u64>(), &bars[0].note)
    });
    let largest = merged.clone().map(|row| row.1).max().unwrap_or(1).max(1);
    let columns = (width as u64 / 5).min(largest);
    let row = |(name, count, note): (String, u64, &String)| {
        let bar = "█".repeat(((count * columns + largest / 2) / largest) as usize);
        let bar = ink(ACCENT, if bar.is_empty() { "▏" } else { &bar });
        [plain(name), plain(grouped(count)), bar, plain(note)]
    };
    let headings = [name, Words("states", "状态数"), NO_HEADING, note];
    let lines = steps(headings, merged.map(row).collect(), usize::MAX);
    lines.into_iter().map(|line| line.clipped(width)).collect()
}

/// A bar for each run of states that open with the same value, which lists the first of them.
pub fn levels(trace: &Trace, label: Wording) -> Vec<Count> {
    let (mut before, is_whole) = (0, trace.is_whole());
    let bar = |(states, first): &(u64, String)| {
        let name = first.split(',').next().unwrap_or("").trim_start_matches(['(', '[']).into();
        let listed = if is_whole { (*states as usize).min(MOST_ROWS) } else { 1 };
        let later = trace.visits.iter().skip(before + 1).take(listed - 1).map(|it| &it.state);
        let more = (*states > listed as u64).then(|| "…".into());
        before += *states as usize;
        let note = [first].into_iter().chain(later).map(|it| label(it)).chain(more).join("  ");
        Count { name, states: *states, note }
    };
    trace.runs.iter().map(bar).collect()
}

/// A search that must reach its goal k times records the cost, the count so far, and k.
fn arrival(found: &str) -> String {
    match numbers_in(found)[..] {
        [_, n, k] if n < k => tr!("☆ arrival {n} of {k}", "☆ 第 {n} 次到达终点，共需 {k} 次"),
        [cost, _, k] => tr!("★ arrival {k}, answer: {cost}", "★ 第 {k} 次到达终点，答案：{cost}"),
        _ => tr!("★ at the goal", "★ 到达目标"),
    }
}

/// The first states and the last, one to a row.
pub fn listing(trace: &Trace, width: usize, label: Wording) -> Lines {
    let row = |(visit, number): (&Visit, u64)| {
        let note = match (&visit.found, trace.cuts_at(visit)) {
            (Some(found), _) => ink(BOLD, format!("  {}", arrival(found))),
            (None, cuts) if cuts.is_empty() => Text::default(),
            (None, cuts) => ink(ACCENT, tr!("  cut used: {cuts}", "  用到：{cuts}")),
        };
        [plain(grouped(number)), plain(label(&visit.state)) + note]
    };
    let (mut rows, total) = (trace.visits.iter().zip(1..), trace.visits.len());
    let mut shown =
        rows.by_ref().take(if total > MOST_ROWS { 16 } else { total }).map(row).collect_vec();
    shown.extend((trace.total > shown.len() as u64).then(|| [plain(""), ink(DIM, '⋮')]));
    shown.extend(rows.skip(total.saturating_sub(20)).filter(|_| trace.is_whole()).map(row));
    steps([Words("order", "次序"), Words("state", "状态")], shown, width)
}

/// How often each cut jumped out, with its reason. It is empty if none did.
pub fn cuts(trace: &Trace, width: usize) -> Lines {
    let made = trace.cuts.iter().filter(|cut| cut.count > 0);
    let rows =
        made.map(|cut| [&cut.name, &grouped(cut.count), &cut.reason].map(plain)).collect_vec();
    let headings = [Words("cut", "剪枝"), Words("times", "次数"), Words("reason", "理由")];
    if rows.is_empty() { Lines::new() } else { steps(headings, rows, width) }
}
