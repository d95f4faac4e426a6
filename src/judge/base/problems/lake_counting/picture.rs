//! The field, with a letter for each pond.

use super::*;

pub const SEARCH: Search = Search::Map(
    |sheet, numbering| numbering.grids(read(&mut sheet.input, ANY)?.map(|&mark| mark == 'W')),
    Words(
        "█ is dry. One pond is finished before the next is begun.",
        "█ 是旱地。填完一个池塘，才开始下一个。",
    ),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let field = small(sheet.read(|input| read(input, ANY))?)?;
    let (regions, ponds) = ponds(&field);
    confirm(ponds.len() == answer)?;
    let water = |pond: usize| Cell::new(tint(pond), letter(pond));
    let cells = regions.iter().map(|first| ponds.binary_search(first).map_or(Cell::empty(), water));
    let mut grid = Grid::new(field.columns, cells).key(Cell::empty(), Words("dry land", "旱地"));
    if answer > 5 {
        let again = Words(", and A again after Z", "，Z 之后再从 A 开始").when(answer > 26);
        let meaning = tr!("water: a letter a pond{again}", "水：每个池塘一个字母{again}");
        grid = grid.key(water(0), meaning);
    } else {
        for (pond, first) in ponds.iter().enumerate() {
            let size = regions.iter().filter(|&region| region == first).count();
            let size = amount(size, Words("cell", "格"));
            grid = grid.key(water(pond), tr!("a pond of {size}", "{size}的池塘"));
        }
    }
    let caption = Words(
        "Water that touches by a side or by a corner is one pond.",
        "有公共边或公共顶点的水格属于同一个池塘。",
    );
    picture(amount(answer, Words("pond", "个池塘")), grid.drawn(sheet.width), caption)
}
