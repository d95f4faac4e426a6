//! Compares solutions with their oracles on every input of a kind. These take minutes:
//! `.ci/exhaustive`.

use crate::common::{self, Trial, trials};
use itertools::{Itertools, iproduct};
use judge_base::problems as kits;
use problem_folder::checkers;

pub fn all() -> Vec<Trial> {
    trials![
        eight_puzzle_on_every_board,
        magic_squares_on_every_target,
        booksort_on_every_shelf_of_up_to_8_books,
        knight_tours_on_every_start_on_up_to_28_squares,
        birthday_cake_on_every_volume_to_10_000,
        addition_chains_on_every_n_to_1000
    ]
    .into_iter()
    .map(|trial| trial.with_ignored_flag(true))
    .collect()
}

fn answer(problem: &str, input: &str) -> String {
    common::run(&mut common::solution(problem), input).success()
}

/// By the strong search, and by the classic one.
fn both_answers(problem: &str, input: &str) -> [String; 2] {
    [
        answer(problem, input),
        common::run(common::solution(problem).arg("--classic"), input).success(),
    ]
}

/// Answers cases that follow a count, and compares them one by one.
fn assert_answers(problem: &str, cases: &[(String, String)]) {
    let input = format!("{}\n{}\n", cases.len(), cases.iter().map(|case| &case.0).join("\n"));
    for output in both_answers(problem, &input) {
        for ((case, expected), found) in cases.iter().zip_eq(output.lines()) {
            assert_eq!(found, expected, "{case}");
        }
    }
}

fn eight_puzzle_on_every_board() {
    let boards = "12345678x".chars().permutations(9).map(|tiles| tiles.iter().join(" ") + "\n");
    let input: String = boards.collect();
    let expected: String =
        input.lines().map(|board| kits::eight_puzzle::FORMATS[0].answer(board).unwrap()).collect();
    let [output, classic] = both_answers("eight_puzzle", &input);
    assert_eq!(checkers::eight_puzzle::check(&input, &expected, &output), Ok(()));
    assert_eq!(checkers::eight_puzzle::check(&input, &expected, &classic), Ok(()));
    let lengths = output.lines().filter(|&line| line != "unsolvable").map(str::len).collect_vec();
    assert_eq!((output.lines().count(), lengths.len()), (362_880, 181_440));
    assert_eq!(lengths.into_iter().max_set(), [31, 31]);
}

fn magic_squares_on_every_target() {
    let mut longest = 0;
    for target in (1..=8).permutations(8).map(|tiles| tiles.iter().join(" ")) {
        let output = answer("magic_squares", &target);
        assert_eq!(
            Some(&output),
            kits::magic_squares::FORMATS[0].answer(&target).as_ref(),
            "{target}"
        );
        longest = longest.max(output.matches(['A', 'B', 'C']).count());
    }
    assert_eq!(longest, 22);
}

fn booksort_on_every_shelf_of_up_to_8_books() {
    use kits::booksort::{shelf_of, shelves_near};
    for n in 1..=8 {
        let near = shelves_near(shelf_of(1..=n), n, 4);
        let case = |books: Vec<usize>| {
            let moves = near.get(&shelf_of(books.clone())).map(usize::to_string);
            (format!("{n}\n{}", books.iter().join(" ")), moves.unwrap_or("5 or more".into()))
        };
        assert_answers("booksort", &(1..=n).permutations(n).map(case).collect_vec());
    }
}

fn knight_tours_on_every_start_on_up_to_28_squares() {
    for (rows, columns) in iproduct!(1..=28, 1..=28).filter(|(rows, columns)| rows * columns <= 28)
    {
        let counts =
            (0..rows * columns).map(|start| kits::knight_tours::count_tours(rows, columns, start));
        let counts = counts.collect_vec();
        if (rows, columns) == (5, 5) {
            assert_eq!(counts.iter().sum::<usize>(), 1728);
        }
        let starts =
            iproduct!(0..rows, 0..columns).map(|(r, c)| format!("{rows} {columns} {r} {c}"));
        assert_answers(
            "knight_tours",
            &starts.zip(counts.iter().map(usize::to_string)).collect_vec(),
        );
    }
}

/// All that the statement allows. Past 14 layers, as at 14, no such volume makes a cake.
fn birthday_cake_on_every_volume_to_10_000() {
    let surfaces = kits::birthday_cake::surfaces(14, 10_000);
    assert!(surfaces[14].iter().all(|&surface| surface == 0));
    for (layers, volume) in iproduct!(1..=14, 1..=10_000) {
        let (input, expected) = (format!("{volume}\n{layers}\n"), surfaces[layers][volume]);
        assert_eq!(answer("birthday_cake", &input), format!("{expected}\n"), "{input}");
    }
}

fn addition_chains_on_every_n_to_1000() {
    let input = (1..=1000).join("\n");
    let expected =
        (1..=1000).map(|n| kits::addition_chains::shortest_chain(n).iter().join(" ")).join("\n");
    let output = answer("addition_chains", &input);
    assert_eq!(checkers::addition_chains::check(&input, &expected, &output), Ok(()));
    let firsts = output.lines().zip(1..).unique_by(|(chain, _)| chain.split(' ').count());
    let firsts = firsts.map(|(_, n): (_, usize)| n).collect_vec();
    assert_eq!(firsts, [1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191, 379, 607]);
}
