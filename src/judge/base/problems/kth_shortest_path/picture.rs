//! The edges, and the walks in order of length as far as the K-th.

use super::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

pub const SEARCH: Search = Search::Estimated(
    |state, input| {
        // Only Library Checker has five numbers on a line, and counts vertices from 0.
        let first = usize::from(input.first_line().len() != 5);
        Some(tr!("vertex {}", "结点 {}", state.get(2)? + first))
    },
    Words(
        "A state is a walk of length g, named by the vertex where it ends. Walks arrive at the \
         goal shortest first.",
        "状态是一条长为 g 的路径，用它末端的结点表示。路径按从短到长的顺序到达终点。",
    ),
);

const MOST_EDGES: usize = 100_000;
const MOST_EDGES_LISTED: usize = 40;
/// How many of the first walks are listed, and how many of the last.
const LISTED: usize = 4;
/// The most edges that are drawn of the last walk, and of each one before it.
const MOST_HOPS: usize = 200;
const EXCERPT: usize = 6;

/// From, to and length.
type Edge = [usize; 3];

/// The walks that A* has met, as a tree: the last edge of each, and the walk before that edge.
struct Walks {
    tree: Vec<Option<(Edge, usize)>>,
    /// Those that end at the goal, shortest first, with their lengths.
    arrivals: Vec<(usize, usize)>,
}

impl Walks {
    /// The first `k` walks, the empty one included, of those no longer than `longest`.
    fn find(
        budget: &mut Budget,
        edges: &[Edge],
        [start, goal, k]: [usize; 3],
        longest: usize,
    ) -> Result<Walks, Undrawn> {
        let count = edges.iter().fold(start.max(goal), |n, edge| n.max(edge[0]).max(edge[1])) + 1;
        let [out, into] = [0, 1].map(|end| edges.iter().into_group_map_by(|edge| edge[end]));
        let back = |to: usize| into.get(&to).into_iter().flatten().map(|edge| (edge[0], edge[2]));
        let left = dijkstra(count, goal, back);
        let mut walks = Walks { tree: vec![None], arrivals: Vec::new() };
        let mut visits = vec![0; count];
        // Of equally good walks the longest is nearest to the goal, and the oldest has few edges.
        let mut heap = BinaryHeap::from([(Reverse(0), 0, Reverse(0), start)]);
        while walks.arrivals.len() < k
            && let Some((_, length, Reverse(walk), end)) = heap.pop()
        {
            visits[end] += 1;
            if end == goal {
                walks.arrivals.push((length, walk));
            }
            for &&edge in out.get(&end).into_iter().flatten().filter(|_| visits[end] <= k) {
                budget.step()?;
                let least = left[edge[1]].map(|left| length + edge[2] + left);
                if let Some(least) = least.filter(|&least| least <= longest) {
                    let longer = Reverse(walks.tree.len());
                    heap.push((Reverse(least), length + edge[2], longer, edge[1]));
                    walks.tree.push(Some((edge, walk)));
                }
            }
            if walks.tree.len() > MOST_STATES {
                return Err(NotFound);
            }
        }
        Ok(walks)
    }

    fn edges(&self, walk: usize) -> Vec<Edge> {
        let back = successors(self.tree[walk], |&(_, before)| self.tree[before]);
        back.map(|(edge, _)| edge).collect_vec().into_iter().rev().collect()
    }
}

fn hop(&[_, to, length]: &Edge) -> Text {
    plain(' ') + (ink(DIM, format!("─{length}→ ")) + ink(BOLD, to)).glued()
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = tokens(sheet.whole_answer()).collect_vec();
    let wants_all = matches!(sheet.first_line[..], [_, m, _, _, _] if m != "0");
    let (Graph { mut edges, start, goal, .. }, k) = sheet
        .read(|input| if wants_all { read_library_checker(input) } else { read(input, ANY) })?;
    let m = edges.len();
    if m > MOST_EDGES {
        return Err(TooLarge);
    }
    // The vertices get back the numbers that the input gave them.
    let first = usize::from(!wants_all);
    edges.iter_mut().flat_map(|edge| &mut edge[..2]).for_each(|vertex| *vertex += first);
    let (start, goal) = (start + first, goal + first);
    let skipped = usize::from(start == goal && !wants_all);
    let longest = answer.last().and_then(|last| last.parse().ok()).unwrap_or(usize::MAX);
    let walks = Walks::find(&mut sheet.budget, &edges, [start, goal, k + skipped], longest)?;
    let found = &walks.arrivals[skipped..];
    let length = |i: usize| found.get(i).map_or("-1".into(), |walk| walk.0.to_string());
    confirm((if wants_all { 0 } else { k - 1 }..k).map(length).eq(answer.iter().copied()))?;

    let mut rows = Vec::new();
    for (&(length, walk), rank) in found.iter().zip(1..) {
        if rank > LISTED && rank + LISTED <= found.len() {
            rows.extend((rank == LISTED + 1).then(|| [plain(""), plain(""), ink(DIM, '⋮')]));
            continue;
        }
        let hops = walks.edges(walk);
        confirm(hops.iter().map(|edge| edge[2]).sum::<usize>() == length)?;
        let shown = hops.len().min(if rank == found.len() { MOST_HOPS } else { EXCERPT });
        let mut route = ink(BOLD, start) + hops[..shown].iter().map(hop).sum::<Text>();
        if shown < hops.len() {
            let more = tr!("… {} more", "… 还有 {} 条边", hops.len() - shown);
            route = route + " " + ink(DIM, more).glued();
        }
        let style = if rank == k { GOLD } else { PLAIN };
        rows.push([ink(style, rank), ink(style, length), route]);
    }
    let listed = match m {
        0 => plain(Words("none", "无")),
        1..=MOST_EDGES_LISTED => {
            edges.iter().map(|edge| (ink(BOLD, edge[0]) + hop(edge)).glued() + "   ").sum()
        }
        _ => plain(tr!("{m}, too many to list", "共 {m} 条，不再列出")),
    };
    let mut body = steps([""; 2], vec![[ink(DIM, Words("edges", "边")), listed]], sheet.width);
    if !rows.is_empty() {
        let headings = [Words("walk", "名次"), Words("length", "长度"), NO_HEADING];
        body.extend(steps(headings, rows, sheet.width));
    }
    let ends = tr!("from {start} to {goal}", "从 {start} 到 {goal} ");
    let headline = match found.len() {
        0 => tr!("-1, as no walk leads {ends}", "-1，{ends}没有路径"),
        fewer if fewer < k => tr!(
            "-1 for walk {k} {ends}, as walk {fewer} is the last",
            "-1，{ends}只有 {fewer} 条路径，不足 {k} 条"
        ),
        _ => tr!(
            "{longest}, the length of walk {k} {ends}",
            "{longest}，即{ends}的第 {k} 短路的长度"
        ),
    };
    let caption = Words(
        "─5→ is an edge of length 5. Walks go shortest first, and may repeat edges.",
        "─5→ 是一条长为 5 的边。路径从短到长排列，可以重复经过同一条边。",
    );
    let twins = Words(" Twin edges make different walks.", "经过不同的重边算不同的路径。");
    let twins = twins.when(!edges.iter().all_unique());
    let empty = Words(" The empty walk does not count.", "不含边的路径不算。").when(skipped == 1);
    picture(headline, body, format!("{caption}{twins}{empty}"))
}
