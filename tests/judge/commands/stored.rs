//! `cargo judge test`.

use super::{MISTAKES, cargo_judge, gifts_checkout, repeated, right, saved};
use crate::common::{AMPLE, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        a_misbehaving_program_gets_a_verdict => slow,
        blanks_at_the_ends_of_lines_do_not_count,
        a_case_that_starts_with_a_bom_is_used_without_it => slow,
        a_users_program_gets_only_what_the_statement_allows,
        an_answer_is_read_however_it_is_kept,
        what_looks_like_a_case_and_is_not_run_is_named,
        a_failure_is_saved_and_what_the_program_wrote_stays_text,
    ]
}

fn a_misbehaving_program_gets_a_verdict() {
    for (mistake, timeout, phrases) in [
        ("spin", "--timeout=0.3", ["TLE", "stopped after 300ms"]),
        ("hang", "--timeout=0.3", ["TLE", "stopped after 900ms on the clock"]),
        ("crash", AMPLE, ["RE ", "out of bounds"]),
        ("flood", AMPLE, ["RE ", "over 32 MiB of output"]),
        ("flood_stderr", "--timeout=0.3", ["TLE", "stopped after "]),
    ] {
        for command in ["test", "stress", "bench"] {
            let ran = cargo_judge(&[command, "catch_that_cow", timeout, "--", &MISTAKES, mistake]);
            ran.says(1, &phrases);
            assert!(ran.stdout.len() < 5000);
        }
    }
}

fn blanks_at_the_ends_of_lines_do_not_count() {
    let checkout = gifts_checkout("5 1\r\n5\r\n", "\u{feff}5\r\n6\r\n");
    let test = |output| checkout.judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "print", output]);
    test("5 \t\r\n6 \n\n").says(0, &["AC", "1 of 1 passed"]);
    test("5\n 6").says(1, &["line 2: expected `6`, found ` 6`"]);
    test("5").says(1, &["line 2: expected `6`, found the end of the output"]);
    test("5\n6\n7").says(1, &["line 3: expected the end of the output, found `7`"]);
}

fn a_case_that_starts_with_a_bom_is_used_without_it() {
    let checkout = gifts_checkout("\u{feff}5 1\n5\n", "5\n");
    for command in ["test", "bench"] {
        let on_clean = ["--", &MISTAKES, "on", "5 1\n5\n", &right("gifts"), "print", "clean"];
        let ran = checkout.judge(&[&[command, "gifts", AMPLE], &on_clean[..]].concat());
        ran.says(1, &["found `clean`"]).omits("left out");
    }
}

fn an_answer_is_read_however_it_is_kept() {
    let checkout = gifts_checkout("5 1\n5\n", "5\r6\r");
    let test = || checkout.judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "print", "5\n6\n"]);
    checkout.write("testdata/gifts/1.in", "5 1\n4\n");
    checkout.write("testdata/gifts/1.ans", "5\n6\n");
    assert_eq!(test().says(0, &["2 of 2 passed"]).stderr, "");
    checkout.write("testdata/gifts/1.ans", "5\n7\n");
    test().says(1, &["gifts/1  line 2: expected `7`"]);
    checkout.write("testdata/gifts/1.ans", b"\xff\xfe5\0\n\x006\0");
    test().says(0, &["2 of 2 passed"]);
}

fn what_looks_like_a_case_and_is_not_run_is_named() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    for name in ["input1.txt", "more/7.in", "alone.out", "notes.md", "mine.cpp"] {
        checkout.write(&format!("testdata/gifts/{name}"), "5 1\n5\n");
    }
    for command in ["test", "check"] {
        let ran = checkout.judge(&[command, "gifts", AMPLE, "--", &MISTAKES, "print", "0"]);
        ran.says(1, &["note: not run", "input1.txt", "more", "alone.out"]);
        assert!(!ran.stderr.contains("notes.md") && !ran.stderr.contains("mine.cpp"), "{ran:?}");
    }
}

fn a_users_program_gets_only_what_the_statement_allows() {
    for (problem, left_out) in [
        ("maze_path", &["nowcoder_hj43", "poj_3984"][..]),
        ("castle", &["openjudge_2815"]),
        ("sticks", &["luogu_p1120", "pieces_over_fifty", "sixty_five_pieces"]),
        ("sudoku", &["luogu_p10481", "luogu_p1784", "sparse_with_many_solutions"]),
        ("knight_tours", &["heavy_5x7", "heavy_slowest"]),
    ] {
        let ran = cargo_judge(&["test", problem, AMPLE, "--", &right(problem)]);
        ran.says(0, &[&format!("{problem}/sample")]);
        let (cases, note) = ran.stdout.split_once(" left out").unwrap();
        assert!(
            left_out.iter().all(|case| note.contains(case) && !cases.contains(case)),
            "{ran:?}"
        );
    }
}

fn a_failure_is_saved_and_what_the_program_wrote_stays_text() {
    let ran = cargo_judge(&["test", "catch_that_cow", AMPLE, "--", &MISTAKES, "print", "it's $X"]);
    assert_eq!(saved(&ran), ["5 17\n", "4\n", "it's $X"]);
    assert_eq!(saved(&repeated(&ran)), saved(&ran));

    let mut stress =
        crate::common::judge(&["stress", "gifts", "--", &MISTAKES, "print", "\x1b[2J"]);
    let coloured = crate::common::run(stress.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), "");
    coloured.says(1, &["\x1b[31mWA", "found:\n\\u{1b}[2J", "print $'\\x1b[2J'"]).omits("\x1b[2J");
}
