//! The judge with no checkout and no cargo, as a student has it.

use super::{after, cargo_judge};
use crate::common::{AMPLE, Trial, judge, lone_judge, read, trials};
use judge::quoted_on_windows;
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        it_has_the_problems_of_the_course,
        it_reads_the_checkout_that_it_is_started_in,
        what_needs_the_checkout_says_so,
        a_failure_is_saved_in_the_students_folder: Cpp,
        a_word_for_windows_is_read_alike_by_its_shells,
    ]
}

fn it_has_the_problems_of_the_course() {
    let home = tempfile::tempdir().unwrap();
    let (list, with_own) =
        (lone_judge(&["list"], &home).success(), cargo_judge(&["list"]).success());
    assert!(with_own.starts_with(&list), "{list}");
    let named = list.lines().filter(|line| line.starts_with(char::is_alphabetic));
    itertools::assert_equal(named.flat_map(|line| line.split(' ').next()), crate::common::course());
    assert!(list.starts_with("# 1. Flood fill\nlake_counting "), "{list}");
    lone_judge(&["task", "木棒", "--hint=2"], &home).says(0, &["pruning"]).omits("cargo");
    let picture = cargo_judge(&["show", "castle"]).success();
    for case in ["sample", "sample.in", "testdata/castle/sample.in"] {
        assert_eq!(lone_judge(&["show", "castle", case], &home).success(), picture);
    }
}

fn it_reads_the_checkout_that_it_is_started_in() {
    let checkout = crate::common::Checkout::new();
    checkout.write("src/bin/mine.rs", "fn main() {}");
    assert_eq!(lone_judge(&["list"], checkout.path("src/bin")).success(), "mine\n");
}

fn what_needs_the_checkout_says_so() {
    let home = tempfile::tempdir().unwrap();
    for command in ["bundle castle", "show castle --search", "stress castle --save found"] {
        lone_judge(&Vec::from_iter(command.split(' ')), &home).says(2, &["checkout"]);
    }
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

fn a_failure_is_saved_in_the_students_folder() {
    let home = tempfile::tempdir().unwrap();
    let started = lone_judge(&["task", "castle", "-o", "mine.cpp"], &home);
    let program = judge(&[]).get_program().to_owned();
    started.says(0, &[&format!("{} check castle mine.cpp", judge::quoted(program))]);
    let ran = lone_judge(&["check", "castle", "mine.cpp", AMPLE], &home);
    ran.says(1, &["\nWA "]);
    let saved = after(&ran, "saved:  input");
    assert!(saved.starts_with("failures"), "{saved}");
    assert_eq!(read(home.path().join(saved)), read("testdata/castle/sample.in"));
}

fn a_word_for_windows_is_read_alike_by_its_shells() {
    for (word, typed) in [
        ("一班/mine.cpp", "一班/mine.cpp"),
        ("Luogu P1596", r#""Luogu P1596""#),
        (r"failures\a.in", r#""failures\a.in""#),
        ("Tom's & 100%.cpp", r#""Tom's & 100%.cpp""#),
        (r"my class\", r#""my class\\""#),
        ("", r#""""#),
        (r"my class\\", r#""my class\\\\""#),
        ("a&b|c.cpp", r#""a&b|c.cpp""#),
        ("$(calc).cpp", r#""<type the name here>""#),
        ("“a” & b", r#""<type the name here>""#),
        ("%PATH% & b", r#""<type the name here>""#),
        ("a\u{202e}b", r#""<type the name here>""#),
    ] {
        assert_eq!(quoted_on_windows(word), typed);
    }
}
