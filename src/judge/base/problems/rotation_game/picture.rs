//! The board after each move.

use super::*;

pub const SEARCH: Search = Search::Limits(
    |state, _| {
        // The 24 values of the board stand between the estimate and the route.
        let letters = state.get(26..)?.iter().flat_map(|&way| ('A'..='H').nth(way)).join("");
        let (left, h) = (state[0], state[1]);
        let route = if letters.is_empty() { AT_START.to_string() } else { letters };
        Some(tr!("{route}, h={h}, {left} left", "{route}，h={h}，剩 {left} 步"))
    },
    Words(
        "A state has the moves so far, the estimate h, which counts the centre's misplaced \
         cells, and the moves that are left.",
        "每个状态列出已做的操作、估价 h（中央还需改变的格数）和剩余的步数。",
    ),
);

/// For moves A to H: which of `LINES` moves, and how.
const MOVES: [(usize, Words); 8] = [
    (0, Words("left column ↑", "左列 ↑")),
    (1, Words("right column ↑", "右列 ↑")),
    (2, Words("top row →", "上行 →")),
    (3, Words("bottom row →", "下行 →")),
    (1, Words("right column ↓", "右列 ↓")),
    (0, Words("left column ↓", "左列 ↓")),
    (3, Words("bottom row ←", "下行 ←")),
    (2, Words("top row ←", "上行 ←")),
];

fn drawn(values: [Placement; 3], marked: &[usize]) -> Lines {
    let mut cells = 0..;
    let places = (0..7).cartesian_product(0..7).map(|place| {
        let on_a_line = matches!(place, (2 | 4, _) | (_, 2 | 4));
        let Some(cell) = on_a_line.then(|| cells.next()).flatten() else {
            return Cell::new(PLAIN, ' ');
        };
        let value = values.iter().take_while(|&cells| cells >> cell & 1 == 0).count();
        match marked.contains(&cell) {
            true => Cell::marked(tint(value).bold(), value + 1),
            false => Cell::new(tint(value), value + 1),
        }
    });
    board(7, places)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let (route, value) = sheet.answer(2).lines().collect_tuple().ok_or(Untrue)?;
    let mut values = sheet.read(read)?;
    let letters = route.trim().trim_start_matches("No moves needed");
    let mut boards =
        Vec::from_iter((!letters.is_empty()).then(|| titled(AT_START, drawn(values, &[]))));
    for (letter, number) in letters.chars().zip(1..) {
        let way = "ABCDEFGH".find(letter).ok_or(Untrue)?;
        let (line, words) = MOVES[way];
        values = values.map(|cells| moves(cells)[way]);
        let title = tr!("{number}. {letter}: {words}", "{number}. {letter}：{words}");
        boards.push(titled(title, drawn(values, &LINES[line])));
    }
    let value = number_of(value)?;
    let gathered = values.get(value.wrapping_sub(1)).ok_or(Untrue)?;
    confirm(CENTRE.iter().all(|cell| gathered >> cell & 1 == 1))?;
    boards
        .push(titled(tr!("the centre is all {value}", "中央全是 {value}"), drawn(values, &CENTRE)));
    let caption = match letters {
        "" => {
            Words("The eight cells round the hole are equal already.", "中央的八个格子已经相同。")
        }
        _ => Words(
            "A move shifts the line in [ ] by one place, and its end cell wraps round.",
            "每次操作把 [ ] 标出的一行或一列移动一格，移出去的数补到另一端。",
        ),
    };
    let headline = tr!("{}, with {value} in the centre", "{}，中央是 {value}", route.trim());
    picture(headline, strip(boards, sheet.width), caption)
}
