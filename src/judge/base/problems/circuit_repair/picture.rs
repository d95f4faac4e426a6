//! The board as given, beside the wire that the fewest turns make.

use super::*;

pub const SEARCH: Search = Search::Map(
    visits,
    Words(
        "The numbers stand on the corners, between the wires as given. The distance is in turns. \
         No diagonal leads to a corner whose row + column is odd.",
        "数字标在格点上，格点之间是旋转前的导线。距离是旋转的次数。行号与列号之和为奇数的格点永远走不到。",
    ),
);

fn visits(sheet: &mut Sheet, numbering: &Numbering) -> Option<Lines> {
    let tiles = small(read(&mut sheet.input)?).ok()?;
    let [rows, columns] = tiles.size();
    let boards = numbering.of(&Table::new(rows + 1, columns + 1, || true))?;
    let wired = |(title, corners): (Words, Vec<Cell>)| {
        // The corners need the room, so they are the squares of this lattice.
        let grid = Grid::lattice(rows + 1, columns + 1, |row, column| {
            let is_inside = (2..=2 * rows).contains(&row) && (2..=2 * columns).contains(&column);
            match (row % 2, column % 2) {
                (1, 1) => corners[row / 2 * (columns + 1) + column / 2].clone(),
                (0, 0) if is_inside => {
                    let tile = tiles.cells[(row / 2 - 1) * columns + column / 2 - 1];
                    Cell::new(DIM, if tile == '/' { '╱' } else { '╲' })
                }
                _ => Cell::new(PLAIN, ' '),
            }
        });
        titled(title, grid.with(Border::None).drawn(sheet.width))
    };
    Some(strip(boards.into_iter().map(wired), sheet.width))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let is_tiles = |word: &&str| word.starts_with(['/', '\\']);
    if sheet.first_line.len() != 2 && !sheet.first_line.get(2).is_some_and(is_tiles) {
        sheet.skip_count()?;
    }
    let tiles = small(sheet.read(read)?)?;
    let [rows, columns] = tiles.size();
    let points = Table::new(rows + 1, columns + 1, || 0);
    let exit = points.cells.len() - 1;
    let tile_between = |a: usize, b: usize| {
        a.min(b) / (columns + 1) * columns + (a % (columns + 1)).min(b % (columns + 1))
    };
    let diagonals = |&point: &usize| {
        points.neighbours(point, &[(-1, -1), (-1, 1), (1, -1), (1, 1)]).collect_vec()
    };
    let turns = |a: usize, b: usize| {
        let wire = if a.abs_diff(b) == columns + 2 { '\\' } else { '/' };
        usize::from(tiles.cells[tile_between(a, b)] != wire)
    };
    let wires = |a: usize| diagonals(&a).into_iter().map(move |b| (b, turns(a, b)));
    let left = dijkstra(exit + 1, exit, wires);
    // Of the wires that waste no turn, this is one with the fewest tiles.
    let wire = sheet.budget.shortest_route([0, exit], usize::MAX, |&a, way| {
        let is_best = |a: usize, b: usize| left[a] == left[b].map(|left| left + turns(a, b));
        let leads_on = |&b: &usize| match way {
            Way::Forward => is_best(a, b),
            Way::Back => is_best(b, a),
        };
        diagonals(&a).into_iter().filter(leads_on).collect_vec()
    })?;
    let wire = wire.unwrap_or_default();
    let mut is_turned = vec![None; rows * columns];
    for (&a, &b) in wire.iter().tuple_windows() {
        is_turned[tile_between(a, b)] = Some(turns(a, b) == 1);
    }
    let turned = is_turned.iter().filter(|&&is_turned| is_turned == Some(true)).count();
    confirm(if wire.is_empty() { answer == "NO SOLUTION" } else { answer == turned.to_string() })?;

    let glyph = |is_falling: bool| if is_falling { '╲' } else { '╱' };
    let marked = |glyph: char| Cell::marked(RED, glyph).or_short('*');
    let lattice = |live: &[usize], tile: &dyn Fn(bool, Option<bool>) -> Cell| {
        Grid::lattice(rows, columns, |row, column| match (row % 2, column % 2) {
            (0, 0) if live.contains(&(row / 2 * (columns + 1) + column / 2)) => {
                Cell::new(BOLD, '●')
            }
            (0, 0) => Cell::empty(),
            (1, 1) => {
                let at = row / 2 * columns + column / 2;
                tile(tiles.cells[at] == '\\', is_turned[at])
            }
            _ => Cell::new(PLAIN, ' '),
        })
    };
    let given = lattice(&[0, exit], &|is_falling, is_turned| match is_turned {
        Some(true) => marked(glyph(is_falling)),
        _ => Cell::new(PLAIN, glyph(is_falling)),
    });
    if wire.is_empty() {
        let caption = Words(
            "No turns can join the two ●. A diagonal keeps row + column even, and at the \
             far corner it is odd.",
            "无论怎样旋转都连不通两个 ●：沿对角线走，行号与列号之和始终是偶数，而右下角是奇数。",
        );
        return picture(answer, given.drawn(sheet.width), caption);
    }
    let repaired = lattice(&wire, &|is_falling, is_turned| match is_turned {
        Some(true) => marked(glyph(!is_falling)),
        Some(false) => Cell::new(GREEN, glyph(is_falling)),
        None => Cell::new(PLAIN, ' '),
    });
    let repaired = repaired.key(marked('╲'), Words("a turned tile", "旋转过的元件"));
    let boards = [
        (Words("as given", "原来的电路"), given),
        (Words("the wire, once repaired", "修好后的通路"), repaired),
    ];
    let headline = amount(turned, Words("turn", "次旋转"));
    let body =
        strip(boards.map(|(title, grid)| titled(title, grid.drawn(sheet.width))), sheet.width);
    let caption = Words(
        "Current runs along the diagonals, from the top left to the bottom right.",
        "电流沿对角线，从左上角流到右下角。",
    );
    picture(headline, body, caption)
}
