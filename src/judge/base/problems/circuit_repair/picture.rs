//! The board as given, beside the wire that the fewest turns make.

use super::*;

/// The tiles of a wire with the fewest turns, each with whether it is turned.
fn wire(tiles: &Table<char>) -> Option<Vec<(usize, bool)>> {
    let columns = tiles.columns;
    let points = &Table::new(tiles.rows + 1, columns + 1, || 0);
    let count = points.cells.len();
    // A turn costs more than any number of tiles, so each step leads strictly nearer to the exit.
    let diagonals = |a: usize| {
        points.neighbours(a, &[(-1, -1), (-1, 1), (1, -1), (1, 1)]).map(move |b| {
            let row = a.min(b) / (columns + 1);
            let tile = row * columns + (a % (columns + 1)).min(b % (columns + 1));
            let is_turned = (a.abs_diff(b) == columns + 2) != (tiles.cells[tile] == '\\');
            (b, 1 + count * usize::from(is_turned), tile)
        })
    };
    let left = dijkstra(count, count - 1, |a| diagonals(a).map(|(b, cost, _)| (b, cost)));
    let (mut wire, mut point) = (Vec::new(), 0);
    while let rest @ 1.. = left[point]? {
        let (next, cost, tile) =
            diagonals(point).find(|&(b, cost, _)| left[b] == rest.checked_sub(cost))?;
        wire.push((tile, cost > 1));
        point = next;
    }
    Some(wire)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let is_tiles = |word: &&str| word.starts_with(['/', '\\']);
    if sheet.first_line.len() != 2 && !sheet.first_line.get(2).is_some_and(is_tiles) {
        sheet.skip_count()?;
    }
    let tiles = sheet.read(read).and_then(small)?;
    let glyph = |is_falling: bool| if is_falling { '╲' } else { '╱' };
    let given = tiles.map(|&tile| Cell::new(PLAIN, glyph(tile == '\\')));
    let given = grid(tiles.columns, given.cells, sheet.width);
    let Some(wire) = wire(&tiles) else {
        confirm(answer == "NO SOLUTION")?;
        let caption = Words(
            "No turns can join the top left to the bottom right. A diagonal keeps row + column \
             even, and at the far corner it is odd.",
            "无论怎样旋转都连不通左上角和右下角：沿对角线走，行号与列号之和始终是偶数，而右下角是奇数。",
        );
        return picture(answer, given, caption);
    };
    let turns = wire.iter().filter(|(_, is_turned)| *is_turned).count();
    confirm(number_of(answer)? == turns)?;
    let mut cells = vec![Cell::empty(); tiles.cells.len()];
    for (tile, is_turned) in wire {
        let glyph = glyph((tiles.cells[tile] == '\\') != is_turned);
        cells[tile] = if is_turned { Cell::marked(RED, glyph) } else { Cell::new(GREEN, glyph) };
    }
    let boards = [
        (Words("as given", "原来的电路"), given),
        (Words("the wire, once repaired", "修好后的通路"), grid(tiles.columns, cells, sheet.width)),
    ];
    let caption = Words(
        "Current runs along the diagonals, from the top left to the bottom right. [ ] marks a \
         turned tile.",
        "电流沿对角线，从左上角流到右下角。[ ] 是旋转过的元件。",
    );
    picture(amount(turns, Words("turn", "次旋转")), strip(boards, sheet.width), caption)
}
