//! The board after each move.

use super::*;

pub const SEARCH: Search = Search::Estimated(
    |state, _| {
        Some(state.get(2..)?.chunks(3).map(|row| row.iter().join("").replace('0', "x")).join("/"))
    },
    Words("A board is written row by row, with x for the gap.", "棋盘逐行写出，x 是空格。"),
);

fn drawn(tiles: Board, before: Board, goal: Board) -> Lines {
    let cell = |place: usize| match char::from(tiles[place]) {
        'x' => Cell::empty(),
        tile if tiles[place] != before[place] => Cell::marked(GOLD, tile),
        tile => Cell::new(if tiles[place] == goal[place] { GREEN } else { PLAIN }, tile),
    };
    board(3, (0..9).map(cell))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let is_luogu = sheet.input.peek().is_some_and(|word| word.len() == 9 && word.contains('0'));
    let goal = if is_luogu { RING } else { SOLVED };
    let start = sheet.read(|input| read(input, 1, 9, "xX0"))?;
    if answer == "unsolvable" {
        let tiles = start.iter().filter(|&&tile| tile != b'x');
        let swapped = tiles.array_combinations().filter(|[a, b]| a > b).count();
        confirm(swapped % 2 == 1)?;
        let boards = [(AT_START, start), (Words("goal", "目标"), goal)];
        let boards = boards.map(|(title, tiles)| titled(title, drawn(tiles, tiles, goal)));
        let caption = tr!(
            "Read row by row, the start has {} of tiles out of order. Every move keeps that \
             number odd, and in the goal it is 0.",
            "逐行读出数字，初始状态有 {}。无论怎样移动，逆序对数始终是奇数，而目标状态是 0。",
            amount(swapped, Words("pair", "个逆序对"))
        );
        return picture(answer, strip(boards, sheet.width), caption);
    }
    let best =
        sheet.budget.shortest_route([start, goal], 31, |&tiles, _| moves(tiles).map(|m| m.1))?;
    let best = best.ok_or(Untrue)?;
    let letters: String = match number_of(answer) {
        Ok(length) => {
            confirm(best.len() - 1 == length)?;
            let letter = |(&a, &b)| moves(a).find(|&(_, next)| next == b).map(|found| found.0);
            best.iter().tuple_windows().filter_map(letter).collect()
        }
        Err(_) => answer.into(),
    };
    let (mut tiles, mut boards) = (start, vec![titled(AT_START, drawn(start, start, goal))]);
    for (letter, number) in letters.chars().zip(1..) {
        let next = slide(tiles, letter).ok_or(Untrue)?;
        boards.push(titled(format!("{number}. {letter}"), drawn(next, tiles, goal)));
        tiles = next;
    }
    confirm(tiles == goal && boards.len() == best.len())?;
    if letters.is_empty() {
        let caption = Words("The board is solved already.", "初始状态就是目标状态。");
        return picture(Words("no moves", "不用移动"), strip(boards, sheet.width), caption);
    }
    let headline =
        tr!("{}, {letters}", "{}，{letters}", amount(letters.len(), Words("move", "步")));
    let caption = Words(
        "The gap · goes u(p), d(own), l(eft) or r(ight). [ ] is the tile that slid.",
        "空格 · 向上（u）、下（d）、左（l）、右（r）移动。[ ] 是刚滑动的数字。",
    );
    picture(headline, strip(boards, sheet.width), caption)
}
