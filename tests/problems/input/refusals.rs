//! Bad input is refused with its line and cause, by both searches.

use super::{SEARCHES, answer};

/// A problem, an input, and how the message starts.
pub const REFUSALS: &[(&str, &str, &str)] = &[
    ("lake_counting", "2 2\nW.\nWx\n", "line 3: expected one of `W.`, found `x`"),
    ("lake_counting", "2 2\nW.\nW\n", "line 3: expected a row of 2 marks from `W.`, found `W`"),
    ("lake_counting", "4097 1\n", "line 1: expected a row count from 1 to 4096, found `4097`"),
    ("castle", "1 2\n4 0\n", "line 2: the wall west of column 2 is in only one of its cells"),
    ("ridges_and_valleys", "1\n-1\n", "line 2: expected a height from 0 to 1000000000"),
    ("maze_path", "2\n0 1\n1 0\n", "line 3: no route"),
    ("chivalrous_cow", "2 1\nKH\n", "line 2: no route"),
    ("chivalrous_cow", "3 1\nKKH\n", "line 2: expected one `K` on the map, found 2"),
    ("catch_that_cow", "5 100001\n", "line 1: expected the cow's position from 0 to 100000"),
    ("matrix_distance", "1 2\n00\n", "line 2: the matrix has no `1`"),
    ("magic_squares", "1 2 3 4 5 6 7 7\n", "line 1: tile 7 is repeated"),
    ("circuit_repair", "1\n1 1\n|\n", "line 3: expected one of `/\\`, found `|`"),
    ("string_transform", "a b\nc\n", "line 3: expected a string of at most 20"),
    (
        "string_transform",
        "a b\na b\na b\na b\na b\na b\na b\na b\n",
        "line 8: expected at most 6 rules",
    ),
    ("kth_shortest_path", "2 1\n1 3 1\n", "line 2: expected a vertex from 1 to 2, found `3`"),
    ("eight_puzzle", "1 2 3 4 5 6 7 x x\n", "line 1: tile x is repeated"),
    ("maze_reachable", "1\n1\n.\n0 0 0 1\n", "line 4: expected a column from 0 to 0"),
    ("red_and_black", "1 1\n.\n", "line 2: expected one `@` on the floor, found 0"),
    ("knight_tours", "1\n5 8 0 0\n", "line 2: expected at most 36 squares, found 5×8"),
    ("word_chain", "1\nab\nb\n", "line 3: no word begins with `b`"),
    ("coprime_groups", "11\n", "line 1: expected a count from 1 to 10"),
    ("kitten_cable_cars", "1 5\n6\n", "line 2: expected a weight from 1 to 5, found `6`"),
    (
        "sudoku",
        "11...............................................................................",
        "line 1: the clues clash: row 1 has two 1s",
    ),
    (
        "sudoku",
        "12345678.........9...............................................................",
        "line 1: the puzzle has no solution",
    ),
    ("sticks", "1\n51\n", "line 2: expected a piece of at most 50"),
    ("birthday_cake", "20001\n1\n", "line 1: expected a volume from 1 to 20000"),
    ("gifts", "5 49\n", "line 1: expected a gift count from 1 to 48"),
    ("addition_chains", "10001\n", "line 1: expected n from 1 to 10000"),
    ("booksort", "1\n2\n1 1\n", "line 3: book 1 is repeated"),
    (
        "rotation_game",
        "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
        "line 1: expected eight 1s, found 24",
    ),
    ("flood_it", "2\n0 1\n2", "line 3: expected a colour from 0 to 5, found the end of the input"),
    ("elevator", "2\n1 1\n1 3\n", "line 3: expected a goal floor from 1 to 2, found `3`"),
    ("keys_and_doors", "1 3 1\nSbT\n", "line 2: expected one of `.#STaA`, found `b`"),
    ("keys_and_doors", "1 3 1\nSa.\n", "line 2: expected one `T` in the maze, found 0"),
    ("subsets", "2 3\n1 0\n", "line 2: expected a card's number from 1 to 100000000"),
    ("permutations", "3 4\n", "line 1: expected a count of places from 1 to 3, found `4`"),
    ("combinations", "21 1\n", "line 1: expected a count of numbers from 1 to 20"),
    ("queens", "2\n..\nQ.\n", "line 3: expected one of `.#`, found `Q`"),
    ("skiing", "2\n1 2\n3 -4\n", "line 3: expected a height from 0 to 10000, found `-4`"),
    ("partitions", "5 0\n", "line 1: expected a count of parts from 1 to 5, found `0`"),
    ("maze_path", "2\n1 0\n0 0\n", "line 3: no route"),
    (
        "eight_puzzle",
        "1234567x0\n",
        "line 1: expected a tile from 1 to 8 or `x`, found `1234567x0`",
    ),
    (
        "eight_puzzle",
        "1 2 3\n8 0 4\n7 6 5\n",
        "line 3: the board cannot be solved (assuming the format of AOJ",
    ),
    (
        "eight_puzzle",
        "123456780\n",
        "line 1: the board cannot be solved (assuming the format of Luogu",
    ),
    (
        "maze_reachable",
        "3 2\n..\n..\n",
        "line 4: expected a row of 2 marks from `.#`, found the end of the input (assuming the format of Luogu",
    ),
    // The format is named by looking ahead, which must not move the line of a complaint.
    ("maze_reachable", "1 2\r\n.?\r\n..\r\n0 0 1 1\r\n", "line 2: expected one of `.#`"),
    ("eight_puzzle", "1 2 3\n4 4 6\n7 8 0\n", "line 2: tile 4 is repeated"),
    ("maze_reachable", "1\n1\n.\n", "line 4: expected a row from 0 to 0"),
    ("kth_shortest_path", "2 1 0 2 1\n0 1 1\n", "line 1: expected a vertex from 0 to 1"),
    ("lake_counting", "2 2\rW.\rWx\r", "line 3: expected one of `W.`, found `x`"),
    (
        "lake_counting",
        "1 1\n\u{1b}\n",
        "line 2: expected a row of 1 marks from `W.`, found `\u{fffd}`",
    ),
];

pub fn is_refused(problem: &str, input: &str, message: &str) {
    for search in SEARCHES {
        let ran = answer(problem, search, input);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""), "{ran:?}");
        assert!(ran.stderr.lines().last().unwrap().starts_with(message), "{ran:?}");
    }
}
