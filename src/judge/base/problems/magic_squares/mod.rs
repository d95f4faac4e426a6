//! Oracle: each board's distance from the start, then the first letter that brings the target
//! nearer, again and again.

mod picture;

use super::common::*;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: |_, answer| nth(answer, 1),
    heavy: &[("deepest", |_| line([4, 3, 1, 2, 5, 6, 7, 8]))],
    full_size: &[
        ("19_moves", |dice| target(dice, 19)),
        ("20_moves", |dice| target(dice, 20)),
        ("21_moves", |dice| target(dice, 21)),
        ("22_moves", |dice| target(dice, 22)),
    ],
    ..Kit::new(generate, solve)
};

type Board = [usize; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];

/// What A, B and C make of the start, as the statement gives it.
const MOVES: [Board; 3] =
    [[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];

fn moves(board: Board) -> [Board; 3] {
    MOVES.map(|sources| sources.map(|source| board[source - 1]))
}

static DISTANCES: LazyLock<FxHashMap<Board, usize>> =
    LazyLock::new(|| ball(START, usize::MAX, moves));

/// Moves do not look at the tiles, so renaming them turns any board into the start.
fn distance(from: Board, to: Board) -> usize {
    let renamed = |tile: usize| 1 + from.iter().take_while(|&&other| other != tile).count();
    DISTANCES[&to.map(renamed)]
}

fn target(dice: &mut Dice, moves: usize) -> String {
    let boards = DISTANCES.iter().filter(|&(_, &distance)| distance == moves);
    line(dice.pick(&boards.map(|(board, _)| board).sorted().collect_vec()))
}

fn generate(dice: &mut Dice) -> String {
    if dice.size > 50 {
        return line(dice.shuffled(START));
    }
    line((0..dice.grown(0..=40)).fold(START, |board, _| dice.pick(&moves(board))))
}

fn read(input: &mut Scan) -> Option<Board> {
    input.ints(1..=8).filter(|tiles| tiles.iter().all_unique())
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let target = read(input)?;
    oracle(move || {
        let (mut board, mut answer) = (START, format!("{}\n", distance(START, target)));
        while board != target {
            let options = moves(board).into_iter().zip('A'..);
            let best = options.min_by_key(|option| distance(option.0, target)).expect("3 moves");
            board = best.0;
            answer.push(best.1);
        }
        answer.trim_end().to_owned()
    })
}
