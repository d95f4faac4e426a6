//! Oracle: Dijkstra. Checker: walks the route.

use super::common::*;

pub const KIT: Kit = Kit {
    checker: Some(check),
    heavy: &[("walls", |dice| maze(dice, 1000, 30)), ("open", |dice| maze(dice, 1000, 0))],
    ..Kit::new(generate, read)
};

fn route(maze: &Table<usize>) -> Option<Vec<usize>> {
    let exit = Some(maze.cells.len() - 1).filter(|&exit| maze.cells[exit] == 0)?;
    let open = |cell| maze.neighbours(cell, SIDES).filter(|&next| maze.cells[next] == 0);
    let distances = dijkstra(maze.cells.len(), exit, |cell| open(cell).map(|next| (next, 1)));
    let mut route = vec![0];
    for left in (0..distances[0]?).rev() {
        route.push(open(*route.last()?).find(|&next| distances[next] == Some(left))?);
    }
    Some(route)
}

/// Knocks walls down until there is a route, so that it often winds.
fn maze(dice: &mut Dice, n: usize, walls: usize) -> String {
    let mut maze = Table::scattered(dice, [n, n], [1, 0], walls);
    (maze.cells[0], maze.cells[n * n - 1]) = (0, 0);
    while route(&maze).is_none() {
        for cell in dice.many(1 + n * n / 50, |dice| maze.any_cell(dice)) {
            maze.cells[cell] = 0;
        }
    }
    line([n]) + &maze.spaced()
}

fn generate(dice: &mut Dice) -> String {
    let (n, walls) = (dice.grown(1..=40), dice.pick(&[0, 20, 50, 100]));
    maze(dice, n, walls)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=1000)?;
    let route = route(&input.table(n, n, 0..=1)?)?;
    oracle(move || route.iter().map(|cell| format!("{} {}", cell / n, cell % n)).join("\n"))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let first_line = input.lines().map(|line| tokens(line).collect_vec()).find(|l| !l.is_empty());
    let (sizes, [before, between, after]) = match first_line.as_deref() {
        Some(&[n]) => (vec![n], ["", " ", ""]),
        Some(&[rows, columns]) => (vec![rows, columns], ["(", ",", ")"]),
        _ => (vec![], ["(", ", ", ")"]),
    };
    let walls = tokens(input).skip(sizes.len()).flat_map(str::chars).collect_vec();
    let size = |text: Option<&&str>| text.and_then(|text| text.parse().ok()).unwrap_or(5);
    let (rows, columns): (usize, usize) = (size(sizes.first()), size(sizes.last()));
    let cell_of = |line: &str| -> Option<(usize, usize)> {
        let (row, column) = line.strip_prefix(before)?.strip_suffix(after)?.split_once(between)?;
        Some((row.parse().ok()?, column.parse().ok()?))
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
