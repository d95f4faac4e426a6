//! The likely causes that `cargo judge check` names, and those that it must not.

use super::{Files, MISTAKES, cargo_judge};
use crate::common::{AMPLE, Trial, judge, run, trials};

pub fn all() -> Vec<Trial> {
    trials![another_judges_format_is_named, a_stack_overflow_is_named, a_missing_compiler_is_named, freopen_is_named_only_where_it_is_called: Cpp, the_sanitizers_line_is_shown: Sanitizers, the_end_of_a_long_traceback_is_shown: Python]
}

/// Right for Luogu P1588, where a count comes first.
const COUNTED_COWS: &str = r#"
fn moves(start: usize, goal: usize) -> usize {
    match goal {
        _ if goal <= start => start - goal,
        _ if goal % 2 == 1 => 1 + moves(start, goal - 1).min(moves(start, goal + 1)),
        _ => (goal - start).min(1 + moves(start, goal / 2)),
    }
}

fn main() {
    for line in std::io::stdin().lines().skip(1).map(Result::unwrap) {
        let (start, goal) = line.split_once(' ').unwrap();
        println!("{}", moves(start.parse().unwrap(), goal.parse().unwrap()));
    }
}
"#;

fn another_judges_format_is_named() {
    let files = Files::new();
    let counted = files.add("counted.rs", COUNTED_COWS);
    let ran = cargo_judge(&["check", "catch_that_cow", AMPLE, &counted]);
    ran.says(1, &["likely cause: it is written for Luogu P1588"]);
    cargo_judge(&["check", "P1588", AMPLE, &counted]).says(0, &["\nAC "]);
    cargo_judge(&["check", "catch_that_cow", AMPLE, "--", &MISTAKES, "crash"]).omits("P1588");
}

fn a_stack_overflow_is_named() {
    let ran = cargo_judge(&["check", "castle", AMPLE, "--", &MISTAKES, "recurse"]);
    ran.says(1, &["likely cause: a stack overflow"]);
    cargo_judge(&["check", "castle", AMPLE, "--", &MISTAKES, "hog"]).omits("likely cause");
}

fn a_missing_compiler_is_named() {
    let files = Files::new();
    let mut check = judge(&["check", "castle", &files.add("a.cpp", "int main() {}")]);
    run(check.env("CXX", "no-such-compiler"), "").says(2, &["no-such-compiler"]);
}

fn freopen_is_named_only_where_it_is_called() {
    let files = Files::new();
    let check = |guard: &str| {
        let call = "freopen(\"castle.out\", \"w\", stdout);";
        let source = format!("#include <cstdio>\nint main() {{\n{guard}\n{call}\n#endif\n}}");
        cargo_judge(&["check", "castle", AMPLE, &files.add("files.cpp", &source)])
    };
    check("#if 1").says(1, &["likely cause: it opens files with `freopen`"]);
    assert!(!crate::common::root().join("castle.out").exists());
    check("#ifndef ONLINE_JUDGE").says(1, &["\nWA "]).omits("freopen");
}

fn the_sanitizers_line_is_shown() {
    let source = "#include <cstdio>\nint steps[10], spare[99];\nint main() {\nint from, to;\n\
        scanf(\"%d %d\", &from, &to);\nprintf(\"%d\", steps[to]);\n}";
    let files = Files::new();
    let ran = cargo_judge(&["check", "catch_that_cow", AMPLE, &files.add("short.cpp", source)]);
    ran.says(1, &["likely cause: ", "short.cpp:6: "]);
}

fn the_end_of_a_long_traceback_is_shown() {
    let calls: String = (0..50).map(|n| format!("def f{n}():\n    f{}()\n", n + 1)).collect();
    let files = Files::new();
    let deep = files.add("deep.py", &(calls + "def f50():\n    int(input())\nf0()\n"));
    cargo_judge(&["check", "castle", AMPLE, &deep]).says(1, &["\nRE ", "ValueError"]).omits("f20");
}
