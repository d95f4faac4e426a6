//! Other ways to type an input, and inputs that look like another judge's.

use super::{SEARCHES, answer};
use itertools::Itertools;

/// A problem, an input, and its answer.
pub const TYPED: &[(&str, &str, &str)] = &[
    ("eight_puzzle", "1 2 3 4 5 6 7 X 8", "r\n"),
    ("eight_puzzle", "1234567x8", "r\n"),
    ("eight_puzzle", "123\n45x\n786", "d\n"),
    ("eight_puzzle", "1 2 3 4 5 6 0 7 8", "2\n"),
    ("eight_puzzle", "023184765", "2\n"),
    ("catch_that_cow", "2 5 17 3 1", "4\n2\n"),
    ("catch_that_cow", "2 5 17\n3 1", "4\n2\n"),
    ("circuit_repair", "1 1 /", "1\n"),
    ("maze_path", "1 0", "0 0\n"),
    ("maze_path", "2 0 1 0 0", "0 0\n1 0\n1 1\n"),
    ("maze_reachable", "2 2\n.#\n..\n0 0 1 1\n1\n#\n0 0 0 0", "YES\nNO\n"),
    ("maze_reachable", "2 2\n.#\n..", "Yes\n"),
    ("maze_reachable", "3 1 . # .", "No\n"),
    ("maze_reachable", "1 3\n...", "Yes\n"),
    ("maze_reachable", "1 3 .## ..# #.. 0 0 2 2", "YES\n"),
    ("eight_puzzle", "123\n\n456\n708", "1\n"),
    ("kth_shortest_path", "2 0 1 1 1", "-1\n"),
    ("kth_shortest_path", "2 1 0 0 2\n0 1 0", "0\n-1\n"),
    ("string_transform", "a\nc a\nb b\nc", "2\n"),
];

pub fn is_answered(problem: &str, input: &str, expected: &str) {
    for search in SEARCHES {
        let ran = answer(problem, search, input);
        assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (Some(0), expected, ""), "{input}");
    }
}

pub fn sudoku_is_answered_in_its_own_shape() {
    let puzzle =
        "020406080 456789123 709020406 234567891 060801030 891234567 305070902 678912345 010305070";
    let solution =
        "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
    let lines = |grid: &str| grid.replace(' ', "\n") + "\n";
    let spaced = |grid: &str| grid.split(' ').map(|row| row.chars().join(" ") + "\n").join("");
    is_answered("sudoku", &lines(puzzle), &lines(solution));
    is_answered("sudoku", &format!("1 {puzzle}"), &lines(solution));
    is_answered("sudoku", &spaced(puzzle).replace('\n', " "), &spaced(solution));
}

pub fn castle_warns_of_swapped_sizes() {
    let ran = answer("castle", &[], "2 1\n15 15\n");
    assert_eq!((&*ran.stdout, &*ran.stderr), ("2\n1\n", ""));
    // Walled in as one column, and open as one row.
    let ran = answer("castle", &[], "1 2\n7\n13\n");
    assert!(ran.stderr.contains("warning") && ran.stderr.contains("swapped"), "{ran:?}");
    assert_eq!(answer("castle", &[], "2 1\n7\n13\n").stderr, "");
}
