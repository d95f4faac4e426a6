//! Oracle: plain BFS, two moves out from the shelf and two from the sorted one.

mod picture;

use super::common::*;
use rustc_hash::FxHashMap;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    full_size: &[
        ("every_answer", |dice| {
            with_count((0..=7).map(|moves| text(moved(dice, 15, moves))).collect())
        }),
        ("four_moves", |dice| with_count(dice.many(3, |dice| text(moved(dice, 15, 4))))),
        ("five_moves", |dice| with_count(dice.many(8, |dice| text(moved(dice, 15, 5))))),
        ("reversed", |_| {
            with_count((1..=15).rev().map(|n| text((1..=n).rev().collect())).collect())
        }),
        ("most_cases", |dice| {
            with_count((0..200).map(|i| text(moved(dice, 15 - i % 15, 2))).collect())
        }),
    ],
    needs: &[&[(ESTIMATE, |_| with_count(vec![text((1..=15).rev().collect())]))]],
    ..Kit::new(generate, |input| input.counted(ANY, solve)).answered_by(include_str!("answers.txt"))
};

const ESTIMATE: Words = Words(
    "estimate: count the books that are not followed by the next in order. A move mends at most \
     three, so turn back when a third of them, rounded up, is more than the moves left",
    "估价：数出有多少本书的后继不对。一次操作至多改正三个后继，所以这个数除以 3 再向上取整后，若超过剩余步数，就回溯",
);

/// The books, then zeros.
pub type Shelf = [u8; 15];

pub fn shelf_of(books: impl IntoIterator<Item = usize>) -> Shelf {
    let mut books = books.into_iter().fuse();
    [0; 15].map(|_| books.next().unwrap_or(0) as u8)
}

fn moves(shelf: Shelf, n: usize) -> impl Iterator<Item = Shelf> {
    (0..=n).array_combinations().map(move |[from, middle, to]| {
        let mut next = shelf;
        next[from..to].rotate_left(middle - from);
        next
    })
}

/// The distance to each shelf within `radius` moves.
pub fn shelves_near(start: Shelf, n: usize, radius: usize) -> FxHashMap<Shelf, usize> {
    ball(start, radius, |shelf| moves(shelf, n))
}

fn text(books: Vec<usize>) -> String {
    line([books.len()]) + &line(books)
}

/// The sorted shelf after some random moves.
fn moved(dice: &mut Dice, n: usize, moves: usize) -> Vec<usize> {
    let mut books = Vec::from_iter(1..=n);
    for _ in 0..moves {
        if let [a, b, c, ..] = dice.shuffled(0..=n)[..] {
            let (from, to) = (a.min(b).min(c), a.max(b).max(c));
            books[from..to].rotate_left(a + b + c - 2 * from - to);
        }
    }
    books
}

fn generate(dice: &mut Dice) -> String {
    with_count(dice.cases(|dice| {
        let most = dice.pick(&[9, 11, 11, 15]);
        let (n, moves) = (dice.grown(1..=most), dice.int(0..=7));
        let mut books = moved(dice, n, moves);
        match dice.int(1..=6) {
            1 => books.reverse(),
            2 => books = dice.shuffled(books),
            _ => {}
        }
        text(books)
    }))
}

fn read(input: &mut Scan) -> Option<Vec<usize>> {
    let n = input.list(1, 1..=15)?[0];
    input.list(n, 1..=n).filter(|books| books.iter().all_unique())
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let books = read(input)?;
    oracle(move || {
        let n = books.len();
        let [near, far] = [shelf_of(books), shelf_of(1..=n)].map(|end| shelves_near(end, n, 2));
        let moves = near.iter().filter_map(|(shelf, moves)| Some(moves + far.get(shelf)?)).min();
        moves.map_or("5 or more".into(), |moves| moves.to_string())
    })
}
