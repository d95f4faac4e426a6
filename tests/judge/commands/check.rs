//! The stages and the verdicts of `cargo judge check`.

use super::{Files, MISTAKES, cargo_judge, gifts_checkout, repeated, right, saved};
use crate::common::{AMPLE, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        a_right_file_passes_every_stage,
        a_short_array_fails_at_full_size_unless_the_judge_has_lower_limits => slow,
        a_narrow_integer_is_traced_to_its_line => slow,
        a_slow_method_times_out_at_full_size => slow,
        a_mistake_that_the_stored_cases_miss_is_shrunk,
        memory_is_the_statements_unless_a_flag_changes_it,
        on_a_challenge_only_a_wrong_answer_or_a_crash_counts => slow,
        several_files_get_a_row_each => slow,
        a_report_in_chinese_is_repeated_in_chinese,
    ]
}

const PONDS: &str = include_str!("../../programs/ponds.rs");

/// `programs/ponds.rs`, with a mistake planted.
fn ponds(files: &Files, name: &str, right: &str, wrong: &str) -> String {
    assert!(PONDS.contains(right));
    files.add(name, &PONDS.replace(right, wrong))
}

fn a_right_file_passes_every_stage() {
    let ran = cargo_judge(&["check", "池塘计数", AMPLE, "tests/programs/ponds.rs"]);
    ran.says(0, &["stored cases\n", "random inputs\n", "full-size inputs\n", "\nAC ", " MB\n"]);
}

fn a_short_array_fails_at_full_size_unless_the_judge_has_lower_limits() {
    let files = Files::new();
    let short = ponds(&files, "short.rs", "= 1000", "= 510");
    let ran = cargo_judge(&["check", "lake_counting", AMPLE, &short]);
    ran.says(1, &["on the full-size input", "it is right for Luogu P1596"]).omits("AC ");
    assert!(ran.stdout.len() < 3000, "{}", ran.stdout);
    assert!(saved(&ran)[0].len() > 510);
    repeated(&ran).says(1, &["on the stored case"]);
    cargo_judge(&["check", "P1596", AMPLE, &short]).says(0, &["(Luogu P1596)", "\nAC "]);
}

fn a_narrow_integer_is_traced_to_its_line() {
    let files = Files::new();
    let narrow = ponds(&files, "narrow.rs", "0_u32", "0_u16");
    let line = 1 + PONDS.lines().position(|line| line.contains("ponds += 1")).unwrap();
    let cause = format!("narrow.rs:{line}: attempt to add with overflow");
    cargo_judge(&["check", "lake_counting", AMPLE, &narrow]).says(1, &["\nWA ", &cause]);
}

fn a_slow_method_times_out_at_full_size() {
    let files = Files::new();
    let copies = "ponds += 1; for _ in 0..row * column { std::hint::black_box(&mut water); }";
    let slow = ponds(&files, "slow.rs", "ponds += 1;", copies);
    let ran = cargo_judge(&["check", "lake_counting", &slow]);
    ran.says(1, &["in 1 s and 64 MB", "\nTLE ", "on the full-size input", "stopped after 1s"]);
}

fn a_mistake_that_the_stored_cases_miss_is_shrunk() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    let ran = checkout.judge(&["check", "gifts", AMPLE, "--", &MISTAKES, "gifts"]);
    ran.says(1, &["ok  1 stored case\n", "on a random input: line 1: expected"]);
    let input = ran.stdout.split_once("input:\n").unwrap().1.split_once("expected:").unwrap().0;
    assert!(input.split_whitespace().count() <= 5, "{input}");
}

fn memory_is_the_statements_unless_a_flag_changes_it() {
    let hog = |flag| cargo_judge(&["check", "castle", flag, "--", &MISTAKES, "hog"]);
    hog(AMPLE).says(1, &["\nMLE ", "used over 64 MB"]);
    hog("--memory=100").says(1, &["\nMLE ", "used over 100 MB", "--memory 100"]);
}

fn on_a_challenge_only_a_wrong_answer_or_a_crash_counts() {
    // The blank line keeps a random input from being this one.
    const WEAK: &str = "7 1\n7\n\n";
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    checkout.write("testdata/gifts/heavy_slowest.in", WEAK);
    checkout.write("testdata/gifts/heavy_slowest.out", "7\n");
    for (mistake, code, phrases) in [
        (&["spin"][..], 0, ["0 of 1 challenge passed", "strong.rs", "\nAC "]),
        (&["hog"], 0, ["0 of 1 challenge passed", "strong.rs", "\nAC "]),
        (&["print", "6"], 1, ["\nWA ", "on the challenge `heavy_slowest`", "found `6`"]),
        (&["crash"], 1, ["\nRE ", "on the challenge `heavy_slowest`", "out of bounds"]),
    ] {
        let check = ["check", "gifts", "--timeout=3", "--", &MISTAKES, "on", WEAK, &right("gifts")];
        checkout.judge(&[&check, mistake].concat()).says(code, &phrases);
    }
}

fn several_files_get_a_row_each() {
    let files = Files::new();
    let good = files.add("good one.rs", &PONDS.replace("= 1000", "= 100"));
    let wrong = ponds(&files, "wrong.rs", "(0..9)", "(1..9).step_by(2)");
    let broken = files.add("broken.rs", "fn main() { missing(); }");
    let ran = cargo_judge(&["check", "P1596", AMPLE, &good, &wrong, &broken]);
    ran.says(1, &["good one.rs  AC ", "wrong.rs     WA ", "broken.rs    CE ", "1 of 3 accepted"]);
    repeated(&ran).says(1, &["\nWA "]);

    let with_stray = cargo_judge(&["check", "P1596", AMPLE, "README.md", &good]);
    with_stray.says(2, &["not judged", "good one.rs  AC ", "1 file could not be judged"]);
    cargo_judge(&["check", "P1596", &broken]).says(1, &["CE  ", "cannot find function `missing`"]);
}

fn a_report_in_chinese_is_repeated_in_chinese() {
    let ran = cargo_judge(&["check", "maze_path", "--lang=zh", "--", &MISTAKES, "print", "0 1"]);
    ran.says(1, &["\nWA  答案错误", "固定测试点 `sample`：第 1 行：`0 1` 不是", "--lang zh -- "]);
    let ran = cargo_judge(&["check", "maze_path", "--lang=zh", "--", "no-such-program"]);
    ran.says(2, &["无法运行 `no-such-program`：找不到该文件"]);
}
