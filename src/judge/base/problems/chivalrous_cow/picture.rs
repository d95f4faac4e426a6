//! The map, with the cow's landings numbered.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let map = sheet.read(read).and_then(small)?;
    let (cow, hay) = map.only('K').zip(map.only('H')).ok_or(Untrue)?;
    let route = sheet.budget.shortest_route([cow, hay], answer, |&cell, _| {
        map.neighbours(cell, KNIGHT).filter(|&next| map.cells[next] != '*')
    })?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let mut cells = maze_cells(&map, '*', &[]);
    for (jump, &cell) in route.iter().enumerate() {
        cells[cell] = Cell::new(GOLD, jump % 10);
    }
    (cells[cow], cells[hay]) = (Cell::new(BLUE, 'K'), Cell::new(GREEN, 'H'));
    let caption = Words(
        "The cow jumps from K to the hay, H, as a knight does, and never onto an obstacle, █. The \
         digits count her jumps, with 0 after 9.",
        "牛像马一样走“日”字，从 K 跳到干草 H，不能落在障碍 █ 上。数字是第几次跳跃，只写个位。",
    );
    picture(amount(answer, Words("jump", "次跳跃")), grid(map.columns, cells, sheet.width), caption)
}
