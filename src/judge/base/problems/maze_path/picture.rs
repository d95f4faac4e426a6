//! The maze, with the route that the solution printed.

use super::*;

pub const SEARCH: Search = Search::Map(
    visits,
    Words(
        "█ is a wall. The search runs backwards, from the exit to the entrance.",
        "█ 是墙。搜索是反向的，从出口走向入口。",
    ),
);

fn visits(sheet: &mut Sheet, numbering: &Numbering) -> Option<Lines> {
    let style = style_of(sheet.peek_answer());
    numbering.grids(read(&mut sheet.input, style)?.map(|&mark| mark == 0))
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.whole_answer();
    let maze = small(sheet.read(|input| read(input, style_of(answer)))?)?;
    let best = route(&maze).ok_or(Untrue)?.cells.len();
    let route = walk(&maze, style_of(answer), answer).or(Err(Untrue))?;
    confirm(route.len() == best)?;

    let ground = |&mark: &usize| if mark == 0 { Cell::empty() } else { Cell::wall() };
    let mut cells = maze.cells.iter().map(ground).collect_vec();
    draw_arrows(&mut cells, &maze, &route);
    cells[maze.cells.len() - 1] = Cell::new(GREEN, '●');
    let grid = Grid::new(maze.columns, cells)
        .with(Border::Rulers)
        .key(Cell::new(GOLD, '→'), Words("the route", "路线"))
        .key(Cell::new(GREEN, '●'), Words("its end", "终点"))
        .key(Cell::wall(), Words("a wall", "墙"))
        .key(Cell::empty(), Words("open", "空地"));
    let headline =
        tr!("a route of {}", "一条经过 {}的路线", amount(route.len(), Words("cell", "格")));
    let caption = Words(
        "No route from the top left to the bottom right is shorter.",
        "从左上角到右下角，没有比它更短的路线。",
    );
    picture(headline, grid.drawn(sheet.width), caption)
}
