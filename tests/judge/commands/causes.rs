//! The likely causes that `cargo judge check` names, and those that it must not.

use super::{Files, MISTAKES, cargo_judge, on_the_sample, right};
use crate::common::{AMPLE, Ran, Trial, judge, run, trials};

pub fn all() -> Vec<Trial> {
    trials![
        another_judges_format_is_named => slow,
        a_coincidence_names_no_format,
        a_stack_overflow_is_named,
        a_missing_compiler_is_named,
        an_exams_files_suit_a_name_and_not_an_id: Cpp,
        the_sanitizers_line_is_shown: Sanitizers,
        the_end_of_a_long_traceback_is_shown: Python,
        pythons_recursion_limit_is_named: Python,
        a_prompt_is_named_only_before_a_right_answer,
        slips_in_cpp_are_named: Cpp,
        a_source_in_utf16_is_named: Python,
        a_word_in_an_executable_is_no_evidence: Cpp,
        a_warning_that_is_the_mistake_is_shown: Cpp,
        a_full_width_mark_is_named_with_its_line: Cpp,
        the_first_error_is_glossed: Cpp,
        what_is_left_from_the_last_case_is_not_another_format: Cpp => slow,
        a_stray_index_is_glossed_and_names_no_cut_on_the_sample: Sanitizers => slow,
        a_slip_is_not_buried_under_what_a_newer_standard_refuses: Cpp,
        #[cfg(unix)]
        an_old_compiler_gets_the_newest_standard_that_it_knows: Cpp,
        a_slow_language_is_blamed_but_not_for_an_endless_loop: Python => slow,
    ]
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
    ran.says(1, &["likely cause: it is written for Luogu P1588", "counted.rs`"]);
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

fn an_exams_files_suit_a_name_and_not_an_id() {
    let check = |problem, guard: &str, name: &str| {
        let source = format!(
            "#include <cstdio>\nint main() {{\n{guard}\nfreopen(\"{name}.in\", \"r\", stdin);\n\
             freopen(\"{name}.out\", \"w\", stdout);\n#endif\n\
             int n = 0; scanf(\"%d\", &n); printf(\"%d\", n - 1); }}"
        );
        on_the_sample(problem, "catch_that_cow/sample", "files.cpp", &source)
    };
    let name = "catch_that_cow";
    check(name, "#if 1", name).says(0, &["\nAC ", "an online judge wants the standard streams"]);
    assert!(!crate::common::root().join("catch_that_cow.out").exists());
    check(name, "#if 1", "cwo")
        .says(1, &["opens `cwo.in` and `cwo.out`", "are `catch_that_cow.in` and"]);
    check("POJ 3278", "#if 1", name)
        .says(1, &["with `freopen`", "#ifndef ONLINE_JUDGE"])
        .omits("emove");
    check("POJ 3278", "#ifndef ONLINE_JUDGE", name).says(0, &["\nAC "]).omits("freopen");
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

fn pythons_recursion_limit_is_named() {
    let check = |start: &str| {
        let source = format!("{start}\ndef down(n):\n    down(n + 1)\ndown(0)\n");
        on_the_sample("castle", "castle/sample", "deep.py", &source)
    };
    check("").says(1, &["\nRE ", "likely cause: Python stops at 1,000", "setrecursionlimit"]);
    let raised = check("import sys; sys.setrecursionlimit(2000)");
    raised.says(1, &["likely cause: a stack overflow"]).omits("Python stops");
}

fn a_prompt_is_named_only_before_a_right_answer() {
    let check =
        |output| cargo_judge(&["check", "catch_that_cow", "--", &MISTAKES, "print", output]);
    check("Enter N and K: 4").says(1, &["it prints `Enter N and K:` before the answer"]);
    check("请输入：\n4").says(1, &["it prints `请输入：` before the answer"]);
    for wrong in ["Enter N and K: 5", "Enter N and K: 14", "14", "-4"] {
        check(wrong).says(1, &["\nWA "]).omits("prompt");
    }
    check("4！").says(1, &["likely cause: the output has a full-width mark"]);
}

fn slips_in_cpp_are_named() {
    let check = |source| on_the_sample("catch_that_cow", "catch_that_cow/sample", "a.cpp", source);
    check("void main() {}").says(1, &["CE ", "\n$ ", " -O2 ", "-std=gnu++17", "write `int main`"]);
    check("#include <no/bits/stdc++.h>").says(1, &["CE ", "only GCC has <bits/stdc++.h>"]);
    check("#include <vectro>").says(1, &["CE "]).omits("likely cause");
    check("#include <fstream>\nint main() { std::ifstream in(\"a.in\"); return 0; }")
        .says(1, &["\nWA ", "it opens `a.in` with `ifstream`"]);
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        check("#include <cstdio>\nint main() { printf(\"%I64d\", 4LL); }")
            .says(1, &["write `%lld`"]);
        // The first does not link, and the second does not start.
        check("int a[1 << 30], b[1 << 30];\nint main(int i, char**) { return a[i] + b[i]; }")
            .says(1, &["CE ", "a global array is too large"]);
        check("int a[1 << 20][1 << 20];\nint main(int i, char**) { return a[i][i]; }")
            .says(1, &["a global array is too large"]);
    }
}

fn a_source_in_utf16_is_named() {
    let files = Files::new();
    let file = files.add("wide.py", "");
    let units = "\u{feff}print(4)".encode_utf16();
    std::fs::write(&file, Vec::from_iter(units.flat_map(u16::to_le_bytes))).unwrap();
    cargo_judge(&["check", "castle", &file]).says(1, &["CE ", "saved as UTF-16"]);
}

/// As in an interpreter, which has every function of the C library.
fn a_word_in_an_executable_is_no_evidence() {
    let source = "#include <cstdio>\nint main() { puts(\"fre\" \"open\"); }";
    on_the_sample("castle", "castle/sample", "a.cpp", source).says(1, &["\nWA "]).omits("cause");
}

fn on_the_cow(name: &str, source: &str) -> Ran {
    on_the_sample("catch_that_cow", "catch_that_cow/sample", name, source)
}

fn a_warning_that_is_the_mistake_is_shown() {
    let check = |line: &str| {
        let start = "#include <cstdio>\nint main() { int n, k, unused; scanf(\"%d%d\", &n, &k);";
        on_the_cow("a.cpp", &format!("{start}\n{line}\nprintf(\"%d\", n + k >> 1); }}"))
    };
    check("if (n >> k & 1 == 0) n = 0;").says(1, &["\nwarning: a.cpp:3: ", "`(a & 1) == 0`"]);
    check("if (n = k) n++;").says(1, &["\nwarning: a.cpp:3: ", "`==` compares"]);
    check("n == 0;").says(1, &["\nwarning: a.cpp:3: ", "changes nothing"]);
    for harmless in ["if (n && k || n < 0) n++;", "char row[9]; scanf(\"%s\", &row);"] {
        check(harmless).says(1, &["\nWA "]).omits("warning");
    }
    on_the_cow("a.cpp", "main() {}").says(1, &["\nWA "]).omits("warning");
}

fn a_full_width_mark_is_named_with_its_line() {
    let cpp = "// 注释，\nchar s[] = \"（\"; /* ； */\nint main() { return 0； }";
    on_the_cow("a.cpp", cpp).says(1, &["\nCE ", "line 3 has a full-width `；`"]);
    on_the_cow("a.cpp", &cpp.replace("0；", "oops;")).says(1, &["\nCE "]).omits("full-width");
    on_the_cow("a.rs", "fn main（) {}").says(1, &["\nCE ", "line 1 has a full-width `（`"]);
    let files = Files::new();
    let gbk = files.add("gbk.cpp", "");
    std::fs::write(&gbk, b"// \xcb\xd1\xa3\xac\nint main() { return 0\xa3\xbb }").unwrap();
    cargo_judge(&["check", "castle", &gbk]).says(1, &["line 2 has a full-width character"]);
}

fn the_first_error_is_glossed() {
    let files = Files::new();
    let file = files.add("a.cpp", "int main() {\nint a = 0\nreturn b;\n}");
    let ran = cargo_judge(&["check", "castle", &file, "--lang=zh"]);
    ran.says(1, &["编译错误", "第一条错误的意思是：少了分号"]);
    let unordered =
        "#include <queue>\nstruct A {};\nint main() { std::priority_queue<A>().push({}); }";
    on_the_cow("a.cpp", unordered).says(1, &["needs a `const` operator"]);
    on_the_cow("a.cpp", r"int main() { return \n; }").says(1, &["stands outside quotes"]);
}

fn a_slip_is_not_buried_under_what_a_newer_standard_refuses() {
    let source =
        "#include <array>\nusing namespace std;\nint size;\nint main() { size = 1;\nreturn 0 }";
    on_the_cow("a.cpp", source)
        .says(1, &["\nCE ", "a.cpp:5:", "a `;` is missing"])
        .omits("ambiguous");
}

fn what_is_left_from_the_last_case_is_not_another_format() {
    // Without the clearing it prints nothing after the first case, as if it read only that one.
    let check = |start: &str, clearing: &str| {
        let source = format!(
            "#include <cstdio>\n#include <string>\nint n, a, is_dirty;\n\
             int main() {{ {start} (scanf(\"%d\", &n) == 1 && n) {{ {clearing}\n\
             std::string all = \"echo \" + std::to_string(n);\n\
             while (n--) scanf(\"%d\", &a), all += \" \" + std::to_string(a);\n\
             if (!is_dirty++) system((all + \" | \" + {:?}).c_str()); }} }}",
            right("sticks")
        );
        on_the_sample("sticks", "sticks/sample", "a.cpp", &source)
    };
    check("while", "is_dirty = 0;").says(0, &["\nAC "]);
    check("while", "").says(1, &["left over"]).omits("P1120");
    check("if", "").says(1, &["it is written for Luogu P1120"]);
}

/// It passes the sample of Luogu P1588 and nothing else there.
fn a_coincidence_names_no_format() {
    let source = "fn main() { print!(\"{}\", 2 * std::io::stdin().lines().count()) }";
    let ran = on_the_cow("a.rs", source);
    ran.says(1, &["\nWA ", "\"Common mistakes\" in lesson 2", "--hint 1"]).omits("P1588");
}

fn a_stray_index_is_glossed_and_names_no_cut_on_the_sample() {
    let past = "#include <string>\nint main() {\nreturn std::string().substr(1).size(); }";
    on_the_cow("a.cpp", past).says(1, &["a.cpp:3: ", "`substr` starts past the end"]);
    // It is right on one piece, so it can be timed for its cuts.
    let stray = "#include <cstdio>\nint n, a; volatile int table[2];\nint main() {\n\
        while (scanf(\"%d%d\", &n, &a), n == 1) printf(\"%d\\n\", a), n = 0;\n\
        while (n) a = table[n]; }";
    let ran = cargo_judge(&["check", "sticks", &Files::new().add("a.cpp", stray)]);
    ran.says(1, &["\nTLE ", "an index lies outside"]).omits("Cut, ");
}

/// Like the GCC 4.9 of Dev-C++, it knows no standard after C++14.
#[cfg(unix)]
fn an_old_compiler_gets_the_newest_standard_that_it_knows() {
    let files = Files::new();
    let script = "for flag; do case $flag in -std=*++17|-std=*++2?)\n\
        echo \"g++: error: unrecognized command line option '$flag'\" >&2; exit 1;; esac; done\n\
        exec g++ \"$@\"";
    let compiler = format!("sh '{}'", files.add("old.sh", script));
    let check = |source| {
        let input = format!(
            "--input={}/testdata/catch_that_cow/sample.in",
            crate::common::root().display()
        );
        let file = files.add("a.cpp", source);
        run(judge(&["check", "catch_that_cow", AMPLE, &input, &file]).env("CXX", &compiler), "")
    };
    check("#include <cstdio>\nint main() { [](auto it) { puts(it); }(\"4\"); }")
        .says(0, &["\nAC "]);
    check("int main() {\noops; }").says(1, &["-std=gnu++14", "a.cpp:2:"]).omits("unrecognized");
}

fn a_slow_language_is_blamed_but_not_for_an_endless_loop() {
    let files = Files::new();
    let check = |seconds: &str| {
        let source = format!("import time\nwhile time.process_time() < {seconds}: pass\nprint(4)");
        cargo_judge(&["check", "catch_that_cow", &files.add("a.py", &source)])
    };
    check("1.5").says(1, &["\nTLE ", "likely cause: the language"]);
    check("1e9").says(1, &["\nTLE "]).omits("the language");
    // No cut of this problem can be tested, so a full-size input that never ends proves nothing.
    let stuck =
        "import subprocess, sys\ntext = sys.stdin.read()\nwhile text == '1 87381\\n': pass\n";
    let stuck =
        format!("{stuck}subprocess.run([{:?}], input=text, text=True)", right("catch_that_cow"));
    let ran = cargo_judge(&["check", "catch_that_cow", &files.add("a.py", &stuck)]);
    ran.says(1, &["\nTLE ", "likely cause: the method or the language"]);
}
