//! A user's own programs do the same bundled as they do with the real crates.

use super::with_program;
use crate::common::{Checkout, Trial, run, trials};
use std::fs;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    trials![
        proconio_stand_in => slow,
        contest_habits => slow,
        two_searches => slow,
        itertools_stand_in => slow,
        half_used_macro => slow,
        rustc_hash_stand_in => slow,
        awkward_source => slow,
    ]
}

/// The bundle must print what the real crates do. Returns it.
fn agrees_with_cargo(checkout: &Checkout, problem: &str, inputs: &[&str]) -> String {
    let ran = checkout.judge(&["bundle", problem]);
    assert_eq!(ran.stderr, format!("{problem}: {} bytes\n", ran.stdout.len()));
    let bundle = ran.success();
    let outputs = inputs.iter().map(|input| checkout.cargo_run(problem, input).success());
    let outputs: Vec<String> = outputs.collect();
    with_program(&bundle, &[], |program| {
        for (input, expected) in inputs.iter().zip(&outputs) {
            let output = run(&mut Command::new(program), input).success();
            assert!(!expected.is_empty());
            itertools::assert_equal(output.lines(), expected.lines());
        }
    });
    bundle
}

fn stand_in_agrees(program: &str, inputs: &[&str]) -> String {
    let checkout = Checkout::new();
    checkout.copy(&format!("tests/programs/{program}.rs"), &format!("src/bin/{program}.rs"));
    let bundle = agrees_with_cargo(&checkout, program, inputs);
    assert!(!bundle.contains("mod classic_search"));
    bundle
}

fn proconio_stand_in() {
    let input = "2 -5 7 héllo abc\n1 2 9\n2 1 -3\n3 4 5 6\n1 2\n3 4\n#. .#\nx 2.5 0 8 9\n4 5 6 7";
    stand_in_agrees("uses_proconio", &[input, &(input.replace('\n', " \r\n\r\n") + "\n")]);
}

fn contest_habits() {
    // The larger input fills the buffer of `#[fastout]`, which shows in the order of the lines.
    let bundle = stand_in_agrees("contest_habits", &["3 2 1 2 50 2 3 70 4 -4", "3000 0 9 9"]);
    assert!(bundle.contains("fn never_called"), "a user's code stays");
    assert!(!bundle.contains("LineSource<BufReader<&"), "an unused `impl` goes");
}

fn two_searches() {
    let checkout = Checkout::new();
    checkout.copy("tests/programs/two_searches.rs", "src/bin/two_searches.rs");
    let strong = agrees_with_cargo(&checkout, "two_searches", &[""]);
    assert!(strong.contains("\n    // Stays with its branch.\n    println!"), "{strong}");
    let classic = checkout.judge(&["bundle", "two_searches", "--classic"]).success();
    assert!(classic.contains("let answer = slow(&task);"), "{classic}");
    for (bundle, absent) in [(&strong, "slow"), (&classic, "fast"), (&classic, "hint")] {
        for absent in [absent, "flags", "allow("] {
            assert!(!bundle.contains(absent), "{absent} in {bundle}");
        }
    }
    with_program(&classic, &[], |program| {
        assert_eq!(run(&mut Command::new(program), "").success(), "only\nclassic\n1\n4 6 3\n");
    });
}

fn itertools_stand_in() {
    let inputs = ["0", "1 4", "2 7 7", "3 1 2 3", "5 3 1 3 3 2", "6 9 0 0 4 9 5"];
    stand_in_agrees("uses_itertools", &inputs);
}

/// A macro implements every member of the trait for tuples, and this uses only one.
fn half_used_macro() {
    let checkout = Checkout::new();
    let source = r#"use itertools::Itertools;
        fn main() { println!("{:?}", (1..3).collect_tuple::<(u8, u8)>()); }"#;
    checkout.write("src/bin/pair.rs", source);
    let bundle = agrees_with_cargo(&checkout, "pair", &[""]);
    assert!(!bundle.contains("struct"), "{bundle}");
}

fn rustc_hash_stand_in() {
    stand_in_agrees(
        "uses_rustc_hash",
        &["0", "6 a bb a a_word_of_many_bytes bb a_word_of_many_bites"],
    );
}

fn awkward_source() {
    let mut checkout = Checkout::new();
    checkout.target = checkout.path("target");
    checkout.copy("tests/programs/folder", "src/bin/awkward");
    let edit = |path: &str, change: fn(String) -> String| {
        checkout.write(path, change(fs::read_to_string(checkout.path(path)).unwrap()));
    };
    edit("src/bin/awkward/main.rs", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    edit("src/lib.rs", |text| text + "pub mod extra;\n");
    checkout.copy("tests/programs/extra.rs", "src/extra.rs");
    let bundle = agrees_with_cargo(&checkout, "awkward", &["3 5 1 6"]);
    assert!(bundle.starts_with("//! Awkward"));
    assert!(bundle.contains("// A comment with a } and a `mod ghost;` in it."));
    assert!(bundle.find("fn main") < bundle.find("mod shapes"));
    for absent in
        ["only_in_tests", "never_called", "include", "pub mod grid", "mod rustc_hash", "\r"]
    {
        assert!(!bundle.contains(absent), "{absent:?}");
    }
}
