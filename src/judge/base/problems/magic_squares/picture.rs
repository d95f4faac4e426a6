//! The board after each move.

use super::*;

pub const SEARCH: Search = Search::Levels(
    |state, _| {
        let (top, bottom) = (state.get(1..5)?.iter(), state.get(5..)?.iter().rev());
        Some(format!("{}/{}", top.format(""), bottom.format("")))
    },
    Words(
        "A board is written as its top row, then its bottom row.",
        "魔板先写上一行，再写下一行。",
    ),
);

/// The places of the clockwise notation, row by row.
const PLACES: [usize; 8] = [0, 1, 2, 3, 7, 6, 5, 4];

/// Where moves A, B and C put the tiles that they carry.
const CARRIED: [&[usize]; 3] = [&[0, 1, 2, 3], &[0, 7], &[1, 2, 5, 6]];

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let mut answer = tokens(sheet.whole_answer());
    let (length, letters) = (answer.next().ok_or(Untrue)?, answer.next().unwrap_or(""));
    let target = sheet.read(read)?;
    let drawn = |tiles: [usize; 8], carried: &[usize]| {
        let cell = |place: usize| match carried.contains(&place) {
            true => Cell::marked(GOLD, tiles[place]),
            false => Cell::new(PLAIN, tiles[place]),
        };
        board(4, PLACES.map(cell))
    };
    let mut tiles = START;
    let mut boards = vec![titled(AT_START, drawn(tiles, &[]))];
    for (letter, number) in letters.chars().zip(1..) {
        let way = "ABC".find(letter).ok_or(Untrue)?;
        tiles = moves(tiles)[way];
        boards.push(titled(format!("{number}. {letter}"), drawn(tiles, CARRIED[way])));
    }
    confirm(target == tiles && number_of(length)? == letters.len())?;
    if letters.is_empty() {
        let caption = Words("The start is the target already.", "初始状态就是目标状态。");
        return picture(Words("0 moves", "0 步"), strip(boards, sheet.width), caption);
    }
    let headline =
        tr!("{}, {letters}", "{}，{letters}", amount(letters.len(), Words("move", "步")));
    let caption = tr!(
        "A brings the bottom row to the top, B brings the right column to the left, and C \
             turns the middle four clockwise; [ ] marks those tiles. The last board is the \
             target, {} read clockwise.",
        "A 把下一行换到上面，B 把最右一列移到最左，C 把中间四格顺时针旋转；[ ] 标出这些格子。最后一块魔板就是目标，顺时针读作 {}。",
        target.iter().join(" ")
    );
    picture(headline, strip(boards, sheet.width), caption)
}
