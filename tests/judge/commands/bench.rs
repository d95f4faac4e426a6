//! `cargo judge bench`.

use super::{MISTAKES, cargo_judge, repeated, right, saved};
use crate::common::{AMPLE, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        a_wrong_program_is_not_timed_and_its_failure_is_saved,
        a_right_program_gets_its_time_and_memory_in_the_format_asked_for
    ]
}

fn a_wrong_program_is_not_timed_and_its_failure_is_saved() {
    let ran = cargo_judge(&["bench", "catch_that_cow", AMPLE, "--", &MISTAKES, "print", "1"]);
    ran.says(1, &["yours WA  line 1"]).omits("times ours");
    let [input, _, found] = saved(&ran);
    assert_eq!([input, found], ["0 99999\n", "1"]);
    repeated(&ran).says(1, &["yours WA  line 1"]);
}

fn a_right_program_gets_its_time_and_memory_in_the_format_asked_for() {
    let ran = cargo_judge(&["bench", "P1588", AMPLE, "--", &right("catch_that_cow")]);
    ran.says(0, &[" MB   yours ", " MB, ", " times ours"]).omits("catch_that_cow/far ");
}
