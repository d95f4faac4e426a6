//! Oracle: Dijkstra.

mod picture;

use super::common::*;
use problem_folder::checkers::maze_path::{BARE, LOOSE, Style, TIGHT};

pub const FORMATS: &[&Kit] = &[&MAIN, &NOWCODER, &POJ];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    checker: Some(include_str!("checker.cpp")),
    heavy: &[
        ("walls", |dice| square(maze(dice, [1000; 2], 30))),
        ("open", |dice| square(maze(dice, [1000; 2], 0))),
    ],
    full_size: &[
        ("walls", |dice| square(maze(dice, [1000; 2], 30))),
        ("open", |_| square(Table::new(1000, 1000, || 0))),
        ("snake", |_| square(corridor([1000; 2], snake))),
        ("longest_route", |_| square(corridor([1000; 2], stairs))),
        ("widest_frontier", |_| square(corridor([511; 2], forks))),
    ],
    ..Kit::new(generate, |input| solve(input, BARE))
};

const NOWCODER: Kit = Kit {
    format: "any shape",
    full_size: &[
        ("two_rows", |dice| oblong(with_one_route(dice, [2, 10]))),
        ("two_columns", |dice| oblong(with_one_route(dice, [10, 2]))),
        ("walls", |dice| oblong(with_one_route(dice, [10, 10]))),
        ("snake", |_| oblong(corridor([10, 10], snake))),
    ],
    ..Kit::new(
        |dice| {
            let size = [dice.grown(2..=10), dice.grown(2..=10)];
            oblong(with_one_route(dice, size))
        },
        |input| solve(input, TIGHT),
    )
};

const POJ: Kit = Kit {
    format: "five by five",
    full_size: &[("snake", |_| corridor([5, 5], snake).spaced())],
    ..Kit::new(|dice| with_one_route(dice, [5, 5]).spaced(), |input| solve(input, LOOSE))
};

struct Route {
    cells: Vec<usize>,
    is_only_shortest: bool,
}

fn route(maze: &Table<usize>) -> Option<Route> {
    let exit = Some(maze.cells.len() - 1).filter(|&exit| maze.cells[exit] == 0)?;
    let open = |cell| maze.neighbours(cell, SIDES).filter(|&next| maze.cells[next] == 0);
    let distances = dijkstra(maze.cells.len(), exit, |cell| open(cell).map(|next| (next, 1)));
    let mut route = Route { cells: vec![0], is_only_shortest: true };
    for left in (0..distances[0]?).rev() {
        let mut nearer = open(*route.cells.last()?).filter(|&next| distances[next] == Some(left));
        route.cells.push(nearer.next()?);
        route.is_only_shortest &= nearer.next().is_none();
    }
    Some(route)
}

fn square(maze: Table<usize>) -> String {
    line([maze.rows]) + &maze.spaced()
}

fn oblong(maze: Table<usize>) -> String {
    line(maze.size()) + &maze.spaced()
}

fn corridor(size: [usize; 2], shape: Shape) -> Table<usize> {
    Table::drawn(size, [0, 1], shape).with(size[0] * size[1] - 1, 0)
}

/// Knocks walls down until there is a route, so that it often winds.
fn maze(dice: &mut Dice, size: [usize; 2], walls: usize) -> Table<usize> {
    let area = size[0] * size[1];
    let mut maze = Table::scattered(dice, size, [1, 0], walls).with(0, 0).with(area - 1, 0);
    while route(&maze).is_none() {
        for cell in dice.many(1 + area / 50, |dice| maze.any_cell(dice)) {
            maze.cells[cell] = 0;
        }
    }
    maze
}

/// Builds walls up until one route is the shortest, which leaves longer ones to mislead.
fn with_one_route(dice: &mut Dice, size: [usize; 2]) -> Table<usize> {
    let mut maze = Table::new(size[0], size[1], || 0);
    while route(&maze).is_some_and(|route| !route.is_only_shortest) {
        let cell = maze.any_cell(dice);
        let before = std::mem::replace(&mut maze.cells[cell], 1);
        if route(&maze).is_none() {
            maze.cells[cell] = before;
        }
    }
    maze
}

fn generate(dice: &mut Dice) -> String {
    let (n, walls) = (dice.grown(1..=40), dice.pick(&[0, 20, 50, 100]));
    square(maze(dice, [n, n], walls))
}

fn read(input: &mut Scan, style: Style) -> Option<Table<usize>> {
    let [rows, columns] = match style {
        TIGHT => input.ints(2..=10)?,
        LOOSE => [5, 5],
        _ => [input.int(1..=1000)?; 2],
    };
    Some(input.spaced([rows, columns], columns, "01")?.map(|&digit| usize::from(digit == '1')))
}

fn solve(input: &mut Scan, style @ [before, between, after]: Style) -> Option<Oracle> {
    let maze = read(input, style)?;
    let route = route(&maze).filter(|route| style == BARE || route.is_only_shortest)?;
    let columns = maze.columns;
    let text = move |cell| format!("{before}{}{between}{}{after}", cell / columns, cell % columns);
    oracle(move || route.cells.into_iter().map(text).join("\n"))
}
