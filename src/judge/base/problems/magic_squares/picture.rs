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
    let mut boards = vec![titled("start", drawn(tiles, &[]))];
    for (letter, number) in letters.chars().zip(1..) {
        let way = "ABC".find(letter).ok_or(Untrue)?;
        tiles = moves(tiles)[way];
        boards.push(titled(format!("{number}. {letter}"), drawn(tiles, CARRIED[way])));
    }
    confirm(target == tiles && number_of(length)? == letters.len())?;
    if letters.is_empty() {
        return picture("0 moves", strip(boards, sheet.width), "The start is the target already.");
    }
    picture(
        format!("{}, {letters}", counted(letters.len(), "move")),
        strip(boards, sheet.width),
        format!(
            "A brings the bottom row to the top, B brings the right column to the left, and C \
             turns the middle four clockwise; [ ] marks those tiles. The last board is the \
             target, {} read clockwise.",
            target.iter().join(" ")
        ),
    )
}
