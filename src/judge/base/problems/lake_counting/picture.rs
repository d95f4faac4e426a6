//! The field, with a letter for each pond.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let field = sheet.read(|input| read(input, ANY)).and_then(small)?;
    let (regions, ponds) = ponds(&field);
    confirm(ponds.len() == answer)?;
    let water = |pond: usize| Cell::new(tint(pond), letter(pond));
    let cells = regions.iter().map(|first| ponds.binary_search(first).map_or(Cell::empty(), water));
    let caption = Words(
        "Water that touches by a side or by a corner is one pond. Each has its own letter, from A \
         to Z and round again, and · is dry land.",
        "有公共边或公共顶点的水格属于同一个池塘。每个池塘用一个字母表示，Z 之后再从 A 开始；· 是旱地。",
    );
    let headline = amount(answer, Words("pond", "个池塘"));
    picture(headline, grid(field.columns, cells, sheet.width), caption)
}
