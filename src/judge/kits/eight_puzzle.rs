//! Oracle: BFS over all the boards. Checker: replays the moves.

use super::common::*;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub const KIT: Kit = Kit {
    checker: Some(check),
    heavy: &[("deepest", |_| line("8672543x1".chars()))],
    ..Kit::new(generate, read)
};

type Board = [u8; 9];

const SOLVED: Board = *b"12345678x";

static DISTANCES: LazyLock<FxHashMap<Board, usize>> =
    LazyLock::new(|| ball(SOLVED, usize::MAX, |board| moves(board).map(|(_, next)| next)));

fn slide(mut board: Board, letter: char) -> Option<Board> {
    let gap = board.iter().position(|&tile| tile == b'x')?;
    let cell = match letter {
        'u' if gap >= 3 => gap - 3,
        'd' if gap < 6 => gap + 3,
        'l' if gap % 3 > 0 => gap - 1,
        'r' if gap % 3 < 2 => gap + 1,
        _ => return None,
    };
    board.swap(gap, cell);
    Some(board)
}

fn moves(board: Board) -> impl Iterator<Item = (char, Board)> {
    "udlr".chars().filter_map(move |letter| Some((letter, slide(board, letter)?)))
}

fn route(mut board: Board) -> Option<String> {
    let mut letters = String::new();
    for left in (0..*DISTANCES.get(&board)?).rev() {
        let (letter, next) = moves(board).find(|(_, next)| DISTANCES[next] == left)?;
        letters.push(letter);
        board = next;
    }
    Some(letters)
}

fn generate(dice: &mut Dice) -> String {
    if dice.chance(dice.size) {
        return line(dice.shuffled(SOLVED.map(char::from)));
    }
    let steps = 0..dice.grown(0..=100);
    line(steps.fold(SOLVED, |board, _| dice.pick(&moves(board).collect_vec()).1).map(char::from))
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let board: Board = input.words::<9>()?.concat().into_bytes().try_into().ok()?;
    Some(board).filter(|board| board.iter().sorted().eq(&SOLVED))?;
    oracle(move || route(board).unwrap_or("unsolvable".into()))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let marks = tokens(input).flat_map(str::bytes).collect_vec();
    let boards = marks.chunks(9).filter_map(|board| Board::try_from(board).ok());
    line_by_line(boards, expected, output, |mut board, expected, found| {
        if expected == "unsolvable" || found == "unsolvable" {
            let reason = || format!("expected `{expected}`, found `{found:.40}`");
            return if found == expected { Ok(()) } else { Err(reason()) };
        }
        for (letter, number) in found.chars().zip(1..) {
            let reason = || format!("move {number}, `{letter}`, cannot be made");
            board = slide(board, letter).ok_or_else(reason)?;
        }
        if board != SOLVED {
            return Err(format!("the moves end at `{}`", board.map(char::from).iter().join(" ")));
        }
        as_short(found.len(), expected.len(), "moves")
    })
}
