//! The maze, with the regions of the two cells and a route if they share one.

use super::*;

pub const SEARCH: Search = Search::Map(
    visits,
    Words(
        "█ is blocked. The search starts at A, which is 1, and its goal is B.",
        "█ 不能通行。1 就是起点 A，目标是 B。",
    ),
);

fn visits(sheet: &mut Sheet, numbering: &Numbering) -> Option<Lines> {
    let read = if matches!(sheet.peek_answer(), "Yes" | "No") { read_corners } else { read };
    numbering.grids(read(&mut sheet.input)?.0.map(|&mark| mark == '.'))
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
        let place =
            tr!("row {}, column {}", "第 {} 行第 {} 列", cell / maze.columns, cell % maze.columns);
        grid = match maze.cells[cell] {
            '#' => grid.key(end(name), tr!("{place}: blocked", "{place}：不能通行")),
            _ if name == 'B' && route.is_some() => grid.key(end(name), place),
            _ => {
                grid.key(end(name), place).key(near, tr!("reached from {name}", "从 {name} 能走到"))
            }
        };
    }
    let grid = grid
        .key(Cell::empty(), Words("open, but cut off", "空地，但走不到"))
        .key(Cell::wall(), Words("blocked", "不能通行"));
    let caption = match route {
        Some(_) if a == b => Words("A and B are the same open cell.", "A 和 B 是同一格空地。"),
        Some(_) => Words("The arrows lead from A to B.", "沿箭头可以从 A 走到 B。"),
        None if maze.cells[a] == '#' || maze.cells[b] == '#' => {
            Words("No route starts or ends on a blocked cell.", "起点或终点不能通行，就没有路线。")
        }
        None => Words(
            "A's region and B's share no side, and no step is diagonal.",
            "A 和 B 所在的连通块没有公共边，而且不能斜着走。",
        ),
    };
    picture(answer, grid.drawn(sheet.width), caption)
}
