//! `check --input`, on inputs that a student has typed.

use super::{Files, MISTAKES, cargo_judge, right};
use crate::common::{AMPLE, Ran, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        an_illegal_input_is_no_verdict,
        an_input_with_no_answer_gets_ours,
        where_the_oracle_is_slow_std_answers: Cpp,
        an_answer_is_found_in_any_letter_case,
    ]
}

fn printing(problem: &str, input: &str, output: &str) -> Ran {
    cargo_judge(&["check", problem, AMPLE, "--input", input, "--", &MISTAKES, "print", output])
}

fn an_illegal_input_is_no_verdict() {
    let files = Files::new();
    let huge = files.add("huge.in", "100000 100000\n");
    printing("lake_counting", &huge, "0").says(2, &["huge.in breaks the task's limits"]);
    files.add("huge.out", "1\n");
    printing("lake_counting", &huge, "0").says(2, &["breaks the task's limits"]).omits("WA");
    let counted = files.add("counted.in", "1\n5 17\n");
    printing("catch_that_cow", &counted, "4").says(2, &["It suits Luogu P1588."]);
    // A program that is right on it all the same is told so.
    let apart = "testdata/castle/openjudge_2815.in";
    cargo_judge(&["check", "castle", AMPLE, "--input", apart, "--", &right("castle")]).success();
}

fn an_input_with_no_answer_gets_ours() {
    let files = Files::new();
    let input = files.add("mine.txt", "\u{feff}4 15 \r\n");
    printing("catch_that_cow", &input, "3").says(0, &["\nAC "]);
    printing("catch_that_cow", &input, "4").says(1, &["expected `3`"]);
}

fn where_the_oracle_is_slow_std_answers() {
    let files = Files::new();
    let input = files.add("many.in", &format!("64\n{}\n0\n", "7 ".repeat(64)));
    printing("sticks", &input, "1").says(1, &["expected `7`"]);
    let input = files.add("walks.in", "2 1 0 1 1\n0 1 5\n");
    printing("k_shortest_walk", &input, "5").says(2, &["no answer beside it", "walks.out"]);
}

fn an_answer_is_found_in_any_letter_case() {
    let files = Files::new();
    files.add("COW.OUT", "99\n");
    printing("catch_that_cow", &files.add("COW.IN", "5 17\n"), "4").says(1, &["expected `99`"]);
}
