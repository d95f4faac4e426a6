//! The drawings of a search's run. A few serve all the problems.

use super::map::Numbering;
use super::tables::{Count, IN_TURN, chart, cuts, levels, listing};
use super::trace::{Label, Trace, Wording, numbers_in};
use super::tree::{Aim, MOST_ROWS, tree};
use super::{Budget, NO_HEADING, Sheet, Words, amount, tr};
use crate::paint::*;
use crate::problems::common::Scan;
use itertools::Itertools;
use std::time::Duration;

/// What a problem's `// Visit` comment records, and so how its search is drawn. The words tell how
/// to read a state.
#[derive(Clone, Copy)]
pub enum Search {
    /// A row and a column, after a distance if there is one. The function draws the map.
    Map(fn(&mut Sheet, &Numbering) -> Option<Lines>, Words),
    /// The level of a BFS, then the state.
    Levels(Label, Words),
    /// f, then g, then the state.
    Estimated(Label, Words),
    /// The step, whether the side is the start's, and the string.
    BothEnds,
    /// The state, in a recursion.
    Tree(Aim, Label, Words),
    /// The number of items that are left, the sum so far, and the items.
    Halves,
    /// The moves that are left, then the state.
    Limits(Label, Words),
    /// As `Limits`, where the label needs the parent's numbers after the state's to tell the move.
    Moves(Label, Words),
}

/// Blocks of lines, and the sentences of their caption.
type Drawing = (Vec<Lines>, Vec<Words>);

const MOST_BARS: usize = 24;

impl Search {
    /// With no `search`, or where the states are not as it expects, it shows them as `{:?}` does.
    pub fn draw(
        search: Option<Search>,
        mut trace: Trace,
        [input, answer]: [&str; 2],
        width: usize,
    ) -> Lines {
        if let Some(Search::Moves(..)) = search {
            trace.append_parents();
        }
        let trace = &trace;
        let worded = |label: Label| {
            move |state: &str| {
                label(&numbers_in(state), &mut Scan::lenient(input)).unwrap_or(state.into())
            }
        };
        let sheet = || Sheet::new(input, answer, width, Budget::new(Duration::ZERO));
        let drawn = search.filter(|_| trace.total > 0).and_then(|search| match search {
            Search::Map(map, note) => on_map(trace, width, &|it| map(&mut sheet(), it), note),
            Search::Levels(label, note) => Some(by_level(trace, width, &worded(label), note)),
            Search::Estimated(label, note) => Some(by_f(trace, width, &worded(label), note)),
            Search::BothEnds => both_ends(trace, width),
            Search::Tree(aim, label, note) => {
                Some((whole_tree(trace, aim, width, &worded(label)), vec![TREE, note]))
            }
            Search::Halves => halves(trace, width),
            Search::Limits(label, note) | Search::Moves(label, note) => {
                limits(trace, answer, width, &worded(label), note)
            }
        });
        let (mut blocks, caption) = drawn.unwrap_or_else(|| as_they_are(trace, width));
        blocks.push(cuts(trace, width));
        blocks.retain(|block| !block.is_empty());
        let caption = caption.iter().join(Words(" ", "").get());
        [blocks.join(&Text::default()), prose(&caption, width)].concat()
    }
}

fn as_they_are(trace: &Trace, width: usize) -> Drawing {
    if trace.total == 0 {
        let caption =
            Words("The answer was clear before the search began.", "搜索开始之前，答案就已确定。");
        return (Vec::new(), vec![caption]);
    }
    if trace.visits.iter().any(|visit| visit.depth > 0) {
        return (whole_tree(trace, Aim::Unknown, width, &str::to_owned), vec![TREE]);
    }
    let (list, bars) = (listing(trace, width, &str::to_owned), levels(trace, &str::to_owned));
    let values: Option<Vec<i64>> = bars.iter().map(|bar| bar.name.parse().ok()).collect();
    let are_levels =
        |all: Vec<i64>| all.is_sorted() && (2..trace.total).contains(&(all.len() as u64));
    if values.is_some_and(are_levels) {
        let caption = Words(
            "A state's first value never falls, so the bars count the states by it.",
            "状态的第一个值从不减小，所以条形图按它统计状态数。",
        );
        let bars = chart([Words("first value", "第一个值"), IN_TURN], bars, MOST_BARS, width);
        return (vec![list, bars], vec![caption]);
    }
    let caption = Words(
        "To count the levels of a BFS, put the distance first: `// Visit: (steps, row, column)`.",
        "要按层统计 BFS 的状态，请把距离写在最前面：`// Visit: (steps, row, column)`。",
    );
    (vec![list], vec![caption])
}

fn on_map(
    trace: &Trace,
    width: usize,
    draw: &dyn Fn(&Numbering) -> Option<Lines>,
    note: Words,
) -> Option<Drawing> {
    [false, true].into_iter().find_map(|is_narrow| {
        let numbering = Numbering { trace, is_narrow, width };
        let lines = draw(&numbering).filter(|lines| widest(lines) <= width)?;
        let caption = numbering.caption(lines.iter().any(|line| line.to_string().contains('·')));
        Some((vec![lines], [caption, vec![note]].concat()))
    })
}

/// A bar for each level, and under them the last state that was at the goal.
fn by_level(trace: &Trace, width: usize, label: Wording, note: Words) -> Drawing {
    let mut lines = chart([Words("level", "层"), IN_TURN], levels(trace, label), MOST_BARS, width);
    let goal = trace.visits.iter().rfind(|visit| visit.found.is_some()).filter(|it| it.size > 0);
    if let Some(state) = goal.filter(|_| trace.is_whole()).map(|visit| label(&visit.state)) {
        let arrival = tr!("★ at the goal: {state}", "★ 到达目标：{state}");
        lines.extend(ink(BOLD, arrival).wrapped(width));
    }
    let caption = Words(
        "A level's states are that many moves from the start. The search stops at the goal, so \
         the last level may be unfinished.",
        "第几层的状态，离起点就是几步。到达目标即停止，所以最后一层可能没有访问完。",
    );
    (vec![lines], vec![caption, note])
}

fn by_f(trace: &Trace, width: usize, label: Wording, note: Words) -> Drawing {
    let digits = levels(trace, label).iter().map(|bar| bar.name.len()).max().unwrap_or(0);
    let with_sum = |state: &str| match numbers_in(state)[..] {
        [f, g, ..] if f >= g => {
            format!("f={f:<digits$}  g={g:<digits$}  h={:<digits$}  {}", f - g, label(state))
        }
        _ => state.into(),
    };
    let mut blocks = vec![listing(trace, width, &with_sum)];
    if trace.total > MOST_ROWS as u64 {
        blocks.push(chart([Words("f", "f"), IN_TURN], levels(trace, label), 12, width));
    }
    let caption = Words(
        "f = g + h is the way so far plus the estimate of the rest. The least f goes first.",
        "f = g + h，即已走的代价加上对剩余代价的估价。f 最小的状态先出堆。",
    );
    (blocks, vec![caption, note])
}

fn both_ends(trace: &Trace, width: usize) -> Option<Drawing> {
    let string = |state: &str| {
        let quoted = state.split_once('"').map_or(state, |it| it.1);
        quoted.strip_suffix("\")").unwrap_or(quoted).to_owned()
    };
    let (mut bars, mut depths) = (levels(trace, &string), [0, 0]);
    for (bar, (_, first)) in bars.iter_mut().zip(&trace.runs) {
        let side = usize::from(first.split(", ").nth(1)? == "false");
        let (depth, end) = (depths[side], [Words("start", "起点"), Words("goal", "终点")][side]);
        bar.name = tr!("{depth} from the {end}", "距{end} {depth} 步");
        depths[side] += 1;
    }
    let mut lines = chart([Words("steps", "层"), IN_TURN], bars, MOST_BARS, width);
    if let Some(both) = trace.visits.iter().find_map(|visit| visit.found.as_deref()).map(string) {
        let [start, goal] = depths;
        let meeting = tr!(
            "★ the sides meet at {both}: {start} from the start and {goal} from the goal",
            "★ 两侧在 {both} 相遇：距起点 {start} 步，距终点 {goal} 步"
        );
        lines.extend(ink(BOLD, meeting).wrapped(width));
    }
    let caption = Words(
        "A row is one level of one side: its strings are that many steps from that end. The \
         smaller side goes next, until a new string is one that the other has seen.",
        "每行是某一侧的一层。每次扩展较小的一侧，直到新得到的字符串在另一侧出现过。",
    );
    Some((vec![lines], vec![caption]))
}

const TREE: Words = Words(
    "Each step down the tree is one choice, in the order of the search; … hides a subtree.",
    "树按搜索顺序画出，每向下一层就是做一次选择，… 表示子树没有展开。",
);

fn whole_tree(trace: &Trace, aim: Aim, width: usize, label: Wording) -> Vec<Lines> {
    let mut blocks = vec![tree(trace, (0, trace.total), aim, width, label)];
    // The depths tell where the states are only if the tree is bushy, and mostly not drawn.
    let depths = trace.visits.iter().map(|visit| visit.depth).counts();
    if trace.is_whole() && depths.values().any(|&count| count > 4 * MOST_ROWS) {
        let bar = |(depth, count): (usize, usize)| Count {
            name: depth.to_string(),
            states: count as u64,
            note: String::new(),
        };
        let bars = depths.into_iter().sorted().map(bar).collect();
        blocks.push(chart([Words("depth", "深度"), NO_HEADING], bars, 10, width));
    }
    blocks
}

fn halves(trace: &Trace, width: usize) -> Option<Drawing> {
    let (mut bars, mut items) = (Vec::new(), 0);
    let names = [tr!("left half", "前一半"), tr!("right half", "后一半")];
    let gifts = |count| amount(count, Words("item", "件礼物"));
    for (half, name) in trace.visits.iter().filter(|it| it.depth == 0 && it.size > 0).zip(names) {
        let [count, _, ref weights @ ..] = numbers_in(&half.state)[..] else { return None };
        let listed = if count <= 8 { format!("  {weights:?}") } else { String::new() };
        bars.push(Count { name, states: half.size, note: gifts(count) + &listed });
        items += count;
    }
    if bars.len() == 2 && items < 56 {
        let (name, all) = (tr!("unsplit", "不折半"), gifts(items));
        let note = tr!("{all}, at the most", "{all}，这是上界");
        bars.push(Count { name, states: (2 << items) - 1, note });
    }
    let found = trace.visits.iter().filter_map(|visit| visit.found.as_deref().map(numbers_in));
    let row = |(load, sum): (usize, usize)| {
        let note = ink(BOLD, Words("☆ new best", "☆ 更优解"));
        [plain(sum), plain(load - sum), plain(load), note]
    };
    let pairs = found.filter_map(|numbers| numbers.into_iter().collect_tuple());
    let mut rows = pairs.tail(6).map(row).collect_vec();
    if let Some([.., note]) = rows.last_mut().filter(|_| !trace.is_stopped) {
        *note = ink(BOLD, Words("★ answer", "★ 答案"));
    }
    let headings = [
        Words("right sum", "后一半的和"),
        Words("left sum", "前一半的和"),
        Words("load", "总重"),
        NO_HEADING,
    ];
    let caption = Words(
        "Each half takes or leaves its own items. The unsplit tree, of taking or leaving them all, \
         is not run. A binary search pairs each right sum with the largest left sum that fits, and \
         the table has the last pairs that were a new best.",
        "两半各自枚举礼物取或不取。不折半的搜索树并没有运行，只作对比。对后一半的每个和，二分查找出\
         前一半中装得下的最大和；表中是最后几次更新最优解的配对。",
    );
    let pairs = steps(headings, rows, width);
    Some((vec![chart([NO_HEADING; 2], bars, MOST_BARS, width), pairs], vec![caption]))
}

fn limits(
    trace: &Trace,
    answer: &str,
    width: usize,
    label: Wording,
    note: Words,
) -> Option<Drawing> {
    let roots = trace.visits.iter().positions(|it| it.depth == 0 && it.size > 0).collect_vec();
    let (last, answer) = (*roots.last()?, answer.lines().next().unwrap_or(""));
    let bar = |&root: &usize| {
        let (visit, cuts) = (&trace.visits[root], trace.cuts_at(&trace.visits[root]));
        let note = match root == last {
            false if visit.size == 1 && !cuts.is_empty() => {
                tr!("cut at the root: {cuts}", "根结点即被剪去：{cuts}")
            }
            false => tr!("nothing found", "没有找到"),
            true if trace.is_stopped => tr!("stopped", "被中止"),
            true if trace.has_found() => tr!("★ answer: {answer}", "★ 答案：{answer}"),
            true => tr!("nothing found; answer: {answer}", "没有找到，答案：{answer}"),
        };
        let name = numbers_in(&visit.state).first()?.to_string();
        Some(Count { name, states: visit.size, note })
    };
    let bars = roots.iter().map(bar).collect::<Option<_>>()?;
    let bars = chart([Words("limit", "深度限制"), NO_HEADING], bars, usize::MAX, width);
    let top = tree(trace, (last, trace.visits[last].size), Aim::WithinLimit, width, label);
    let caption = Words(
        "Each limit starts the search afresh. One that finds nothing proves that there is no \
         answer so short. The tree is the last limit's.",
        "每个深度限制都从头搜索；没有找到，就证明不存在这么短的解。画出的是最后一轮的搜索树。",
    );
    Some((vec![bars, top], vec![caption, TREE, note]))
}
