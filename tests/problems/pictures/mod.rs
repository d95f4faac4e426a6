//! `cargo judge show`: its pictures are true, fit the terminal, and read without colour.

mod read_back;

use crate::common::{Trial, root, run, solution, trials};
use itertools::Itertools;
use judge::Project;
use judge_base::problems::Dice;
use judge_base::problems::drawing::{Page, Undrawn};
use read_back::{Lie, Seen};
use std::time::Duration;

pub fn all() -> Vec<Trial> {
    trials![
        a_board_is_drawn_however_it_is_typed,
        having_no_answer_is_drawn_only_where_it_is_true,
        sticks_that_are_not_found_in_time_leave_the_answer_and_the_easy_cases
    ]
    .into_iter()
    .chain(read_back::all())
    .collect()
}

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(900);

/// So wide that nothing wraps.
const WIDE: usize = 10_000;

/// The page without its colours, and why each of its undrawn cases is so.
fn draw(problem: &str, input: &str, answer: &str, width: usize) -> (String, Vec<Undrawn>) {
    let draw = crate::common::kit(problem).draw.unwrap();
    let page = Page::new(draw, input, answer, width, PATIENCE);
    (anstream::adapter::strip_str(&page.to_string()).to_string(), page.undrawn().collect())
}

/// Random inputs in every judge's format, and the samples.
fn inputs(problem: &str) -> Vec<String> {
    let kit = crate::common::kit(problem);
    let project = Project::at(root()).unwrap();
    let others = project.statement(problem).unwrap().others();
    let others = others.iter().map(|other| (other.kit().unwrap(), 8));
    let random = [(kit, 40)].into_iter().chain(others).flat_map(|(kit, count)| {
        (0..count).map(move |seed| {
            let mut dice = Dice::new(seed as u64);
            dice.size = 5 + seed * 60 / count;
            (kit.generate)(&mut dice)
        })
    });
    let stored = crate::common::stored(problem);
    let stored = stored.iter().filter(|case| case.name.starts_with("sample"));
    random.chain(stored.map(|case| String::from_utf8(case.input.clone()).unwrap())).collect()
}

fn check(problem: &str, lie: Lie, is_true: fn(&Seen) -> bool) {
    let (mut drawn, mut refuted) = (0, 0);
    for (input, turn) in inputs(problem).into_iter().zip(0..) {
        let answer = run(&mut solution(problem), &input).success();
        let (text, undrawn) = draw(problem, &input, &answer, WIDE);
        if undrawn.contains(&Undrawn::TooLarge) {
            continue;
        }
        assert_eq!(undrawn, [], "{input}\n{text}");
        assert!(is_true(&Seen::new(&text, &input, &answer)), "{input}\n{text}");
        drawn += 1;

        let width = [24, 40, 80][turn % 3];
        let (narrow, undrawn) = draw(problem, &input, &answer, width);
        let fits = narrow.lines().all(|line| line.chars().count() <= width);
        assert!(fits || !undrawn.is_empty(), "{width} columns:\n{narrow}");

        // Whatever the solution reads the same, the picture must too.
        let gap = [" ", "\r\n", "\u{a0}\t\n\n"][turn % 3];
        let respelt = format!("\u{feff}{}", input.split_whitespace().join(gap));
        if run(&mut solution(problem), &respelt).stdout == answer {
            assert_eq!(draw(problem, &respelt, &answer, WIDE).0, text, "{respelt}");
        }

        if let Some(false_answer) = lie(&answer) {
            let (text, undrawn) = draw(problem, &input, &false_answer, WIDE);
            assert_eq!(undrawn.first(), Some(&Undrawn::Untrue), "{input}\n{text}");
            refuted += 1;
        }
    }
    assert!(drawn >= 25 && refuted >= 10, "only {drawn} were drawn and {refuted} refuted");
}

fn a_board_is_drawn_however_it_is_typed() {
    let rows = ["103000509", "002109400", "000704000", "300502006", "060000050", "700803004"];
    let grid = format!("{}\n000401000\n009205800\n804000107\n", rows.join("\n"));
    let spaced = grid.replace('\n', "").chars().join(" ");
    for (problem, input, headline) in [
        ("catch_that_cow", "2 5 17 1 2", "Case 2, answer: 1 move from 1 to 2"),
        ("eight_puzzle", "1234567X8", "Answer: 1 move, r"),
        ("maze_reachable", "1 2\n..\n#.\n0 0 1 1", "Answer: YES"),
        ("sudoku", &grid, "Answer: this grid, from 30 clues"),
        ("sudoku", &spaced, "Answer: this grid, from 30 clues"),
    ] {
        let (text, _) = draw(problem, input, &run(&mut solution(problem), input).success(), 80);
        assert!(text.contains(headline) && !text.contains("No picture"), "{text}");
    }
}

fn having_no_answer_is_drawn_only_where_it_is_true() {
    for (problem, claim, without, with) in [
        ("birthday_cake", "0", "8 2", "100 2"),
        ("booksort", "5 or more", "1\n8\n8 7 6 5 4 3 2 1", "1\n3\n3 2 1"),
        ("circuit_repair", "NO SOLUTION", "1\n1 2\n//", "1\n1 1\n/"),
        ("eight_puzzle", "unsolvable", "2 1 3 4 5 6 7 8 x", "1 2 3 4 5 6 7 x 8"),
        ("kth_shortest_path", "-1", "2 1\n1 2 5\n1 2 2", "2 1\n1 2 5\n1 2 1"),
        ("string_transform", "NO ANSWER!", "a c\na b", "a b\na b"),
    ] {
        let (text, undrawn) = draw(problem, without, claim, 80);
        assert_eq!(undrawn, [], "{text}");
        assert!(
            text.starts_with(&format!("Answer: {claim}")) && text.lines().count() > 1,
            "{text}"
        );
        assert_eq!(draw(problem, with, claim, 80).1, [Undrawn::Untrue], "{problem}");
    }
}

fn sticks_that_are_not_found_in_time_leave_the_answer_and_the_easy_cases() {
    // Even pieces make no stick of an odd length, which the search can only learn by trying.
    let pieces = (1..=25).flat_map(|half| [2 * half; 2]).join(" ");
    let input = format!("50\n{pieces}\n2\n3 3\n");
    let draw = crate::common::kit("sticks").draw.unwrap();
    let page = Page::new(draw, &input, "325\n3\n", 80, Duration::ZERO);
    assert_eq!(page.undrawn().collect_vec(), [Undrawn::NotFound]);
    let text = page.to_string();
    assert!(
        text.contains(" 325\nNo picture: nothing to draw was found") && text.contains("stick 2")
    );
}
