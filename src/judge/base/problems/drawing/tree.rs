//! The top of a search's tree.

use super::trace::Visit;
use crate::paint::{ACCENT, DIM, Lines, Text, ink, plain, steps};
use crate::text::grouped;
use itertools::Itertools;

const MOST_BRANCHES: usize = 4;
/// This many states in a row with no other branch share a line.
const CHAIN: usize = 5;

struct Tree<'a> {
    label: &'a dyn Fn(&str) -> String,
    /// Whether it is too large to draw whole.
    is_large: bool,
    rows: Vec<[Text; 2]>,
}

impl Tree<'_> {
    /// `visits` are whole subtrees in order. With those that were not kept they have `total` states.
    fn add(&mut self, visits: &[Visit], total: u64, levels: usize, margin: &str) {
        let all = visits.chunk_by(|_, next| next.depth > visits[0].depth).collect_vec();
        let is_cut_short = self.is_large && all.len() > MOST_BRANCHES + 1;
        let shown = if is_cut_short { &all[..MOST_BRANCHES] } else { &all };
        let rest = total.saturating_sub(shown.iter().map(|tree| tree[0].size).sum());
        for (tree, number) in shown.iter().zip(1..) {
            let [here, below] = match number == shown.len() && rest == 0 {
                _ if self.rows.is_empty() && all.len() == 1 => ["", ""],
                true => ["└─ ", "   "],
                false => ["├─ ", "│  "],
            };
            let chain = tree.windows(2).take_while(|pair| pair[0].size == pair[1].size + 1).count();
            let skipped = if self.is_large && chain >= CHAIN { chain } else { 0 };
            let (end, mut text) = (&tree[skipped], plain((self.label)(&tree[0].state)));
            if skipped > 0 {
                let dots = ink(DIM, format!(" … {} more … ", skipped - 1));
                text = text + dots + plain((self.label)(&end.state));
            }
            if let Some((kind, _)) = end.cut.split_once(',') {
                let what = if end.size == 1 { "cut" } else { "branches cut" };
                text = text + ink(ACCENT, format!("  {what}: {kind}"));
            }
            self.rows
                .push([plain(grouped(tree[0].size)), ink(DIM, [margin, here].concat()) + text]);
            if levels > 1 && tree.len() > skipped + 1 {
                self.add(&tree[skipped + 1..], end.size - 1, levels - 1, &[margin, below].concat());
            }
        }
        if rest > 0 {
            self.rows
                .push([plain(grouped(rest)), ink(DIM, format!("{margin}└─ the other branches"))]);
        }
    }
}

/// As many levels as fit in `most` lines. `total` counts the states of all the subtrees.
pub fn tree(
    visits: &[Visit],
    total: u64,
    most: usize,
    width: usize,
    label: &dyn Fn(&str) -> String,
) -> Lines {
    let rows = |levels: usize| {
        let mut tree = Tree { label, is_large: total > most as u64, rows: Vec::new() };
        tree.add(visits, total, levels, "");
        tree.rows
    };
    let deepest = (2..=most).map(rows).take_while(|rows| rows.len() <= most).last();
    let lines =
        steps(["states", "in the subtree of"], deepest.unwrap_or_else(|| rows(1)), usize::MAX);
    lines.into_iter().map(|line| line.clipped(width)).collect()
}
