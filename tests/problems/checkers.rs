//! The checkers take any right answer, and refuse illegal ones and those that are too long.

use crate::common::{Trial, trials};
use judge::Comparison;
use problem_folder::checkers;

pub fn all() -> Vec<Trial> {
    trials![
        maze_path,
        eight_puzzle,
        eight_puzzle_on_poj_takes_any_solution,
        addition_chains,
        sudoku
    ]
}

/// Each output comes with a part of the reason for refusing it, or "" if it is right.
#[track_caller]
fn assert_verdicts(problem: &str, input: &str, expected: &str, outputs: &[(&str, &str)]) {
    let check = checkers::find(problem, "").unwrap();
    assert_eq!(check(input, expected, expected), Ok(()));
    for &(output, reason) in outputs {
        match check(input, expected, output) {
            Ok(()) => assert_eq!(reason, "", "{output:?} was accepted"),
            Err(given) => {
                assert!(!reason.is_empty() && given.contains(reason), "{output:?}: {given}")
            }
        }
    }
}

fn maze_path() {
    let outputs = [
        ("0 0 \r\n1 0\r\n2 0\r\n2 1\r\n2 2\r\n\r\n", ""),
        ("0 0\n0 1\n1 1\n2 1\n2 2\n", "line 3: `1 1` is not an open cell"),
        ("0 0\n0 1\n0 2\n0 3\n", "not an open cell"),
        ("0 0\n0 1\n1 2\n2 2\n", "not beside"),
        ("0 1\n0 2\n1 2\n2 2\n", "not the top-left"),
        ("0 0\n0 1\n", "does not end"),
        ("", "does not end"),
        ("(0,0)\n", "not a cell"),
        ("0 0\n0 +1\n0 2\n1 2\n2 2\n", "line 2: `0 +1` is not a cell"),
        ("00 0\n0 1\n0 2\n1 2\n2 2\n", "line 1: `00 0` is not a cell"),
        ("0 0\n1 0\n0 0\n0 1\n0 2\n1 2\n2 2\n", "7 cells, but 5 are enough"),
    ];
    assert_verdicts("maze_path", "3\n0 0 0\n0 1 0\n0 0 0\n", "0 0\n0 1\n0 2\n1 2\n2 2\n", &outputs);
    let outputs = [("(0,0)\n(1,0)\n(1,1)", ""), ("(0, 0)\n(1, 0)\n(1, 1)", "not a cell")];
    assert_verdicts("maze_path", "\u{feff}2 2\n0 0\n0 0\n", "(0,0)\n(0,1)\n(1,1)\n", &outputs);
}

fn eight_puzzle() {
    let outputs = [
        ("ldruullddrurdllurrd\nunsolvable\n", ""),
        ("r\nunsolvable\n", "move 1, `r`, cannot be made"),
        ("ull\nunsolvable\n", "the moves end at `x 2 3 1 5 4 7 6 8`"),
        ("udullddrurdllurdruldr\nunsolvable\n", "21 moves, but 19 are enough"),
        ("unsolvable\nunsolvable\n", "line 1: expected `ull"),
        ("ullddrurdllurdruldr\n", "line 2: expected `unsolvable`"),
        ("ullddrurdllurdruldr\nunsolvable\nu\n", "expected the end"),
    ];
    let input = "2 3 4 1 5 x 7 6 8\n2 1 3 4 5 6 7 8 x\n";
    assert_verdicts("eight_puzzle", input, "ullddrurdllurdruldr\nunsolvable\n", &outputs);
    assert_verdicts("eight_puzzle", "1 2 3 4 5 6 7 8 x", "\n", &[("", ""), ("lr", "2 moves")]);
    assert_verdicts("eight_puzzle", "\u{feff}1234567X8", "r\n", &[("l", "the moves end")]);
    let counts = [("5", "expected `4`"), ("04", "expected `4`"), ("", "expected `4`")];
    assert_verdicts("eight_puzzle", "1 3 0\n4 2 5\n7 8 6\n", "4\n", &counts);
    assert_verdicts("eight_puzzle", "283104765\n", "4\n", &counts);
}

fn eight_puzzle_on_poj_takes_any_solution() {
    let poj = crate::common::project().statement("POJ 1077").unwrap();
    let Comparison::Checker(check) = poj.problem.comparison(poj.format(), None) else {
        panic!("POJ 1077 has no checker");
    };
    let check = |output| check("1 2 3 4 5 6 7 x 8\n", "r\n", output);
    assert_eq!(check("udr\n"), Ok(()));
    assert!(check("ud\n").is_err() && check("unsolvable\n").is_err());
}

fn addition_chains() {
    let outputs = [
        ("1\n1 2 3 6 12 15 \r\n", ""),
        ("1\n1 2 4 8 15\n", "line 2: 15 is no sum"),
        ("1\n1 2 3 6 6 15\n", "not above"),
        ("1\n1 2 4 8 16\n", "above 15"),
        ("1\n2 3 6 12 15\n", "does not start"),
        ("1\n1 2 3 6 12 -3\n", "not a term"),
        ("1\n1 +2 3 6 12 15\n", "`+2` is not a term"),
        ("1\n1 02 3 6 12 15\n", "`02` is not a term"),
        ("1\n", "does not end at 15"),
        ("1\n1 2 3 6 7 14 15\n", "7 terms, but 6 are enough"),
    ];
    assert_verdicts("addition_chains", "1\n15\n0\n", "1\n1 2 4 5 10 15\n", &outputs);
}

fn sudoku() {
    let full = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    let exchange = |a: &str, b: &str| full.replace(a, "?").replace(b, a).replace('?', b);
    let puzzle = full.replace(['1', '2'], ".") + "\nend\n";
    let outputs = [
        (&*exchange("1", "2"), ""),
        (&exchange("1", "3"), "the clue in row 1, column 3 changed"),
        (&full.replacen("12", "21", 1), "column 1 repeats a digit"),
        (&full.replacen('1', "0", 1), "digits from 1 to 9"),
        (&full.replacen('1', "d", 1), "digits from 1 to 9"),
        (&full[..80], "digits from 1 to 9"),
        (&format!("{full}1"), "digits from 1 to 9"),
        (&format!("{full}\n{full}"), "expected the end"),
    ];
    assert_verdicts("sudoku", &puzzle, full, &outputs);

    let rows =
        |grid: &str| (0..9).map(|row| format!("{}\n", &grid[9 * row..][..9])).collect::<String>();
    let counted = format!("1\n{}", rows(&full.replace(['1', '2'], "0")));
    let outputs = [
        (&*rows(&exchange("1", "2")), ""),
        (&rows(&exchange("1", "3")), "clue"),
        (full, "laid out"),
    ];
    assert_verdicts("sudoku", &counted, &rows(full), &outputs);
    assert_verdicts("sudoku", &counted.replacen("1\n", "\u{feff}", 1), &rows(full), &outputs);

    let spaced = |grid: &str| grid.replace("", " ").replace("\n ", "\n").trim().to_owned();
    let outputs = [(&*spaced(&rows(&exchange("1", "3"))), "clue"), (&rows(full), "laid out")];
    let one_line = spaced(&full.replace(['1', '2'], "0"));
    assert_verdicts("sudoku", &one_line, &spaced(&rows(full)), &outputs);
}
