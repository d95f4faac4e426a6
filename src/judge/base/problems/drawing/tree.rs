//! As much of a search's tree as fits on a screen, with the way to its answer.

use super::trace::{Trace, Visit, Wording};
use super::{ACCENT, BOLD, DIM, Lines, Text, Words, ink, plain, steps, tr};
use crate::text::grouped;
use itertools::Itertools;
use std::ops::Range;

pub const MOST_ROWS: usize = 32;
/// In a large tree, a state's later branches share a row unless they lead to something.
const FIRST_BRANCHES: usize = 3;
/// This many states in a row with no other branch are skipped.
const CHAIN: usize = 5;
/// The columns that the lines of the tree leave to a state.
const LEAST_ROOM: usize = 40;

/// What a search is after, and so what its `// Found` means.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// It stops at the first solution.
    First,
    /// It stops at the first solution within a limit on its depth.
    WithinLimit,
    /// Each solution is better than the last.
    Best,
    /// It counts the solutions.
    Count,
    /// A user's own search does not say.
    Unknown,
}

/// Some visits, by their indices: one subtree, or several that follow one another.
type Span = Range<usize>;

/// Branches that share a row.
struct Branches {
    span: Span,
    size: u64,
    is_single: bool,
    may_merge: bool,
}

#[derive(Default)]
struct Outline {
    rows: Vec<[Text; 2]>,
    /// The subtrees whose branches are not drawn, and have room to be.
    closed: Vec<Span>,
}

struct Tree<'a> {
    trace: &'a Trace,
    aim: Aim,
    label: Wording<'a>,
    width: usize,
    /// Whether it is too large to draw whole.
    is_large: bool,
    /// The visits to which the way is drawn first: the answer, and then the bests before it.
    featured: Vec<usize>,
    /// The visits whose branches are drawn.
    open: Vec<usize>,
}

impl Tree<'_> {
    fn subtree(&self, root: usize) -> Span {
        let visits = &self.trace.visits[root..];
        root..root + 1 + visits[1..].iter().take_while(|it| it.depth > visits[0].depth).count()
    }

    /// What became of a visit itself.
    fn outcome(&self, index: usize) -> Text {
        let (visit, is_stopped) = (&self.trace.visits[index], self.trace.is_stopped);
        let is_answer = self.featured.first() == Some(&index) && !is_stopped;
        let (star, cuts) = (|words| ink(BOLD, words), self.trace.cuts_at(visit));
        match (&visit.found, self.aim) {
            (Some(best), Aim::Best) if is_answer => star(tr!("★ answer: {best}", "★ 答案：{best}")),
            (Some(best), Aim::Best) => star(tr!("☆ new best: {best}", "☆ 更优解：{best}")),
            (Some(_), Aim::Count) => star(tr!("★ a solution", "★ 一个解")),
            (Some(_), _) => star(tr!("★ answer", "★ 答案")),
            _ if visit.size > 1 && (cuts.is_empty() || !self.open.contains(&index)) => {
                Text::default()
            }
            _ if visit.size > 1 => ink(ACCENT, tr!("branches cut: {cuts}", "剪去部分分支：{cuts}")),
            _ if !cuts.is_empty() => ink(ACCENT, tr!("cut: {cuts}", "剪去：{cuts}")),
            _ if is_stopped && index + 1 == self.trace.visits.len() => Text::default(),
            (_, Aim::Unknown) => Text::default(),
            (_, Aim::WithinLimit) => ink(DIM, Words("× at the limit", "× 已到深度限制")),
            _ => ink(DIM, Words("× dead end", "× 死路")),
        }
    }

    /// What was found in visits that get no row.
    fn hidden(&self, span: Span) -> Text {
        let is_drawn =
            |index: &usize| self.aim != Aim::Count && self.featured.first() == Some(index);
        let undrawn = span.filter(|index| !is_drawn(index));
        let found = undrawn.flat_map(|index| &self.trace.visits[index].found).collect_vec();
        let count = grouped(found.len() as u64);
        plain(match found[..] {
            [] => String::new(),
            _ if self.aim == Aim::Count => tr!("★ {count} inside", "★ 内有 {count} 个解"),
            [best] => tr!("☆ new best inside: {best}", "☆ 内有更优解：{best}"),
            [.., best] => tr!("☆ {count} new bests, to {best}", "☆ 更新 {count} 次，至 {best}"),
        })
    }

    /// A note that does not fit beside its state goes under it.
    fn row(&self, to: &mut Outline, size: u64, margins: &[String; 2], text: Text, note: Text) {
        let size = plain(if size == 0 { String::new() } else { grouped(size) });
        let text = ink(DIM, &margins[0]) + text;
        if note.width() == 0 || text.width() + 2 + note.width() <= self.width {
            return to.rows.push([size, text.clipped(self.width) + "  " + note]);
        }
        let note = ink(DIM, &margins[1]) + note;
        to.rows.extend([[size, text.clipped(self.width)], [plain(""), note]]);
    }

    /// Draws the subtree of `root`, which lies `down` levels below the row above it.
    fn branch(&self, to: &mut Outline, root: usize, down: usize, margins: &[String; 2]) {
        let (span, visits) = (self.subtree(root), &self.trace.visits);
        let (visit, is_open) = (&visits[root], self.open.contains(&root));
        let label = (self.label)(&visit.state);
        let mut text = match down {
            _ if visit.size == 0 => ink(DIM, Words("a state further down", "更深处的一个状态")),
            0 | 1 => plain(label),
            _ => ink(DIM, tr!("{down} steps down: ", "向下 {down} 步：")) + &*label,
        };
        let mut note = self.outcome(root);
        if visit.size > 1 && !is_open {
            text = text + ink(DIM, " …");
            let gap = if note.width() > 0 { "  " } else { "" };
            note = note + gap + self.hidden(root + 1..span.end);
            let has_room = margins[1].chars().count() + LEAST_ROOM <= self.width;
            to.closed.extend((has_room && span.len() > 1).then(|| span.clone()));
        }
        self.row(to, visit.size, margins, text, note);

        // A link of a chain has one branch, and nothing to tell of its own.
        let is_link = |(above, below): &(&Visit, &Visit)| {
            let is_plain = above.found.is_none() && above.cuts.is_empty();
            is_plain && below.size > 0 && above.size == below.size + 1
        };
        let chain = visits[span.clone()].iter().tuple_windows().take_while(is_link).count();
        let next = match is_open {
            true if self.is_large && chain >= CHAIN => root + chain,
            true => return self.branches(to, root + 1..span.end, visit.size - 1, &margins[1]),
            false => match self.featured.first() {
                Some(&answer) if answer > root && answer < span.end => answer,
                _ => return,
            },
        };
        self.branch(to, next, visits[next].depth - visit.depth, &forks(&margins[1], true));
    }

    /// Draws the subtrees in `span`, which have `total` states with those that were not recorded.
    fn branches(&self, to: &mut Outline, span: Span, total: u64, margin: &str) {
        let visits = &self.trace.visits;
        let roots = span.clone().filter(|&index| visits[index].depth == visits[span.start].depth);
        let single = |(number, root): (usize, usize)| {
            let (span, size) = (self.subtree(root), visits[root].size);
            let is_featured = self.featured.iter().any(|index| span.contains(index));
            let may_merge = self.is_large && number >= FIRST_BRANCHES && !is_featured;
            Branches { span, size, is_single: true, may_merge }
        };
        let mut all = roots.enumerate().map(single).collect_vec();
        let size = total.saturating_sub(all.iter().map(|it| it.size).sum());
        let unrecorded =
            Branches { span: span.end..span.end, size, is_single: false, may_merge: true };
        all.extend((size > 0).then_some(unrecorded));
        let merged = all.into_iter().coalesce(|a, b| {
            let (span, size) = (a.span.start..b.span.end, a.size + b.size);
            let both = Branches { span, size, is_single: false, may_merge: true };
            if a.may_merge && b.may_merge { Ok(both) } else { Err((a, b)) }
        });
        let all = merged.collect_vec();
        for (Branches { span, size, is_single, .. }, number) in all.iter().zip(1..) {
            let is_only_root = to.rows.is_empty() && all.len() == 1;
            let margins =
                if is_only_root { Default::default() } else { forks(margin, number == all.len()) };
            if *is_single {
                self.branch(to, span.start, 1, &margins);
            } else {
                let text = ink(DIM, Words("other branches", "其他分支"));
                self.row(to, *size, &margins, text, self.hidden(span.clone()));
            }
        }
    }
}

/// What stands before a branch's own row, and before the rows under it.
fn forks(margin: &str, is_last: bool) -> [String; 2] {
    if is_last { ["└─ ", "   "] } else { ["├─ ", "│  "] }.map(|fork| [margin, fork].concat())
}

/// The subtrees from visit number `first` on, which have `total` states.
pub fn tree(
    trace: &Trace,
    (first, total): (usize, u64),
    aim: Aim,
    width: usize,
    label: Wording,
) -> Lines {
    let (visits, span) = (&trace.visits, first..trace.visits.len());
    let found = span.clone().filter(|&index| visits[index].found.is_some());
    let featured =
        if aim == Aim::Best { found.rev().take(4).collect() } else { found.take(1).collect() };
    let width = width.saturating_sub(grouped(total).len().max(6) + 2);
    let is_deep = visits[first..].iter().any(|visit| 3 * visit.depth + LEAST_ROOM > width + 3);
    let is_large = total > MOST_ROWS as u64 || is_deep;
    let mut tree = Tree { trace, aim, label, width, is_large, featured, open: Vec::new() };
    let draw = |tree: &Tree| {
        let mut outline = Outline::default();
        tree.branches(&mut outline, span.clone(), total, "");
        outline
    };
    // Subtrees are opened while there is room: those that lead to something, then the highest.
    let (mut outline, mut tried) = (draw(&tree), Vec::new());
    loop {
        let untried = outline.closed.iter().filter(|span| !tried.contains(&span.start));
        let urgency = |span: &&Span| {
            let rank = tree.featured.iter().position(|index| span.contains(index));
            (rank.unwrap_or(usize::MAX), visits[span.start].depth)
        };
        let Some(root) = untried.min_by_key(urgency).map(|span| span.start) else { break };
        tried.push(root);
        tree.open.push(root);
        match draw(&tree) {
            larger if larger.rows.len() <= MOST_ROWS || !is_large => outline = larger,
            _ => drop(tree.open.pop()),
        }
    }
    let headings = [Words("states", "状态数"), Words("in the subtree of", "子树的根")];
    steps(headings, outline.rows, usize::MAX)
}
