//! The traps of the problems that rearrange a board.

use super::{Input, assert_springs};
use crate::common::{Trial, trials};
use itertools::Itertools;
use std::collections::{HashSet, VecDeque};

pub fn all() -> Vec<Trial> {
    trials![
        magic_squares_read_row_by_row,
        magic_squares_from_the_target,
        eight_puzzle_with_a_gap_that_wraps_round,
        booksort_mending_two_neighbours_a_move,
        rotation_game_a_value_at_a_time_or_with_no_value_at_rest
    ]
}

type Board = Vec<i64>;

/// The first of the shortest sequences of moves that reach a goal.
fn solve(
    start: Board,
    moves: impl Fn(&Board) -> Vec<(char, Board)>,
    is_goal: impl Fn(&Board) -> bool,
) -> String {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(String::new(), start)]));
    loop {
        let (letters, board) = queue.pop_front().unwrap();
        if is_goal(&board) {
            return letters;
        }
        let new = moves(&board).into_iter().filter(|(_, next)| seen.insert(next.clone()));
        queue.extend(new.map(|(letter, next)| (format!("{letters}{letter}"), next)));
    }
}

fn magic_squares(start: Board, target: Board) -> String {
    let sources = [[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];
    let moves =
        |board: &Board| ('A'..).zip(sources.map(|s| s.map(|i| board[i - 1]).into())).collect();
    let letters = solve(start, moves, |board| *board == target);
    format!("{}\n{letters}", letters.len())
}

fn magic_squares_read_row_by_row() {
    // The moves are right for a board that is written clockwise.
    let clockwise = |board: Board| [0, 1, 2, 3, 7, 6, 5, 4].map(|i| board[i]).into();
    assert_springs("magic_squares", ["already_there", "sample"], |input| {
        magic_squares(clockwise((1..=8).collect()), clockwise(input.ints(8)))
    });
}

fn magic_squares_from_the_target() {
    assert_springs("magic_squares", ["already_there", "one_move"], |input| {
        magic_squares(input.ints(8), (1..=8).collect())
    });
}

fn eight_puzzle_with_a_gap_that_wraps_round() {
    let moves = |board: &Board| {
        let gap = board.iter().position(|&tile| tile == 0).unwrap();
        let slide = |(letter, step)| {
            let mut next = board.clone();
            next.swap(gap, gap.checked_add_signed(step).filter(|&cell| cell < 9)?);
            Some((letter, next))
        };
        "udlr".chars().zip([-3, 3, -1, 1]).filter_map(slide).collect()
    };
    assert_springs("eight_puzzle", ["solved", "gap_does_not_wrap"], |input| {
        solve(input.ints(9), moves, |board| board[..8].is_sorted() && board[8] == 0)
    });
}

fn booksort_mending_two_neighbours_a_move() {
    fn can_sort(books: &[i64], moves: usize) -> bool {
        let wrong = books.windows(2).filter(|pair| pair[0] + 1 != pair[1]).count();
        let helps = |[from, middle, to]: [usize; 3]| {
            let mut next = books.to_vec();
            next[from..to].rotate_left(middle - from);
            can_sort(&next, moves - 1)
        };
        wrong == 0 || wrong <= 2 * moves && (0..=books.len()).array_combinations().any(helps)
    }
    assert_springs("booksort", ["four_and_five_moves", "one_move_mends_three"], |input| {
        input.each(|input| {
            let books = input.list();
            let moves = (0..5).find(|&moves| can_sort(&books, moves));
            moves.map_or("5 or more".into(), |moves| moves.to_string())
        })
    });
}

const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn rotations(board: &Board) -> Vec<(char, Board)> {
    let [a, b, c, d] = [
        [0, 2, 6, 11, 15, 20, 22],
        [1, 3, 8, 12, 17, 21, 23],
        [10, 9, 8, 7, 6, 5, 4],
        [19, 18, 17, 16, 15, 14, 13],
    ];
    let shifts = [(a, 1), (b, 1), (c, 1), (d, 1), (b, 6), (a, 6), (d, 6), (c, 6)];
    let boards = shifts.map(|(line, shift)| {
        let mut next = board.clone();
        (0..7).for_each(|i| next[line[i]] = board[line[(i + shift) % 7]]);
        next
    });
    ('A'..).zip(boards).collect()
}

/// The first sequence of just `moves` moves that gathers `value`.
fn gather(board: &Board, value: i64, moves: usize) -> Option<String> {
    let missing = CENTRE.iter().filter(|&&cell| board[cell] != value).count();
    if missing > moves || moves == 0 {
        return (missing == 0).then(String::new);
    }
    let rest = |(letter, next)| Some(format!("{letter}{}", gather(&next, value, moves - 1)?));
    rotations(board).into_iter().find_map(rest)
}

/// Tries the values in turn, and prints `at_rest` if one is gathered already.
fn rotation_game(input: &mut Input, at_rest: fn(i64) -> String) -> String {
    let answer = |board: Board| {
        (0..).cartesian_product(1..=3).find_map(|(moves, value)| {
            let letters = gather(&board, value, moves)?;
            Some(if moves == 0 { at_rest(value) } else { format!("{letters}\n{value}") })
        })
    };
    let boards = std::iter::repeat_with(|| input.ints(24)).take_while(|board| board[0] > 0);
    boards.filter_map(answer).join("\n")
}

fn rotation_game_a_value_at_a_time_or_with_no_value_at_rest() {
    assert_springs("rotation_game", ["no_moves_needed", "tie_between_values"], |input| {
        rotation_game(input, |value| format!("No moves needed\n{value}"))
    });
    assert_springs("rotation_game", ["sample", "no_moves_needed"], |input| {
        rotation_game(input, |_| "No moves needed".into())
    });
}
