//! How the solutions take input that is saved oddly, typed otherwise, or wrong.

mod refusals;
mod samples;
mod typed;

use crate::common::{self, Trial, trial};

/// The flags for the strong search, and for the classic one.
const SEARCHES: [&[&str]; 2] = [&[], &["--classic"]];

fn answer(problem: &str, flags: &[&str], input: impl AsRef<[u8]>) -> common::Ran {
    common::run(common::solution(problem).args(flags), input)
}

pub fn all() -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut add = |problem: &str, name: &str, test: Box<dyn FnOnce() + Send>| {
        trials.push(trial(format!("{problem}::{name}"), test));
    };
    let on_samples = [
        ("respellings", samples::respellings_change_nothing as fn(&str)),
        ("damage", samples::damage_never_causes_a_panic),
        ("layouts", samples::other_lines_give_the_answer_or_name_the_format),
        ("utf_16", samples::utf_16_is_told_to_be_utf_8),
        ("unknown_flag", samples::an_unknown_flag_gets_the_usage),
    ];
    // A user's own program may read its input in its own way.
    for problem in crate::common::course() {
        let has_row = move || assert!(refusals::REFUSALS.iter().any(|row| row.0 == problem));
        add(problem, "has_a_refusal_to_test", Box::new(has_row));
        for (name, test) in on_samples {
            add(problem, name, Box::new(move || test(problem)));
        }
    }
    for (number, &(problem, input, message)) in refusals::REFUSALS.iter().enumerate() {
        add(
            problem,
            &format!("refusal_{number}"),
            Box::new(move || refusals::is_refused(problem, input, message)),
        );
    }
    for (number, &(problem, input, expected)) in typed::TYPED.iter().enumerate() {
        add(
            problem,
            &format!("typed_{number}"),
            Box::new(move || typed::is_answered(problem, input, expected)),
        );
    }
    add("sudoku", "shapes", Box::new(typed::sudoku_is_answered_in_its_own_shape));
    add("castle", "swapped_sizes", Box::new(typed::castle_warns_of_swapped_sizes));
    trials
}
