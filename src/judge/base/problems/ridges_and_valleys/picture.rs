//! The heights, beside a map of the ridges and valleys.

use super::*;

pub const SEARCH: Search = Search::Map(
    visits,
    Words(
        "One region of equal heights is finished before the next is begun.",
        "填完一个等高的连通块，才开始下一个。",
    ),
);

const HEIGHTS: Words = Words("heights", "高度");

fn visits(sheet: &mut Sheet, numbering: &Numbering) -> Option<Lines> {
    let map = small(read(&mut sheet.input, 1)?).ok()?;
    let heights = Grid::new(map.columns, map.map(|height| Cell::new(PLAIN, height)).cells);
    let heights = Some(titled(HEIGHTS, heights.drawn(sheet.width)));
    let order = numbering.grids(map.map(|_| true))?;
    let heights = heights.filter(|lines| widest(lines) <= sheet.width);
    Some(strip(heights.into_iter().chain([order]), sheet.width))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = numbers_of(sheet.whole_answer())?;
    let map = small(sheet.read(|input| read(input, 1))?)?;
    let (n, (regions, [ridges, valleys])) = (map.rows, survey(&map));
    confirm(answer == [ridges.len(), valleys.len()])?;
    let ridge = |index: usize| Cell::new(RED, format!("▲{}", index + 1)).or_short('▲');
    let valley = |index: usize| Cell::new(BLUE, format!("▼{}", index + 1)).or_short('▼');
    let both = Cell::new(GOLD, "▲▼").or_short('◆');
    let kinds = regions.iter().map(|first| {
        match (ridges.binary_search(first), valleys.binary_search(first)) {
            (Ok(_), Ok(_)) => (GOLD, both.clone()),
            (Ok(index), _) => (RED, ridge(index)),
            (_, Ok(index)) => (BLUE, valley(index)),
            _ => (PLAIN, Cell::empty()),
        }
    });
    let (styles, kinds): (Vec<_>, Vec<_>) = kinds.unzip();
    let heights =
        styles.into_iter().zip(&map.cells).map(|(style, height)| Cell::new(style, height));
    let heights = titled(HEIGHTS, Grid::new(n, heights).drawn(sheet.width));
    let grid = Grid::new(n, kinds)
        .key(both, Words("flat, so both at once", "高度全部相同，既是山峰又是山谷"))
        .key(ridge(0), Words("a ridge: nothing beside it is higher", "山峰：周围没有更高的"))
        .key(valley(0), Words("a valley: nothing beside it is lower", "山谷：周围没有更低的"))
        .key(Cell::empty(), Words("neither", "都不是"));
    // Heights of many digits may not fit where their regions do.
    let heights = Some(heights).filter(|heights| widest(heights) <= sheet.width);
    let beside = sheet.width.saturating_sub(heights.as_ref().map_or(0, |lines| widest(lines) + 2));
    let room = if beside >= 40.max(4 * n + 2) { beside } else { sheet.width };
    let ridges = amount(answer[0], Words("ridge", "个山峰"));
    let headline =
        tr!("{ridges} and {}", "{ridges}，{}", amount(answer[1], Words("valley", "个山谷")));
    let regions = titled(Words("regions", "连通块"), grid.drawn(room));
    let caption = Words(
        "Equal heights that touch by a side or by a corner are one region.",
        "高度相同、有公共边或公共顶点的格子属于同一个连通块。",
    );
    picture(headline, strip(heights.into_iter().chain([regions]), sheet.width), caption)
}
