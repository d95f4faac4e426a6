//! The farmer's moves, each with his place on the number line.

use super::*;

pub const SEARCH: Search = Search::Levels(
    |state, _| Some(state.get(1)?.to_string()),
    Words("A state is the farmer's place.", "状态是农夫的位置。"),
);

/// A longer run of the same move takes one row.
const LONGEST_RUN: usize = 4;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    if sheet.first_line.len() % 2 == 1 {
        sheet.skip_count()?;
    }
    let [farmer, cow] = sheet.read(|input| read(input, 0))?;
    let end = farmer.max(2 * cow);
    let route = sheet.budget.shortest_route([farmer, cow], answer, |&x, way| {
        let leap = match way {
            Way::Forward => Some(2 * x),
            Way::Back => x.is_multiple_of(2).then_some(x / 2),
        };
        [leap, x.checked_sub(1), Some(x + 1)].into_iter().flatten().filter(|&next| next <= end)
    })?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;

    let farthest = route.iter().fold(1, |farthest, &x| x.max(farthest));
    let columns = sheet.width.saturating_sub(27).clamp(4, 44).min(2 * farthest);
    let line = |x: usize| {
        let mark = |column: usize| match column {
            _ if column == x * columns / farthest => ink(ACCENT, '●'),
            _ if column == cow * columns / farthest => plain('│'),
            _ => ink(DIM, '·'),
        };
        (0..=columns).map(mark).sum::<Text>()
    };
    let name = |i: usize| match route[i].checked_sub(route[i - 1]) {
        None => "-1",
        Some(1) => "+1",
        Some(_) => "×2",
    };
    let row =
        |label: String, name: String, x: usize| [plain(label), plain(name), plain(x), line(x)];
    let mut rows = vec![row(String::new(), AT_START.to_string(), farmer)];
    for run in Vec::from_iter(1..route.len()).chunk_by(|&a, &b| name(a) == name(b)) {
        let (first, last) = (run[0], run[run.len() - 1]);
        if run.len() > LONGEST_RUN && name(first) != "×2" {
            let each = tr!("{} each", "每步 {}", name(first));
            rows.push(row(format!("{first}-{last}"), each, route[last]));
        } else {
            rows.extend(run.iter().map(|&i| row(i.to_string(), name(i).into(), route[i])));
        }
    }
    let moves = amount(answer, Words("move", "步"));
    let headline = tr!("{moves} from {farmer} to {cow}", "{moves}，从 {farmer} 到 {cow}");
    let headings = [Words("move", "步数"), NO_HEADING, Words("at", "位置"), NO_HEADING];
    let caption = Words(
        "● is the farmer on the number line, and │ is where the cow stands.",
        "● 是农夫在数轴上的位置，│ 是牛的位置。",
    );
    picture(headline, steps(headings, rows, sheet.width), caption)
}
