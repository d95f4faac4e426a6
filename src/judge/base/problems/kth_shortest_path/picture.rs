//! The walks in order of length, as far as the K-th.

use super::*;

/// How many of the last walks are listed.
const LISTED: usize = 8;

/// A walk's length, and each of its edges: from, to and length.
type Walk = (usize, Vec<[usize; 3]>);

/// The first `k` walks by A*, the empty one included.
fn walks(budget: &mut Budget, graph: &Graph, k: usize) -> Result<Vec<Walk>, Undrawn> {
    let [out, into] = [0, 1].map(|end| graph.edges.iter().into_group_map_by(|edge| edge[end]));
    let back = |to: usize| into.get(&to).into_iter().flatten().map(|edge| (edge[0], edge[2]));
    let left = dijkstra(graph.n, graph.goal, back);
    let (mut walks, mut visits, mut kept) = (Vec::new(), vec![0; graph.n], 0);
    // Of equally good walks, the longest is nearest to the goal.
    let mut heap = BinaryHeap::from([(Reverse(0), 0, graph.start, Vec::new())]);
    while let Some((_, length, end, edges)) = heap.pop().filter(|_| walks.len() < k) {
        visits[end] += 1;
        for &&edge in out.get(&end).into_iter().flatten().filter(|_| visits[end] <= k) {
            budget.step()?;
            kept += edges.len() + 1;
            if kept > MOST_STATES {
                return Err(NotFound);
            }
            let (length, longer) = (length + edge[2], [&edges[..], &[edge]].concat());
            heap.extend(
                left[edge[1]].map(|left| (Reverse(length + left), length, edge[1], longer)),
            );
        }
        walks.extend((end == graph.goal).then_some((length, edges)));
    }
    Ok(walks)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = tokens(sheet.whole_answer()).collect_vec();
    // Library Checker asks for all K lengths, counts the empty walk, and numbers vertices from 0.
    let wants_all = matches!(sheet.first_line[..], [_, m, _, _, _] if m != "0");
    let (graph, k) = sheet
        .read(|input| if wants_all { read_library_checker(input) } else { read(input, ANY) })?;
    let first = usize::from(!wants_all);
    let (start, goal) = (graph.start + first, graph.goal + first);
    let skipped = usize::from(start == goal && !wants_all);
    let walks = walks(&mut sheet.budget, &graph, k + skipped)?.split_off(skipped);
    let length = |i: usize| walks.get(i).map_or("-1".into(), |walk| walk.0.to_string());
    confirm((if wants_all { 0 } else { k - 1 }..k).map(length).eq(answer))?;
    let rows = walks.iter().zip(1..).tail(LISTED).map(|((length, edges), rank)| {
        let hops = edges.iter().map(|edge| glued(&format!("─{}→ {}", edge[2], edge[1] + first)));
        [plain(rank), plain(length), [plain(start)].into_iter().chain(hops).join(" ")]
    });
    let (last, count) = (length(k - 1), walks.len());
    let headline = match count < k {
        true => tr!(
            "-1 for walk {k}, as the graph has {} from {start} to {goal}",
            "-1，从 {start} 到 {goal} 只有 {}，不足 {k} 条",
            amount(count, Words("walk", "条路径"))
        ),
        false => tr!(
            "{last}, the length of walk {k} from {start} to {goal}",
            "{last}，即从 {start} 到 {goal} 的第 {k} 短路的长度"
        ),
    };
    let headings = [Words("walk", "名次"), Words("length", "长度"), NO_HEADING];
    let caption = tr!(
        "─5→ is an edge of length 5. Walks go shortest first, and may repeat edges. Twin edges \
         make different walks.{}",
        "─5→ 是一条长为 5 的边。路径从短到长排列，可以重复经过同一条边。经过不同的重边算不同的路径。{}",
        Words(" The empty walk does not count.", "不含边的路径不算。").when(skipped == 1)
    );
    picture(headline, steps(headings, rows.collect(), sheet.width), caption)
}
