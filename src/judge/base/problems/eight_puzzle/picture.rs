//! The board after each move.

use super::*;

fn drawn(tiles: Board, before: Board) -> Lines {
    let cell = |place: usize| match char::from(tiles[place]) {
        'x' => Cell::empty(),
        tile if tiles[place] != before[place] => Cell::marked(GOLD, tile),
        tile => Cell::new(PLAIN, tile),
    };
    grid(3, (0..9).map(cell), usize::MAX)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let is_luogu = sheet.input.peek().is_some_and(|word| word.len() == 9 && word.contains('0'));
    let goal = if is_luogu { RING } else { SOLVED };
    let mut tiles = sheet.read(|input| read(input, 1, 9, "xX0"))?;
    if answer == "unsolvable" {
        let pairs = tiles.iter().filter(|&&tile| tile != b'x').array_combinations();
        let swapped = pairs.filter(|[a, b]| a > b).count();
        confirm(swapped % 2 == 1)?;
        let caption = tr!(
            "Read row by row, the board has {} of tiles out of order. Every move keeps that \
             number odd, and in the goal it is 0.",
            "逐行读出数字，初始状态有 {}。无论怎样移动，逆序对数始终是奇数，而目标状态是 0。",
            amount(swapped, Words("pair", "个逆序对"))
        );
        return picture(answer, drawn(tiles, tiles), caption);
    }
    let best = sheet.budget.shortest_route([tiles, goal], 31, |&it, _| moves(it).map(|m| m.1))?;
    let best = best.ok_or(Untrue)?;
    let letter = |(&a, &b)| moves(a).find(|&(_, next)| next == b).map(|found| found.0);
    // Some judges ask only for the number of moves.
    let letters: String = match number_of(answer) == Ok(best.len() - 1) {
        true => best.iter().tuple_windows().filter_map(letter).collect(),
        false => answer.into(),
    };
    let mut boards = vec![(plain(AT_START), drawn(tiles, tiles))];
    for (letter, number) in letters.chars().zip(1..) {
        let next = slide(tiles, letter).ok_or(Untrue)?;
        boards.push((format!("{number}. {letter}"), drawn(next, tiles)));
        tiles = next;
    }
    confirm(tiles == goal && boards.len() == best.len())?;
    let caption = Words(
        "The gap · goes u(p), d(own), l(eft) or r(ight). [ ] is the tile that slid.",
        "空格 · 向上（u）、下（d）、左（l）、右（r）移动。[ ] 是刚滑动的数字。",
    );
    picture(moves_spelt(&letters), strip(boards, sheet.width), caption)
}
