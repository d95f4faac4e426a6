//! Oracle: Dijkstra. Checker: walks the route.

use super::common::*;

pub const KIT: Kit = Kit {
    draw: Some(pictures::maze_path::draw),
    checker: Some(check),
    heavy: &[
        ("walls", |dice| square(maze(dice, [1000; 2], 30))),
        ("open", |dice| square(maze(dice, [1000; 2], 0))),
    ],
    full_size: &[
        ("walls", |dice| square(maze(dice, [1000; 2], 30))),
        ("open", |_| square(Table::new(1000, 1000, || 0))),
        ("snake", |_| square(corridor([1000; 2], snake))),
        ("longest_route", |_| square(corridor([1000; 2], stairs))),
    ],
    is_oracle_fast: true,
    judges: &[("Nowcoder HJ43", Own(&NOWCODER)), ("POJ 3984", Own(&POJ)), ("YBT 1255", Own(&POJ))],
    ..Kit::new(generate, read)
};

const NOWCODER: Kit = Kit {
    checker: Some(check),
    full_size: &[
        ("two_rows", |dice| oblong(with_one_route(dice, [2, 10]))),
        ("two_columns", |dice| oblong(with_one_route(dice, [10, 2]))),
        ("walls", |dice| oblong(with_one_route(dice, [10, 10]))),
        ("snake", |_| oblong(corridor([10, 10], snake))),
    ],
    is_oracle_fast: true,
    ..Kit::new(
        |dice| {
            let size = [dice.grown(2..=10), dice.grown(2..=10)];
            oblong(with_one_route(dice, size))
        },
        |input| {
            let size = input.ints(2..=10)?;
            read_one_route(input, size, TIGHT)
        },
    )
};

const POJ: Kit = Kit {
    checker: Some(check),
    full_size: &[("snake", |_| corridor([5, 5], snake).spaced())],
    is_oracle_fast: true,
    ..Kit::new(
        |dice| with_one_route(dice, [5, 5]).spaced(),
        |input| read_one_route(input, [5, 5], LOOSE),
    )
};

/// What is printed before, between and after a cell's row and column.
type Style = [&'static str; 3];

const BARE: Style = ["", " ", ""];
const TIGHT: Style = ["(", ",", ")"];
const LOOSE: Style = ["(", ", ", ")"];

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

fn printed(route: Route, columns: usize, [before, between, after]: Style) -> Option<Oracle> {
    let text = move |cell| format!("{before}{}{between}{}{after}", cell / columns, cell % columns);
    oracle(move || route.cells.into_iter().map(text).join("\n"))
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=1000)?;
    printed(route(&input.table(n, n, 0..=1)?)?, n, BARE)
}

fn read_one_route(input: &mut Scan, [rows, columns]: [usize; 2], style: Style) -> Option<Oracle> {
    let route = route(&input.table(rows, columns, 0..=1)?)?;
    printed(route.is_only_shortest.then_some(route)?, columns, style)
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    // The expected answer tells the format, however the input is laid out.
    let (sizes, [before, between, after]) = match tokens(expected).next() {
        Some("(0,0)") => (2, TIGHT),
        Some("(0,") => (0, LOOSE),
        _ => (1, BARE),
    };
    let sizes = tokens(input).take(sizes).collect_vec();
    let walls = tokens(input).skip(sizes.len()).flat_map(str::chars).collect_vec();
    let size = |text: Option<&&str>| text.and_then(|text| text.parse().ok()).unwrap_or(5);
    let (rows, columns): (usize, usize) = (size(sizes.first()), size(sizes.last()));
    let cell_of = |line: &str| -> Option<(usize, usize)> {
        let (row, column) = line.strip_prefix(before)?.strip_suffix(after)?.split_once(between)?;
        number(row).zip(number(column))
    };
    let mut last: Option<(usize, usize)> = None;
    for (line, number) in output.trim_end().lines().zip(1..) {
        let fault = |fault: &str| Err(format!("line {number}: `{line:.40}` {fault}"));
        let Some((row, column)) = cell_of(line.trim_end()) else {
            return fault(&format!("is not a cell, as in `{before}0{between}0{after}`"));
        };
        if row >= rows || column >= columns || walls.get(row * columns + column) != Some(&'0') {
            return fault("is not an open cell");
        }
        match last.replace((row, column)) {
            None if (row, column) != (0, 0) => return fault("is not the top-left cell"),
            Some((r, c)) if r.abs_diff(row) + c.abs_diff(column) != 1 => {
                return fault("is not beside the cell before it");
            }
            _ => {}
        }
    }
    if last.is_none_or(|(row, column)| (row + 1, column + 1) != (rows, columns)) {
        return Err("the route does not end at the bottom-right cell".into());
    }
    as_short(output.trim_end().lines().count(), expected.trim_end().lines().count(), "cells")
}
