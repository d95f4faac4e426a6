//! Right programs that `cargo judge check` must accept, and what it tells them beside AC.

use super::{Files, MISTAKES, cargo_judge, on_the_sample, right};
use crate::common::{AMPLE, Ran, Trial, read, trials};

pub fn all() -> Vec<Trial> {
    trials![
        what_real_data_never_has_decides_nothing => slow,
        more_cases_than_real_data_has_are_a_challenge => slow,
        an_untouched_array_and_a_capital_c_get_a_note: Cpp,
        much_stderr_is_no_error: Python => slow,
        a_classmates_file_hides_no_standard_module: Python,
    ]
}

/// Right but on one stored case, where it makes the `mistake`.
fn but_on(command: &str, problem: &str, case: &str, mistake: &str) -> Ran {
    let input = read(format!("testdata/{problem}/{case}.in"));
    cargo_judge(&[command, problem, AMPLE, "--", &MISTAKES, "on", &input, &right(problem), mistake])
}

fn what_real_data_never_has_decides_nothing() {
    let ran = but_on("check", "castle", "no_outer_wall", "crash");
    ran.says(
        0,
        &["\nAC ", "gets RE on the stored case `no_outer_wall`", "a gap in the outer wall"],
    );
    ran.says(0, &["src/bin/castle.rs. Next: cargo judge task ridges_and_valleys\n"]);
    but_on("test", "castle", "no_outer_wall", "crash").says(0, &["1 not counted"]);
    but_on("check", "castle", "every_cell_a_room", "crash").says(1, &["\nRE "]).omits("Next");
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
