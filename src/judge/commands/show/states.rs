//! The drawing of any search: a tree for a recursion, and a list by levels for a loop.

use crate::marks::{Trace, Visit};
use crate::paint::{ACCENT, BOLD, DIM, Lines, clipped, ink, plain, prose, steps};
use crate::text::{Words, grouped, tr};
use itertools::Itertools;
use std::iter::successors;

const MOST_ROWS: usize = 32;
/// The columns that the lines of the tree leave to a state, its note and its count.
const LEAST_ROOM: usize = 40;
/// The columns that the count of a subtree may take.
const COUNT_WIDTH: usize = 13;

const STATES: Words = Words("states", "状态数");

impl Trace {
    /// The states, and how often each cut jumped out. `state` is the expression that was recorded.
    pub fn drawn(&self, state: &str, width: usize) -> Lines {
        let is_tree = self.visits.iter().any(|visit| visit.depth > 0);
        let mut lines = match self.total {
            0 => prose(Words("The answer needed no search.", "不用搜索，答案就已确定。"), width),
            _ if is_tree => self.tree(state, width),
            _ => self.levels(state, width),
        };
        let made = self.cuts.iter().filter(|cut| cut.count > 0);
        let rows = made.map(|cut| [&cut.name, &grouped(cut.count), &cut.reason].map(plain));
        let rows = rows.collect_vec();
        if !rows.is_empty() {
            let headings = [Words("cut", "剪枝"), Words("times", "次数"), Words("reason", "理由")];
            lines.push(String::new());
            lines.extend(steps(headings, rows, width));
        }
        lines
    }

    /// The visits that get a row: the way to the last answer, and then those nearest the root.
    fn top(&self, deepest: usize) -> Vec<&Visit> {
        let answer = self.visits.iter().rposition(|visit| visit.has_found);
        let way = successors(answer, |&index| self.visits[index].parent).collect_vec();
        let shallow = self.visits.iter().positions(|visit| visit.depth <= deepest);
        let urgency = |index: &usize| (!way.contains(index), self.visits[*index].depth, *index);
        let chosen = shallow.k_smallest_by_key(MOST_ROWS, urgency);
        chosen.sorted().map(|index| &self.visits[index]).collect()
    }

    fn tree(&self, state: &str, width: usize) -> Lines {
        let top = self.top(width.saturating_sub(LEAST_ROOM) / 2);
        let row = |(place, visit): (usize, &&Visit)| {
            let later = &top[place + 1..];
            let fork = |depth: usize| {
                let next = later.iter().find(|other| other.depth <= depth);
                match (depth == visit.depth, next.is_some_and(|next| next.depth == depth)) {
                    (true, true) => "├ ",
                    (true, false) => "└ ",
                    (false, true) => "│ ",
                    (false, false) => "  ",
                }
            };
            let below = later.iter().take_while(|other| other.depth > visit.depth);
            let drawn: u64 = below.filter(|it| it.depth == visit.depth + 1).map(|it| it.size).sum();
            let cuts = self.cuts.iter().filter(|cut| visit.cuts.contains(&cut.mark));
            let cuts = cuts.map(|cut| format!("  × {}", cut.name)).join("");
            let room = width.saturating_sub(COUNT_WIDTH + 2 * visit.depth + cuts.len() + 4);
            let parts = [
                ink(DIM, (1..=visit.depth).map(fork).join("")),
                clipped(&plain(&visit.state), room.max(LEAST_ROOM / 2)),
                ink(DIM, if 1 + drawn < visit.size { " …" } else { "" }),
                ink(BOLD, if visit.has_found { " ★" } else { "" }),
                ink(ACCENT, cuts),
            ];
            [grouped(visit.size), parts.concat()]
        };
        let caption = tr!(
            "A row is a state, {state}, with the number of states in its subtree. Each step down \
             is one choice. … stands for what is not drawn, × for a cut, and ★ for an answer or \
             a new best one.",
            "每行是一个状态 {state}，左边是它的子树中的状态数。每向下一层就是做一次选择。\
             … 表示没有画出的部分，× 表示剪枝，★ 表示找到了答案或更优解。"
        );
        let rows = top.iter().enumerate().map(row).collect();
        let headings = [STATES, Words("in the subtree of", "子树的根")];
        [steps(headings, rows, width), prose(caption, width)].concat()
    }

    fn levels(&self, state: &str, width: usize) -> Lines {
        let (mut rows, mut before) = (Vec::new(), 0);
        for (count, first) in self.runs.iter().take(MOST_ROWS) {
            // Of a long search's later levels, only the first state is recorded.
            let recorded = self.visits.iter().skip(before).take(*count as usize);
            let others = recorded.skip(1).take(width).map(|visit| format!(" {}", visit.state));
            let mut states = first.clone() + &others.collect::<String>();
            before += *count as usize;
            states += if *count > 1 && before > self.visits.len() { " …" } else { "" };
            rows.push([
                grouped(*count),
                clipped(&plain(states), width.saturating_sub(COUNT_WIDTH)),
            ]);
        }
        if let left @ 1.. = self.total - before as u64 {
            rows.push([grouped(left), ink(DIM, Words("more", "其余的状态"))]);
        }
        let caption = tr!(
            "A state is {state}. A row goes on while the first value stays the same, so where that \
             is a distance, a row is one level of the search.",
            "状态是 {state}。第一个值相同的连续状态排成一行，所以当它是距离时，一行就是搜索的一层。"
        );
        let headings = [STATES, Words("taken up in turn", "依次访问的状态")];
        [steps(headings, rows, width), prose(caption, width)].concat()
    }
}
