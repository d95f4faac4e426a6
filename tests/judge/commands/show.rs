//! The command itself: its sources of input, its refusals, its width and its colour.

use crate::common::{AMPLE, Checkout, Ran, Trial, judge, lone_judge, root, run, solution, trials};
use regex_lite::Regex;
use std::process::Command;
use textwrap::core::display_width;

pub fn all() -> Vec<Trial> {
    trials![
        castle_is_drawn_alike_from_its_sample_a_file_and_stdin,
        an_id_of_eight_puzzle_selects_that_judges_sample,
        colour_adds_nothing_to_castle_but_escape_codes,
        eight_puzzle_wraps_at_the_width,
        castle_refuses_bad_input_in_the_solutions_words,
        a_source_file_is_told_what_show_takes,
        the_lone_judge_draws_every_problem_in_chinese,
        the_lone_judge_says_what_needs_the_checkout,
        a_warning_of_castle_passes_through,
        a_castle_that_is_too_large_gets_its_answer_and_the_reason,
        eight_puzzle_draws_the_first_of_many_cases_and_says_so,
        a_counterexample_of_castle_is_drawn_under_the_expected_answer,
        an_own_problem_gets_its_answer_and_a_wrong_one_is_not_drawn
    ]
}

/// Whether four English words stand in a row.
pub fn has_english(text: &str) -> bool {
    Regex::new("[a-z]{2,}(,? [a-z]{2,}){3}").unwrap().is_match(text)
}

const ESCAPE: &str = "\u{1b}";

fn command(arguments: &[&str]) -> Command {
    let mut command = judge(&[&["show"], arguments].concat());
    command.env("COLUMNS", "80").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn show(problem: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(&[problem, "-"]), input)
}

fn castle_is_drawn_alike_from_its_sample_a_file_and_stdin() {
    let file = root().join("testdata/castle/sample.in");
    let sample = run(&mut command(&["castle"]), "").success();
    let start = "Answer: 5 rooms, the largest of 9 cells
┌───────┬───────┬───────────┐
│ A   A │ b   b │ c   c   c │
├───┐   └───┐   │   ┌───┐   │
│ A │ A   A │ b │ c │ d │ c │
│   └───╴   ├───┤   ├───┤   │
";
    assert!(sample.starts_with(start), "{sample}");
    assert_eq!(run(&mut command(&["castle", file.to_str().unwrap()]), "").success(), sample);
    assert_eq!(show("castle", std::fs::read(file).unwrap()).success(), sample);
}

fn an_id_of_eight_puzzle_selects_that_judges_sample() {
    run(&mut command(&["P1379"]), "").says(0, &["Answer: 4 moves", "│ 2  8  3 │"]);
}

fn colour_adds_nothing_to_castle_but_escape_codes() {
    let coloured = || {
        let mut command = command(&["castle"]);
        command.env("CLICOLOR_FORCE", "1");
        command
    };
    let plain = run(&mut command(&["castle"]), "").omits(ESCAPE).stdout.clone();
    let colour = run(&mut coloured(), "").says(0, &[ESCAPE]).stdout.clone();
    assert_eq!(anstream::adapter::strip_str(&colour).to_string(), plain);
    assert_eq!(run(coloured().env("NO_COLOR", "1"), "").success(), plain);
}

fn eight_puzzle_wraps_at_the_width() {
    for (columns, boards) in [("30", 2), ("120", 9)] {
        let text = run(command(&["eight_puzzle"]).env("COLUMNS", columns), "").success();
        assert_eq!(text.lines().map(|line| line.matches('┌').count()).max(), Some(boards));
    }
}

fn castle_refuses_bad_input_in_the_solutions_words() {
    for input in [&b"1 2\n15 x\n"[..], b"", b"\xff\xfe1\0"] {
        let (shown, solved) = (show("castle", input), run(&mut solution("castle"), input));
        assert_eq!((shown.code, &*shown.stdout), (Some(2), ""));
        assert!(solved.stderr.starts_with("line ") && shown.stderr.ends_with(&solved.stderr));
    }
    run(&mut command(&["castle", "missing.in"]), "").says(2, &["cannot read missing.in"]);
    run(&mut command(&["casle"]), "").says(2, &["`castle`"]);
}

fn a_source_file_is_told_what_show_takes() {
    for arguments in [&["castle", "mine.cpp", "--search"][..], &["castle", "mine.py"], &["mine.rs"]]
    {
        run(&mut command(arguments), "").says(2, &["mine.", "only on Rust in src/bin"]);
    }
}

fn the_lone_judge_draws_every_problem_in_chinese() {
    let folder = tempfile::tempdir().unwrap();
    for problem in crate::common::with_kits() {
        for case in [None, Some("watch")] {
            let arguments = Vec::from_iter(["show", problem, "--lang=zh"].into_iter().chain(case));
            let mut command = judge(&arguments);
            command.env_remove("CARGO_MANIFEST_DIR").env("COLUMNS", "80").current_dir(&folder);
            let page = run(&mut command, "").success();
            assert!(page.contains("答案：") && !page.contains("没有图"), "{page}");
            assert!(!has_english(&page) && page.contains("。\n"), "{page}");
            let is_set = |line: &str| display_width(line) <= 80 && !line.starts_with(['，', '。']);
            assert!(page.lines().all(is_set), "{page}");
        }
    }
}

fn the_lone_judge_says_what_needs_the_checkout() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.in"), "1 1\n15\n").unwrap();
    for last in ["mine.in", "--search"] {
        lone_judge(&["show", "castle", last], &folder).says(2, &["checkout"]);
    }
    lone_judge(&["show", "castle", "wacth"], &folder).says(2, &["nor a stored case"]);
}

fn a_warning_of_castle_passes_through() {
    show("castle", "1 2\n15 15\n7\n").says(0, &["warning: ignoring text", "Answer: 2 rooms"]);
}

fn a_castle_that_is_too_large_gets_its_answer_and_the_reason() {
    let row = |rooms: usize| show("castle", format!("1 {rooms}\n{}", "15 ".repeat(rooms)));
    row(39).says(0, &["│A│b│c│"]);
    row(40).says(0, &["Answer:\n40\n1\n", "too large to draw in 80 columns; it needs 81"]);
    row(300).says(0, &["Answer:\n300\n1\n", "too large to draw."]);
}

fn eight_puzzle_draws_the_first_of_many_cases_and_says_so() {
    let many = show("eight_puzzle", "1 2 3 4 5 6 7 x 8\n".repeat(12));
    many.says(0, &["Case 5, answer: 1 move, r", "Only the first 5 cases"]).omits("Case 6");
}

fn a_counterexample_of_castle_is_drawn_under_the_expected_answer() {
    let other = solution("gifts");
    let arguments = ["stress", "castle", AMPLE, "--", other.get_program().to_str().unwrap()];
    let report = run(&mut judge(&arguments), "").says(1, &["expected:"]).stdout.clone();
    assert!(
        report.split("expected:").nth(1).unwrap().contains(" rooms, the largest of "),
        "{report}"
    );
}

fn an_own_problem_gets_its_answer_and_a_wrong_one_is_not_drawn() {
    let checkout = Checkout::new();
    for name in ["unpictured", "coprime_groups"] {
        checkout.write(&format!("src/bin/{name}.rs"), "fn main() { println!(\"3\"); }");
    }
    checkout.write("testdata/coprime_groups/problem.toml", "kit = \"coprime_groups\"\n");
    checkout.write("input", "2\n2 2\n");
    checkout.judge(&["show", "unpictured", "input"]).says(0, &["3\nNo picture"]);
    checkout.judge(&["show", "unpictured"]).says(2, &["has no sample"]);
    checkout
        .judge(&["show", "coprime_groups", "input"])
        .says(1, &["Answer: 3\nNo picture", "is wrong"]);
}
