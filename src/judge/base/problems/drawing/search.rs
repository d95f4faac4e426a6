//! The drawings of a search's run. A few serve all the problems.

use super::trace::{Label, Trace, numbers_in};
use super::tree::tree;
use super::{Budget, Sheet, small};
use crate::paint::*;
use crate::problems::common::{Scan, Table};
use crate::text::{counted, grouped};
use itertools::Itertools;
use std::time::Duration;

/// What a problem's `// Visit` comment records, and so how its search is drawn.
#[derive(Clone, Copy)]
pub enum Search {
    /// A row and a column, after a distance if there is one. The function tells the open cells.
    Grid(fn(&mut Sheet) -> Option<Table<bool>>, &'static str),
    /// The same, on a map that the function draws round the numbered cells.
    Map(fn(&mut Sheet, &Trace) -> Option<Lines>, &'static str),
    /// The level of a BFS, then the state.
    Levels(Label),
    /// f, then the state.
    Estimated(Label),
    /// The step, whether the side is the start's, and the string.
    BothEnds,
    /// The state, in a recursion.
    Tree(Label),
    /// The number of items that are left, the sum so far, and the items.
    Halves,
    /// The moves that are left, then the state.
    Limits(Label),
}

impl Search {
    /// With no `search`, or where the states are not as it expects, they are shown as they are.
    pub fn draw(
        search: Option<Search>,
        trace: &Trace,
        [input, answer]: [&str; 2],
        width: usize,
    ) -> Lines {
        let worded = |label: Label| {
            move |state: &str| {
                label(&numbers_in(state), &mut Scan::lenient(input)).unwrap_or(state.into())
            }
        };
        let mut sheet = Sheet::new(input, answer, width, Budget::new(Duration::ZERO));
        let drawn = search.and_then(|search| match search {
            Search::Grid(open, note) => grid(small(open(&mut sheet)?).ok()?, trace, width, note),
            Search::Map(map, note) => {
                let lines = map(&mut sheet, trace).filter(|lines| widest(lines) <= width)?;
                Some((lines, format!("{IN_ORDER} {note}")))
            }
            Search::Levels(label) => {
                let caption = "A level's states are that many moves from the start.";
                Some((levels("level", trace, width, &worded(label)), caption.into()))
            }
            Search::Estimated(label) => {
                let caption =
                    "f is the way so far plus the estimate of the rest. The least goes first.";
                Some((levels("f", trace, width, &worded(label)), caption.into()))
            }
            Search::BothEnds => both_ends(trace, width),
            Search::Tree(label) => Some(whole_tree(trace, width, &worded(label))),
            Search::Halves => halves(trace, width),
            Search::Limits(label) => limits(trace, answer, width, &worded(label)),
        });
        let (body, caption) = drawn.unwrap_or_else(|| match trace.depths.len() {
            2.. => whole_tree(trace, width, &str::to_owned),
            _ => {
                let caption = "A row has the states that came in turn and open alike.";
                (levels("opening", trace, width, &str::to_owned), caption.into())
            }
        });
        [body, prose(&caption, width)].concat()
    }
}

const IN_ORDER: &str = "The search took up 1 first, then 2, and so on.";

type Drawing = (Lines, String);

/// Rows of a name, a count and a note. Where they are more than `most`, neighbours are added up.
fn counts(
    [name, note]: [&str; 2],
    rows: Vec<(String, u64, String)>,
    most: usize,
    width: usize,
) -> Lines {
    let merged = rows.chunks(rows.len().div_ceil(most).max(1)).map(|rows| {
        let ends = [&rows[0].0, &rows[rows.len() - 1].0].into_iter().dedup().join("-");
        (ends, rows.iter().map(|row| row.1).sum::<u64>(), &rows[0].2)
    });
    let largest = merged.clone().map(|row| row.1).max().unwrap_or(1).max(1);
    let columns = (width as u64 / 3).min(largest);
    let row = |(name, count, note): (String, u64, &String)| {
        let bar = "█".repeat(((count * columns + largest / 2) / largest) as usize);
        [
            plain(name),
            plain(grouped(count)),
            ink(ACCENT, if bar.is_empty() { "▏" } else { &bar }),
            plain(note),
        ]
    };
    steps([name, "states", "", note], merged.map(row).collect(), width)
}

/// Each cell with its place in the order of the visits, and with its distance if that is recorded.
pub fn numbered(open: &Table<bool>, trace: &Trace) -> Option<(Vec<Cell>, Option<Vec<Cell>>)> {
    let ground = open.map(|&is_open| if is_open { Cell::empty() } else { Cell::wall() }).cells;
    let (mut order, mut distances) = (ground.clone(), None);
    for (visit, i) in trace.visits.iter().zip(0..) {
        let [ref distance @ .., row, column] = numbers_in(&visit.state)[..] else { return None };
        let cell =
            (row < open.rows && column < open.columns).then(|| row * open.columns + column)?;
        let tenth = i * 10 / trace.visits.len();
        order[cell] = Cell::new(heat(tenth, 9), i + 1).or_short(char::from(b'0' + tenth as u8));
        if let &[distance] = distance {
            distances.get_or_insert_with(|| ground.clone())[cell] =
                Cell::new(heat(tenth, 9), distance);
        }
    }
    Some((order, distances))
}

fn grid(open: Table<bool>, trace: &Trace, width: usize, note: &str) -> Option<Drawing> {
    let (order, distances) = numbered(&open, trace)?;
    let boards =
        [("order of the visits", order)].into_iter().chain(distances.map(|it| ("distance", it)));
    let boards =
        boards.map(|(title, cells)| titled(title, Grid::new(open.columns, cells).drawn(width)));
    let lines = strip(boards.filter(|lines| widest(lines) <= width), width);
    let order = match (trace.visits.len().to_string().len() + 1) * open.columns + 2 <= width {
        true => IN_ORDER,
        false => "A digit tells in which tenth of the search a cell was taken up: 0 first, 9 last.",
    };
    let unreached = open.cells.iter().filter(|&&is_open| is_open).count() > trace.visits.len();
    let unreached = if unreached { " It never took up a ·." } else { "" };
    (!lines.is_empty()).then(|| (lines, format!("{order}{unreached} {note}")))
}

fn levels(name: &str, trace: &Trace, width: usize, label: &dyn Fn(&str) -> String) -> Lines {
    let row = |(count, first): &(u64, String)| {
        let level = first.split(',').next().unwrap_or("").trim_start_matches(['(', '[']);
        (level.to_owned(), *count, label(first))
    };
    counts([name, "the first of them"], trace.runs.iter().map(row).collect(), 24, width)
}

fn both_ends(trace: &Trace, width: usize) -> Option<Drawing> {
    let string = |state: &str| Some(state.strip_suffix(')')?.splitn(3, ", ").nth(2)?.to_owned());
    let (mut rows, mut depths) = (Vec::new(), [0, 0]);
    for (count, first) in &trace.runs {
        let side = usize::from(first.split(", ").nth(1)? == "false");
        let name = format!("{} from the {}", depths[side], ["start", "goal"][side]);
        rows.push((name, *count, string(first)?));
        depths[side] += 1;
    }
    rows.extend(string(&trace.nested).map(|both| ("they meet".into(), 1, both)));
    let caption = "A row is one level of one side: its strings are that many steps from that end. \
                   The smaller side goes next, until a new string is one that the other has seen.";
    Some((counts(["steps", "the first of them"], rows, 24, width), caption.into()))
}

fn cuts(trace: &Trace, width: usize) -> Lines {
    let cuts = trace.cuts.iter().map(|(count, cut)| [plain(grouped(*count)), plain(cut)]);
    let table = (!trace.cuts.is_empty()).then(|| steps(["cuts", "made by"], cuts.collect(), width));
    table.map_or(Vec::new(), |table| [vec![Text::default()], table].concat())
}

fn whole_tree(trace: &Trace, width: usize, label: &dyn Fn(&str) -> String) -> Drawing {
    let depths = trace
        .depths
        .iter()
        .zip(0..)
        .map(|(&count, depth)| (format!("{depth}"), count, String::new()));
    let depths = counts(["depth", ""], depths.collect(), 10, width);
    let top = tree(&trace.visits, trace.total, 20, width, label);
    let caption = "The top of the tree, in the order of the search. Each step down is one choice.";
    ([top, vec![Text::default()], depths, cuts(trace, width)].concat(), caption.into())
}

fn halves(trace: &Trace, width: usize) -> Option<Drawing> {
    let (mut rows, mut items) = (Vec::new(), 0);
    for (half, name) in
        trace.visits.iter().filter(|visit| visit.depth == 0).zip(["left half", "right half"])
    {
        let numbers = numbers_in(&half.state);
        let [count, _, ref weights @ ..] = numbers[..] else { return None };
        let listed =
            if count <= 6 { format!(": {}", weights.iter().join(" ")) } else { String::new() };
        rows.push((name.into(), half.size, counted(count, "item") + &listed));
        items += count;
    }
    let whole = (rows.len() == 2 && items < 56).then(|| (2 << items) - 1);
    rows.extend(whole.map(|whole| {
        ("unsplit".into(), whole, format!("{}, at the most", counted(items, "item")))
    }));
    let caption = "Each half takes or leaves its own items. The last row is not run: it is the \
                   whole tree of taking or leaving them all.";
    Some((counts(["", ""], rows, 24, width), caption.into()))
}

fn limits(
    trace: &Trace,
    answer: &str,
    width: usize,
    label: &dyn Fn(&str) -> String,
) -> Option<Drawing> {
    let roots = trace.visits.iter().positions(|visit| visit.depth == 0).collect_vec();
    let last = *roots.last()?;
    // A search that was stopped has printed no answer.
    let end = answer.lines().next().map_or("stopped".into(), |line| format!("answer: {line}"));
    let row = |&root: &usize| {
        let (visit, note) =
            (&trace.visits[root], if root == last { &end } else { "nothing found" });
        Some((numbers_in(&visit.state).first()?.to_string(), visit.size, note.into()))
    };
    let bars = counts(["limit", ""], roots.iter().map(row).collect::<Option<_>>()?, 24, width);
    let top = tree(&trace.visits[last..], trace.visits[last].size, 12, width, label);
    let caption = "Each limit starts the search afresh. One that finds nothing proves that there \
                   is no answer so short. The tree is the top of the last limit's.";
    Some(([bars, vec![Text::default()], top, cuts(trace, width)].concat(), caption.into()))
}
