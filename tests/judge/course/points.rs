//! Each problem's ten tests agree with its `problem.toml` and its tasks, and cannot be guessed.

use crate::common::{self, Tool, Trial, needing, trial};
use itertools::Itertools;
use judge::{Locale, Measured, Problem, Statement, Test};
use regex_lite::Regex;

pub fn all() -> Vec<Trial> {
    let trials = common::project().course().map(|problem| {
        let trial = trial(format!("course::points::{}", problem.name), move || {
            let tests = Test::all_of(problem).unwrap();
            the_data_is_as_the_shares_say(problem, &tests);
            the_tasks_state_the_shares(problem);
            no_one_output_passes_two_tests(problem, &tests);
        });
        // With no kit, the random inputs come from the folder's own programs.
        if problem.kits().is_empty() { needing(Tool::Cpp, trial) } else { trial }
    });
    trials.collect()
}

fn the_data_is_as_the_shares_say(problem: &Problem, tests: &[Test]) {
    assert_eq!(tests.iter().map(|test| test.worth).collect_vec(), [1; 10]);
    let shares = &problem.facts.shares;
    assert!(shares.len() >= 3, "problem.toml has too few shares");
    for (test, percent) in tests.iter().zip((10..).step_by(10)) {
        let share = shares.iter().position(|share| percent <= share[0]).unwrap();
        let least = share.checked_sub(1).map_or(0, |before| shares[before][1] + 1);
        for Measured { size, case, .. } in &test.inputs {
            assert!((least..=shares[share][1]).contains(size), "{} has size {size}", case.name);
        }
    }
}

/// The last share is the whole task, which needs no line.
fn the_tasks_state_the_shares(problem: &Problem) {
    let line = Regex::new(r"(?m)^- (?:In|对于) (\d+)% (?:of the tests, |的数据，)\D*([\d,]+)\D*?$");
    let line = line.unwrap();
    let stated = |statement: &Statement, locale| {
        let task = statement.task(locale).unwrap().unwrap();
        let numbers = |found: regex_lite::Captures| {
            [1, 2].map(|group| found[group].replace(',', "").parse::<u64>().unwrap())
        };
        line.captures_iter(&task).map(numbers).collect_vec()
    };
    let shares = problem.facts.shares.split_last().unwrap().1;
    for locale in [Locale::En, Locale::Zh] {
        assert_eq!(stated(&Statement::of(problem), locale), shares);
        for other in Statement::by_id(problem) {
            assert!(stated(&other, locale).is_empty(), "{} has our shares", other.name());
        }
    }
}

/// So neither the sample's answer nor a `-1` that is often right earns over 10 points.
fn no_one_output_passes_two_tests(problem: &Problem, tests: &[Test]) {
    let comparison = problem.comparison("", None);
    let passes = |test: &Test, output: &[u8]| {
        let mut cases = test.inputs.iter().map(|input| &input.case);
        cases.all(|case| comparison.check(&case.input, &case.expected, output).is_ok())
    };
    let answers = tests.iter().map(|test| test.inputs[0].case.expected.clone());
    let sample = common::stored(&problem.name).into_iter().filter(|case| case.name == "sample");
    for output in answers.chain(sample.map(|case| case.expected.clone())) {
        let passed = tests.iter().positions(|test| passes(test, &output)).collect_vec();
        assert!(passed.len() <= 1, "one output passes the tests {passed:?}");
    }
}
