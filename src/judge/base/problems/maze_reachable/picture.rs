//! The maze, with a route between the two cells, or else all that the first can reach.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let (maze, [a, b]) = if matches!(answer, "Yes" | "No") {
        sheet.read(read_corners)?
    } else {
        sheet.skip_count()?;
        sheet.read(read)?
    };
    let maze = small(maze)?;
    let is_open = |cell: &usize| maze.cells[*cell] == '.';
    let moves = |cell: usize| maze.neighbours(cell, SIDES).filter(is_open);
    let route = sheet.budget.shortest_route([a, b], usize::MAX, |&cell, _| moves(cell))?;
    let route = route.filter(|route| route.iter().all(is_open));
    confirm(answer.eq_ignore_ascii_case(if route.is_some() { "yes" } else { "no" }))?;
    let mut cells = maze_cells(&maze, '#', route.as_deref().unwrap_or(&[]));
    let caption = match route {
        Some(_) if a == b => Words("A and B are the same open cell.", "A 和 B 是同一格空地。"),
        Some(_) => Words("The arrows lead from A to B.", "沿箭头可以从 A 走到 B。"),
        None if !is_open(&a) => Words("A is itself blocked.", "A 本身不能通行。"),
        None if !is_open(&b) => Words("B is itself blocked.", "B 本身不能通行。"),
        None => {
            ball(a, usize::MAX, moves).keys().for_each(|&cell| cells[cell] = Cell::new(BLUE, 'a'));
            Words("Only the cells with an a can be reached from A.", "从 A 只能走到标有 a 的格子。")
        }
    };
    (cells[b], cells[a]) = (Cell::new(RED, 'B'), Cell::new(RED, 'A'));
    let caption = tr!("█ is blocked. {caption}", "█ 不能通行。{caption}");
    picture(answer, grid(maze.columns, cells, sheet.width), caption)
}
