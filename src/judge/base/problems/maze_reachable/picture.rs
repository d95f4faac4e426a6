//! The maze, with the regions of the two cells and a route if they share one.

use super::*;

pub const SEARCH: Search = Search::Grid(
    open,
    Words("█ is blocked. It starts at A, and looks for B.", "█ 不能通行。搜索从 A 出发，寻找 B。"),
);

fn open(sheet: &mut Sheet) -> Option<Table<bool>> {
    let read = if matches!(sheet.peek_answer(), "Yes" | "No") { read_corners } else { read };
    Some(read(&mut sheet.input)?.0.map(|&mark| mark == '.'))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let (maze, [a, b]) = if matches!(answer, "Yes" | "No") {
        sheet.read(read_corners)?
    } else {
        sheet.skip_count()?;
        sheet.read(read)?
    };
    let maze = small(maze)?;
    let route = route_on(&mut sheet.budget, &maze, [a, b], SIDES, |mark| mark == '.')?;
    confirm(answer.eq_ignore_ascii_case(if route.is_some() { "yes" } else { "no" }))?;

    let regions = maze.regions(SIDES, |a, b| maze.cells[a] == maze.cells[b]);
    let (near_a, near_b) = (Cell::new(BLUE, 'a'), Cell::new(GREEN, 'b'));
    let ground = |cell: usize| match regions[cell] {
        _ if maze.cells[cell] == '#' => Cell::wall(),
        region if region == regions[a] => near_a.clone(),
        region if region == regions[b] => near_b.clone(),
        _ => Cell::empty(),
    };
    let mut cells = (0..regions.len()).map(ground).collect_vec();
    draw_arrows(&mut cells, &maze, route.as_deref().unwrap_or(&[]));
    let end = |name| Cell::marked(RED, name).or_short(name);
    (cells[b], cells[a]) = (end('B'), end('A'));
    let mut grid = Grid::new(maze.columns, cells).with(Border::Rulers);
    for (cell, name, near) in [(a, 'A', near_a), (b, 'B', near_b)] {
        let place = format!("row {}, column {}", cell / maze.columns, cell % maze.columns);
        grid = match maze.cells[cell] {
            '#' => grid.key(end(name), format!("{place}: blocked")),
            _ if name == 'B' && route.is_some() => grid.key(end(name), place),
            _ => grid.key(end(name), place).key(near, format!("reached from {name}")),
        };
    }
    let grid = grid.key(Cell::empty(), "open, but cut off").key(Cell::wall(), "blocked");
    let caption = match route {
        Some(_) if a == b => "A and B are the same open cell.",
        Some(_) => "The arrows lead from A to B.",
        None if maze.cells[a] == '#' || maze.cells[b] == '#' => {
            "No route starts or ends on a blocked cell."
        }
        None => "A's region and B's share no side, and no step is diagonal.",
    };
    picture(answer, grid.drawn(sheet.width), caption)
}
