//! The shelf after each move.

use super::*;

const MOST_MOVES: usize = 4;

/// The books after a move, with brackets round the shorter of the two runs that changed places.
fn drawn(before: &[u8], after: &[u8]) -> Option<String> {
    let (from, to) = (0..before.len()).filter(|&i| before[i] != after[i]).minmax().into_option()?;
    let middle = after.iter().position(|&book| book == before[from])?;
    let run = [from..middle, middle..to + 1].into_iter().min_by_key(|run| run.len())?;
    let mut books = after.iter().map(plain).collect_vec();
    books.splice(run.clone(), [pieces([after[run].iter().join(" ")])]);
    Some(books.join(" "))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    sheet.skip_count()?;
    let books = sheet.read(read)?;
    let n = books.len();
    let mut rows = vec![[plain(AT_START), books.iter().join(" ")]];
    let ends = [shelf_of(books), shelf_of(1..=n)];
    let search =
        |budget: &mut Budget| budget.shortest_route(ends, MOST_MOVES, |&shelf, _| moves(shelf, n));
    if answer == "5 or more" {
        sheet.budget.finds_nothing(search)?;
        let caption = Words("No four moves sort this shelf.", "四次操作之内无法排好这些书。");
        return picture(answer, steps([""; 2], rows, sheet.width), caption);
    }
    let route = search(&mut sheet.budget)?.ok_or(Untrue)?;
    confirm(route.len() - 1 == number_of(answer)?)?;
    for ((before, after), number) in route.iter().tuple_windows().zip(1..) {
        let shelf = drawn(&before[..n], &after[..n]).ok_or(Untrue)?;
        rows.push([tr!("move {number}", "第 {number} 次操作"), shelf]);
    }
    let caption = Words(
        "A move lifts out a run of books, and [ ] marks where it was put back.",
        "每次操作取出连续的一段书，[ ] 标出它放回的位置。",
    );
    let headline = amount(route.len() - 1, Words("move", "次操作"));
    picture(headline, steps([""; 2], rows, sheet.width), caption)
}
