//! The maze, with the route that the solution printed.

use super::*;
use problem_folder::checkers::maze_path::{style_of, walk};

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.whole_answer();
    let maze = sheet.read(|input| read(input, style_of(answer))).and_then(small)?;
    let best = route(&maze).ok_or(Untrue)?.cells.len();
    let is_open = maze.map(|&cell| cell == 0).cells;
    let route = walk(&is_open, maze.columns, style_of(answer), answer).or(Err(Untrue))?;
    confirm(route.len() == best)?;
    let mut cells = maze_cells(&maze, 1, &route);
    cells[maze.cells.len() - 1] = Cell::new(GREEN, '●');
    let headline = tr!("a route of {}", "一条经过 {}的路线", amount(best, Words("cell", "格")));
    let caption = Words(
        "█ is a wall. No route from the top left to ● is shorter than that of the arrows.",
        "█ 是墙。从左上角到 ●，没有比箭头所示更短的路线。",
    );
    picture(headline, grid(maze.columns, cells, sheet.width), caption)
}
