//! Right programs that `cargo judge check` must accept, and what it tells them beside AC.

use super::{Files, MISTAKES, cargo_judge, gifts_checkout, on_the_sample, right};
use crate::common::{AMPLE, Ran, Trial, read, trials};

pub fn all() -> Vec<Trial> {
    trials![
        what_real_data_never_has_decides_only_by_name => slow,
        more_cases_than_real_data_has_are_a_challenge => slow,
        an_untouched_array_and_a_capital_c_get_a_note: Cpp,
        much_stderr_is_no_error: Python => slow,
        a_classmates_file_hides_no_standard_module: Python,
        our_own_input_decides_by_name_but_not_by_id => slow,
        an_unknown_format_is_any_of_the_known_ones: Python => slow,
        a_glance_at_a_challenge_is_no_try => slow,
        our_solution_is_named_in_the_language_that_was_checked: Cpp => slow,
    ]
}

/// Right but on one stored case, where it makes the `mistake`.
fn but_on(command: &str, typed: &str, case: &str, mistake: &str) -> Ran {
    let problem = &crate::common::problem(typed).name;
    let input = read(format!("testdata/{problem}/{case}.in"));
    cargo_judge(&[command, typed, AMPLE, "--", &MISTAKES, "on", &input, &right(problem), mistake])
}

fn what_real_data_never_has_decides_only_by_name() {
    let ran = but_on("check", "AcWing 1098", "no_outer_wall", "crash");
    ran.says(
        0,
        &["\nAC ", "gets RE on the stored case `no_outer_wall`", "a gap in the outer wall"],
    );
    ran.says(0, &["src/bin/castle.rs. Next: cargo judge task ridges_and_valleys\n"]);
    but_on("test", "AcWing 1098", "no_outer_wall", "crash").says(0, &["1 not counted"]);
    let ran = but_on("check", "castle", "no_outer_wall", "crash");
    ran.says(1, &["\nRE ", "a gap in the outer wall, which the task allows"]).omits("Next");
}

fn an_unknown_format_is_any_of_the_known_ones() {
    let files = Files::new();
    // It reads one case, and takes a closing `0` for a fault.
    let source = format!(
        "import subprocess, sys\ntext = sys.stdin.read()\nassert text.split()[-1] != '0'\n\
         subprocess.run([{:?}], input=text, text=True)",
        right("sticks")
    );
    let check = |id| cargo_judge(&["check", id, AMPLE, &files.add("one.py", &source)]);
    check("UVa 307").says(0, &["\nAC ", "judged in the format of Luogu P1120"]);
}

fn more_cases_than_real_data_has_are_a_challenge() {
    let ran = but_on("check", "addition_chains", "heavy_typical", "hog");
    ran.says(0, &["\nAC ", "0 of 1 challenge passed"]);
}

fn on_the_cow(name: &str, source: &str) -> Ran {
    on_the_sample("catch_that_cow", "catch_that_cow/sample", name, source)
}

fn an_untouched_array_and_a_capital_c_get_a_note() {
    let source = |size: &str| {
        format!(
            "#include <cstdio>\nint a[{size}];\nint main(int i, char**) {{ printf(\"%d\", 4 + a[i]); }}"
        )
    };
    on_the_cow("a.cpp", &source("1 << 25")).says(0, &["\nAC ", "global arrays take 128 MB"]);
    on_the_cow("a.cpp", &source("1 << 20")).says(0, &["\nAC "]).omits("note");
    on_the_cow("a.C", &source("9")).says(0, &["\nAC ", "it was built as C++"]);
    let plain = "#include <stdio.h>\nint main(void) { int class = 4; printf(\"%d\", class); }";
    on_the_cow("a.C", plain).says(0, &["\nAC "]).omits("note");
}

fn much_stderr_is_no_error() {
    let chatter = "import sys\nfor _ in range(40):\n    print('.' * 2**20, file=sys.stderr)\n";
    on_the_cow("a.py", &format!("{chatter}print(4)")).says(0, &["\nAC "]);
    on_the_cow("a.py", &format!("{chatter}print(1 / 0)")).says(1, &["\nRE ", "ZeroDivisionError"]);
}

fn a_classmates_file_hides_no_standard_module() {
    let files = Files::new();
    files.add("queue.py", "raise SystemExit('a classmate')");
    files.add("helper.py", "ANSWER = 4");
    let mine = files.add("mine.py", "from queue import Queue\nimport helper\nprint(helper.ANSWER)");
    let input = "--input=testdata/catch_that_cow/sample.in";
    cargo_judge(&["check", "catch_that_cow", AMPLE, input, &mine])
        .says(0, &["\nAC ", "queue.py in its folder hides the standard module"]);
}

fn our_own_input_decides_by_name_but_not_by_id() {
    let check = |command, name, case: &str, mistake: &[&str]| {
        let input = read(format!("testdata/sticks/{case}.in"));
        let words = [command, name, "--timeout=5", "--", &MISTAKES, "on", &input, &right("sticks")];
        cargo_judge(&[&words, mistake].concat())
    };
    let case = "needs_every_cut";
    check("check", "sticks", case, &["spin"]).says(1, &["\nTLE ", "on the stored case"]);
    let spared = ["\nAC ", "gets TLE on the stored case `needs_every_cut`", "such inputs decide"];
    check("check", "POJ 1011", case, &["spin"]).says(0, &spared);
    check("test", "POJ 1011", case, &["spin"]).says(0, &["not known to be as hard"]);
    check("check", "POJ 1011", case, &["print", "1"]).says(1, &["\nWA ", "stored case"]);
    check("check", "POJ 1011", "sample", &["spin"]).says(1, &["\nTLE "]);
    check("check", "P1120", "needs_exact_fit_cut", &["spin"]).says(1, &["\nTLE "]);
}

fn a_glance_at_a_challenge_is_no_try() {
    // The blank line keeps a random input from being this one.
    const WEAK: &str = "7 1\n7\n\n";
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    for name in ["heavy_clustered", "heavy_no_exact", "heavy_random"] {
        checkout.write(&format!("testdata/gifts/{name}.in"), WEAK);
        checkout.write(&format!("testdata/gifts/{name}.out"), "7\n");
    }
    let ran =
        checkout.judge(&["check", "gifts", "--", &MISTAKES, "on", WEAK, &right("gifts"), "spin"]);
    ran.says(0, &["0 of 2 challenges passed, and 1 more not tried"]);
}

fn our_solution_is_named_in_the_language_that_was_checked() {
    let ran = cargo_judge(&["check", "sudoku", AMPLE, "testdata/sudoku/std.cpp"]);
    ran.says(0, &["Our solution is testdata/sudoku/std.cpp. "]);
    let ran = cargo_judge(&["check", "P1596", AMPLE, "tests/programs/ponds.rs", "--lang=zh"]);
    ran.says(0, &["src/bin/lake_counting.rs", "下一题：cargo judge task castle --lang zh\n"]);
}
