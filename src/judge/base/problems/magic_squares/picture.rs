//! The board after each move.

use super::*;

/// The places of the clockwise notation, row by row.
const PLACES: [usize; 8] = [0, 1, 2, 3, 7, 6, 5, 4];

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let mut answer = tokens(sheet.whole_answer());
    let (length, letters) = (answer.next().ok_or(Untrue)?, answer.next().unwrap_or(""));
    let target = sheet.read(read)?;
    let drawn = |tiles: Board| {
        grid(4, PLACES.map(|place| Cell::new(tint(tiles[place]), tiles[place])), usize::MAX)
    };
    let mut tiles = START;
    let mut boards = vec![(plain(AT_START), drawn(tiles))];
    for (letter, number) in letters.chars().zip(1..) {
        tiles = moves(tiles)["ABC".find(letter).ok_or(Untrue)?];
        boards.push((format!("{number}. {letter}"), drawn(tiles)));
    }
    confirm(target == tiles && number_of(length)? == letters.len())?;
    let caption = Words(
        "A brings the bottom row to the top, B brings the right column to the left, and C turns \
         the middle four clockwise. The last board, read clockwise, is the target.",
        "A 把下一行换到上面，B 把最右一列移到最左，C 把中间四格顺时针旋转。最后一块魔板顺时针读出来就是目标。",
    );
    picture(moves_spelt(letters), strip(boards, sheet.width), caption)
}
