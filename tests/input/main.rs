//! How the solutions take input that is saved oddly, typed otherwise, or wrong.

#[path = "../common/mod.rs"]
mod common;
mod refusals;
mod samples;
mod typed;

use libtest_mimic::{Arguments, Trial};

/// The flags for the strong search, and for the classic one.
const SEARCHES: [&[&str]; 2] = [&[], &["--classic"]];

fn answer(problem: &str, flags: &[&str], input: impl AsRef<[u8]>) -> common::Ran {
    common::run(common::solution(problem).args(flags), input)
}

fn main() -> std::process::ExitCode {
    let mut trials = Vec::new();
    let mut add = |problem: &str, name: &str, test: Box<dyn FnOnce() + Send>| {
        trials.push(Trial::test(format!("{problem}::{name}"), || {
            test();
            Ok(())
        }));
    };
    let on_samples = [
        ("respellings", samples::respellings_change_nothing as fn(&str)),
        ("damage", samples::damage_never_causes_a_panic),
        ("layouts", samples::other_lines_give_the_answer_or_name_the_format),
        ("utf_16", samples::utf_16_is_told_to_be_utf_8),
        ("unknown_flag", samples::an_unknown_flag_gets_the_usage),
    ];
    // These are the 26. A user's own program may read its input in its own way.
    for problem in
        refusals::REFUSALS.iter().map(|row| row.0).collect::<std::collections::BTreeSet<_>>()
    {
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
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
