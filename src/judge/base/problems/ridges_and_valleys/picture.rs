//! The heights, beside a map of the ridges and valleys.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = numbers_of(sheet.whole_answer())?;
    let map = sheet.read(|input| read(input, 1)).and_then(small)?;
    let (regions, [ridges, valleys]) = survey(&map);
    confirm(answer == [ridges.len(), valleys.len()])?;
    let kind = |first: &usize| match (ridges.binary_search(first), valleys.binary_search(first)) {
        (Ok(_), Ok(_)) => Cell::new(GOLD, "▲▼"),
        (Ok(index), _) => Cell::new(RED, format!("▲{}", index + 1)),
        (_, Ok(index)) => Cell::new(BLUE, format!("▼{}", index + 1)),
        _ => Cell::empty(),
    };
    let heights = grid(map.rows, map.map(|height| Cell::new(PLAIN, height)).cells, sheet.width);
    // Heights of many digits may not fit where their regions do.
    let heights = (widest(&heights) <= sheet.width).then_some((Words("heights", "高度"), heights));
    let kinds = (Words("regions", "连通块"), grid(map.rows, regions.iter().map(kind), sheet.width));
    let ridges = amount(answer[0], Words("ridge", "个山峰"));
    let valleys = amount(answer[1], Words("valley", "个山谷"));
    let caption = Words(
        "Equal heights that touch by a side or by a corner are one region. Nothing is higher \
         beside a ridge, ▲, and nothing is lower beside a valley, ▼.",
        "高度相同、有公共边或公共顶点的格子属于同一个连通块。▲ 是山峰，周围没有更高的；▼ 是山谷，周围没有更低的。",
    );
    let body = strip(heights.into_iter().chain([kinds]), sheet.width);
    picture(tr!("{ridges} and {valleys}", "{ridges}，{valleys}"), body, caption)
}
