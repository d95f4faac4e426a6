//! `cargo judge stress`, with the judge's own generators.

use super::{MISTAKES, cargo_judge, gifts_checkout, repeated, saved};
use crate::common::{self, AMPLE, Trial, run, trials};
use std::fs;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    trials![
        classic_mistakes_are_caught_on_small_inputs => slow,
        a_repeat_finds_the_same_failure,
        a_saved_failure_becomes_a_case_and_is_never_overwritten => slow,
    ]
}

fn classic_mistakes_are_caught_on_small_inputs() {
    for (problem, most_words) in [
        ("gifts", 5),
        ("kitten_cable_cars", 11),
        ("coprime_groups", 7),
        ("lake_counting", 4),
        ("kth_shortest_path", 8),
        ("rotation_game", 25),
    ] {
        let ran = cargo_judge(&["stress", problem, AMPLE, "--", &MISTAKES, problem]);
        ran.says(1, &[&format!("WA  {problem}: line 1: expected")]);
        let [input, expected, found] = saved(&ran);
        assert!(input.split_whitespace().count() <= most_words, "{input}");
        assert_eq!(expected, run(&mut common::solution(problem), &input).success());
        assert_eq!(found, run(Command::new(&*MISTAKES).arg(problem), &input).success());
        ran.says(
            1,
            &[&format!("input:\n{input}expected:\n{expected}"), &format!("found:\n{found}")],
        );
    }
}

fn a_repeat_finds_the_same_failure() {
    let flags = ["P1596", "--seed=5", AMPLE, "--", &MISTAKES, "lake_counting"];
    let ran = cargo_judge(&[&["stress"], &flags[..]].concat());
    assert_eq!(repeated(ran.says(1, &["WA "])).stdout, ran.stdout);
}

fn a_saved_failure_becomes_a_case_and_is_never_overwritten() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    let stress = ["stress", "gifts", "--save", "mine", AMPLE, "--", &MISTAKES, "gifts"];
    checkout.judge(&stress).says(1, &["saved: testdata/gifts/mine.in"]);
    let test = checkout.judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "gifts"]);
    test.says(1, &["gifts/mine  line 1: expected", "1 of 2 passed"]);
    checkout.judge(&["test", AMPLE]).says(0, &["2 of 2 passed"]);

    checkout.write("testdata/gifts/mine.out", "edited");
    checkout.judge(&stress).says(2, &["never overwritten"]);
    assert_eq!(fs::read_to_string(checkout.path("testdata/gifts/mine.out")).unwrap(), "edited");
}
