//! The shelf after each move, with the books as tall as their numbers.

use super::*;
use std::ops::Range;

pub const SEARCH: Search = Search::Limits(
    |state, _| {
        let (left, h, books) = (state.first()?, state.get(1)?, state.get(2..)?.iter().join(" "));
        Some(tr!("{books}, h={h}, {left} left", "{books}，h={h}，剩 {left} 步"))
    },
    Words(
        "A state has the shelf, the estimate h, and the moves that are left.",
        "每个状态列出书的顺序、估价 h 和剩余的步数。",
    ),
);

const MOST_MOVES: usize = 4;

/// A shelf is two rows tall, and a row has eight heights.
const TOPS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

fn drawn(books: &[u8], moved: Range<usize>, width: usize) -> Lines {
    let n = books.len();
    let pitch = if 3 * n + 2 <= width { 3 } else { 2 };
    let row = |book: &dyn Fn(usize) -> String| {
        let style = |i: usize| if moved.contains(&i) { ACCENT } else { PLAIN };
        (0..n).map(|i| ink(style(i), format!("{:>pitch$}", book(i)))).sum::<Text>()
    };
    let spines = |floor: usize| {
        let height = |i: usize| (usize::from(books[i]) * 16).div_ceil(n);
        row(&|i| TOPS[height(i).saturating_sub(floor).min(8)].to_string().repeat(pitch - 1))
    };
    let brace = match moved.len() {
        0 => String::new(),
        books => format!("╰{}╯", "─".repeat((books * pitch).saturating_sub(3))),
    };
    let numbers = row(&|i| books[i].to_string()) + "  ";
    vec![spines(8), spines(0), numbers, Text::blank(moved.start * pitch + 1) + ink(ACCENT, brace)]
}

/// Where the shorter of the two runs that changed places now stands.
fn moved(before: &Shelf, after: &Shelf) -> Option<Range<usize>> {
    let (from, to) = (0..before.len()).filter(|&i| before[i] != after[i]).minmax().into_option()?;
    let middle = after.iter().position(|&book| book == before[from])?;
    [from..middle, middle..to + 1].into_iter().min_by_key(Range::len)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    sheet.skip_count()?;
    let books = sheet.read(read)?;
    let n = books.len();
    let ends = [shelf_of(books), shelf_of(1..=n)];
    let search =
        |budget: &mut Budget| budget.shortest_route(ends, MOST_MOVES, |&shelf, _| moves(shelf, n));
    let mut shelves = vec![titled(AT_START, drawn(&ends[0][..n], 0..0, sheet.width))];
    if answer == "5 or more" {
        sheet.budget.finds_nothing(search)?;
        let caption = Words("No four moves sort this shelf.", "四次操作之内无法排好这些书。");
        return picture(answer, strip(shelves, sheet.width), caption);
    }
    let route = search(&mut sheet.budget)?.ok_or(Untrue)?;
    confirm(route.len() - 1 == number_of(answer)?)?;
    for ((before, after), number) in route.iter().tuple_windows().zip(1..) {
        let run = moved(before, after).ok_or(Untrue)?;
        let title = tr!("move {number}", "第 {number} 次操作");
        shelves.push(titled(title, drawn(&after[..n], run, sheet.width)));
    }
    let caption = match route.len() {
        1 => Words("The shelf is sorted already.", "书已经排好了。"),
        _ => Words(
            "A move lifts out a run of books, and ╰─╯ marks where it was put back.",
            "每次操作取出连续的一段书，╰─╯ 标出它放回的位置。",
        ),
    };
    picture(amount(route.len() - 1, Words("move", "次操作")), strip(shelves, sheet.width), caption)
}
