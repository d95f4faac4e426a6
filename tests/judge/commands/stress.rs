//! `cargo judge stress`, with the judge's own generators.

use super::{Files, MISTAKES, cargo_judge, gifts_checkout, repeated, saved};
use crate::common::{self, AMPLE, Trial, run, trials};
use std::fs;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    trials![
        classic_mistakes_are_caught_on_small_inputs => slow,
        a_repeat_finds_the_same_failure,
        a_generator_that_ignores_its_seed_is_pointed_out: Python => slow,
        a_source_file_is_built: Python,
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

fn a_generator_that_ignores_its_seed_is_pointed_out() {
    let files = Files::new();
    let mine = files.add("mine.py", "print(1)");
    for (number, is_stuck) in [("1", true), ("sys.argv[1]", false)] {
        let generator = files.add("gen.py", &format!("import sys\nprint({number})"));
        let flags = ["--count=3", "--gen", &generator, "--brute", &mine];
        let ran = cargo_judge(&[&["stress", "gifts", &mine, AMPLE], &flags[..]].concat());
        assert_eq!(ran.says(0, &["AC "]).stderr.contains("the same input"), is_stuck, "{ran:?}");
    }
}

fn a_source_file_is_built() {
    let files = Files::new();
    let (wrong, broken) = (files.add("wrong.py", "print(-1)"), files.add("broken.py", "print("));
    for command in ["test", "stress", "bench"] {
        cargo_judge(&[command, "catch_that_cow", &wrong, AMPLE]).says(1, &["found `-1`"]);
        cargo_judge(&[command, "catch_that_cow", &broken]).says(1, &["broken.py does not compile"]);
    }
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
