//! The maze, with the route that the solution printed.

use super::*;

pub fn draw(case: &mut Case) -> Drawn {
    // Each format spells a cell in its own way.
    let spelling = case.peek_answer();
    let answer = case.whole_answer().replace(['(', ',', ')'], " ");
    let (rows, columns) = match spelling {
        "(0, 0)" => (5, 5),
        "(0,0)" => (case.number()?, case.number()?),
        _ => case.number().map(|n| (n, n))?,
    };
    let maze = case.marks(rows, columns)?;
    let places = numbers_of(&answer)?.into_iter().tuples().collect_vec();
    confirm(places.iter().all(|&(row, column)| row < rows && column < columns))?;
    let route = places.iter().map(|(row, column)| row * columns + column).collect_vec();
    let exit = rows * columns - 1;
    let best = route_on(&mut case.budget, &maze, [0, exit], SIDES, |mark| mark == '0')?;
    confirm(best.is_some_and(|best| best.len() == route.len()))?;
    confirm(route[0] == 0 && route[route.len() - 1] == exit)?;
    let is_step = |from, to| maze.cells[to] == '0' && maze.neighbours(from, SIDES).contains(&to);
    confirm(route.iter().tuple_windows().all(|(&from, &to)| is_step(from, to)))?;

    let ground = |&mark: &char| if mark == '0' { Cell::empty() } else { Cell::wall() };
    let mut cells = maze.cells.iter().map(ground).collect_vec();
    draw_arrows(&mut cells, &maze, &route);
    cells[exit] = Cell::new(GREEN, '●');
    let grid = Grid::new(columns, cells)
        .with(Border::Rulers)
        .key(Cell::new(GOLD, '→'), "the route")
        .key(Cell::new(GREEN, '●'), "its end")
        .key(Cell::wall(), "a wall")
        .key(Cell::empty(), "open");
    picture(
        format!("a route of {}", counted(route.len(), "cell")),
        grid.drawn(case.width),
        "No route from the top left to the bottom right is shorter.",
    )
}
