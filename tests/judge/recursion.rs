//! The recursive searches of a map fit in Windows' stack of 1 MB, whatever the size of the map, even
//! when their pastes are built without optimisation.

use crate::common::{Trial, judge, read, run, scratch_folder, trials};
use itertools::Itertools;
use std::fs;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    trials![an_open_floor_fits_the_stack => slow, an_open_maze_fits_the_stack => slow]
}

/// The most tiles on which `red_and_black` still recurses.
fn most_calls() -> usize {
    let source = read("src/bin/red_and_black/large.rs");
    let (_, rest) = source.split_once("const MOST_CALLS: usize = ").unwrap();
    rest.split(';').next().unwrap().replace('_', "").parse().unwrap()
}

/// Every side that a statement allows, every side up to just past the bound, and a large one.
fn sides() -> impl Iterator<Item = usize> {
    (1..=100.max(most_calls().isqrt() + 1)).chain([1000])
}

/// The paste's answers to `input`.
fn answers_in_a_small_stack(problem: &str, input: &str) -> Vec<String> {
    let folder = scratch_folder();
    let paste = run(&mut judge(&["bundle", problem]), "").success();
    fs::write(folder.path().join("main.rs"), paste).unwrap();
    run(Command::new("rustc").arg("main.rs").current_dir(&folder), "").success();
    let mut program = Command::new(folder.path().join("main"));
    if cfg!(unix) {
        program = Command::new("sh");
        program.args(["-c", "ulimit -s 1024 && exec ./main"]).current_dir(&folder);
    }
    run(&mut program, input).success().lines().map(String::from).collect()
}

fn open_map(rows: usize, columns: usize) -> String {
    (".".repeat(columns) + "\n").repeat(rows)
}

/// From a corner, the search walks an open floor as one route through all its tiles.
fn an_open_floor_fits_the_stack() {
    let (problem, most) = ("red_and_black", most_calls());
    let corridors = (most - 1..=most + 1).map(|columns| (1, columns));
    let sizes = sides().map(|side| (side, side)).chain(corridors).collect_vec();
    let floor = |&(rows, columns): &(usize, usize)| {
        format!("{columns} {rows}\n@{}", &open_map(rows, columns)[1..])
    };
    let answers = answers_in_a_small_stack(problem, &(sizes.iter().map(floor).join("") + "0 0\n"));
    let areas = sizes.iter().map(|(rows, columns)| (rows * columns).to_string());
    assert_eq!(answers, areas.collect_vec());
}

/// That route ends in one of the two bottom corners, so each is the goal in turn. In the larger
/// mazes it is broken off many times on the way.
fn an_open_maze_fits_the_stack() {
    let problem = "maze_reachable";
    let maze = |n: usize, column: usize| format!("{n}\n{}0 0 {} {column}\n", open_map(n, n), n - 1);
    let mazes = sides().flat_map(|n| [maze(n, 0), maze(n, n - 1)]).collect_vec();
    let answers =
        answers_in_a_small_stack(problem, &format!("{}\n{}", mazes.len(), mazes.concat()));
    assert_eq!(answers, vec!["YES"; mazes.len()]);
}
