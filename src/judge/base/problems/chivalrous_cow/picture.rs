//! The map, with the cow's landings numbered.

use super::*;

pub const SEARCH: Search = Search::Map(
    |sheet, numbering| numbering.grids(read(&mut sheet.input)?.map(|&mark| mark != '*')),
    Words(
        "█ is an obstacle. The distance is in jumps from the cow.",
        "█ 是障碍。距离是从牛的位置起跳的次数。",
    ),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let map = small(sheet.read(read)?)?;
    let [cow, hay] = [map.only('K').ok_or(Untrue)?, map.only('H').ok_or(Untrue)?];
    let route = route_on(&mut sheet.budget, &map, [cow, hay], KNIGHT, |mark| mark != '*')?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let landing = |jump: usize| Cell::new(GOLD, jump).or_short('●');
    let ground = |&mark: &char| if mark == '*' { Cell::wall() } else { Cell::empty() };
    let mut cells = map.cells.iter().map(ground).collect_vec();
    for (jump, &cell) in route.iter().enumerate() {
        cells[cell] = landing(jump);
    }
    let (start, end) = (Cell::new(BLUE, 'K'), Cell::new(GREEN, 'H'));
    (cells[cow], cells[hay]) = (start.clone(), end.clone());
    let grid = Grid::new(map.columns, cells)
        .key(start, Words("the cow", "牛"))
        .key(landing(1), Words("where a jump lands", "每次跳跃的落点"))
        .key(end, tr!("the hay, after jump {answer}", "干草，第 {answer} 次跳到"))
        .key(Cell::wall(), Words("an obstacle", "障碍"));
    let caption = Words(
        "She jumps as a knight does, over an obstacle but never onto one.",
        "牛像马一样走“日”字，可以越过障碍，但不能落在障碍上。",
    );
    picture(amount(answer, Words("jump", "次跳跃")), grid.drawn(sheet.width), caption)
}
