//! `cargo judge task`. The tasks themselves are tested with their problems.

use super::{Files, after, cargo_judge};
use crate::common::{AMPLE, Checkout, Trial, judge, run, trials};
use std::fs;
use std::process::Command;
use textwrap::core::display_width;

pub fn all() -> Vec<Trial> {
    trials![
        an_id_selects_that_judges_task,
        the_language_follows_the_locale,
        prose_fits_the_terminal,
        a_hint_comes_alone_and_only_on_request,
        wrong_usage_writes_nothing,
        an_own_problem_may_have_a_task,
        a_new_file_comes_with_the_command_that_checks_it: Python,
        a_task_in_another_encoding_is_refused,
        the_solution_has_the_comments_of_one_language,
        the_solution_has_no_bare_labels,
        a_starter_cannot_break_cargo,
        every_chinese_file_can_be_spelt_in_gbk => slow,
        a_java_starter_builds_with_plain_javac: Java => slow,
        starts_c: C,
        starts_cpp: Cpp,
        starts_rust,
        starts_python: Python,
        starts_java: Java => slow,
        starts_go: Go => slow,
    ]
}

fn an_id_selects_that_judges_task() {
    let task = |typed| cargo_judge(&["task", typed, "--lang=en"]);
    task("eight_puzzle").says(0, &["7 8 x\n", "64 MB\n"]).omits("8 0 4").omits("Luogu");
    task("P1379").says(0, &["8 0 4\n", "125 MB\n", "check 'Luogu P1379' "]).omits("7 8 x");
    // It has the format of OpenJudge 2815, and less memory.
    task("POJ 1164").says(0, &["\n4\n7\n", "10 MB (assumed)\n"]).omits("OpenJudge");
    task("UVa 307").says(0, &["AcWing's is assumed", "64 MB (assumed)\n"]);
}

fn the_language_follows_the_locale() {
    for ([all, messages, lang], flag, title) in [
        (["", "", "zh_CN.UTF-8"], None, "木棒\n"),
        (["", "zh_TW", "en_US.UTF-8"], None, "木棒\n"),
        (["C", "zh_CN", "zh_CN"], None, "Sticks\n"),
        (["", "", "fr_FR"], None, "Sticks\n"),
        (["zh_CN", "", ""], Some("--lang=en"), "Sticks\n"),
    ] {
        let mut command = judge(&["task", "sticks"]);
        command.args(flag).envs([("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)]);
        assert!(run(&mut command, "").success().starts_with(title), "{all} {messages} {lang}");
    }
}

fn prose_fits_the_terminal() {
    for language in ["--lang=en", "--lang=zh"] {
        let shown = run(judge(&["task", "booksort", language]).env("COLUMNS", "40"), "").success();
        for line in shown.lines().filter(|line| !line.contains("cargo judge")) {
            assert!(display_width(line) <= 40 && !line.starts_with(['，', '。', '#']), "{line}");
            assert!(line.matches('`').count() % 2 == 0, "{line}");
        }
    }
}

fn a_hint_comes_alone_and_only_on_request() {
    let task = |flags: &[&str]| cargo_judge(&[&["task", "gifts", "--lang=en"], flags].concat());
    task(&[]).says(0, &["--hint 1"]).omits("subsets");
    let next = "next: cargo judge task gifts --hint 2";
    task(&["--hint=1"]).says(0, &["subsets", next]).omits("middle").omits("Sample");
    task(&["--hint=2"]).says(0, &["middle"]).omits("subsets").omits("32-bit");
    task(&["--hint=3"]).says(0, &["32-bit"]).omits("next:");
}

fn wrong_usage_writes_nothing() {
    let files = Files::new();
    let mine = files.add("mine.cpp", "my work");
    for (arguments, phrase) in [
        (&["P1457", "-o", "new.cpp"][..], "Luogu P1457 is not judged here: "),
        (&["gifts", "--hint=4"], "1..=3"),
        (&["gifts", "--lang=fr"], "en, zh"),
        (&["gifts", "--hint=1", "-o", "new.cpp"], "cannot be used with"),
        (&["gifts", "-o", "new.txt"], "does not end in"),
        (&["gifts", "-o", "no/such/folder.cpp"], "cannot write"),
        (&["gifts", "-o", "mine.cpp"], "mine.cpp exists, and is never overwritten"),
    ] {
        run(judge(&["task"]).args(arguments).current_dir(&files.0), "").says(2, &[phrase]);
    }
    assert_eq!(fs::read_to_string(mine).unwrap(), "my work");
    assert_eq!(fs::read_dir(&files.0).unwrap().count(), 1);
}

fn sum_checkout() -> Checkout {
    let checkout = Checkout::new();
    checkout.write("src/bin/sum.rs", "fn main() {}");
    checkout.write("testdata/sum/sample.in", "1 2\n");
    checkout.write("testdata/sum/sample.out", "3\n");
    checkout
}

fn an_own_problem_may_have_a_task() {
    let checkout = sum_checkout();
    let task = |flags: &[&str]| checkout.judge(&[&["task", "sum", "--lang=en"], flags].concat());
    task(&[]).says(2, &["sum has no task", "task.en.md"]);
    checkout.write("testdata/sum/task.zh.md", "\u{feff}## 求和\r\n| a |\r\n| b\u{1b} |\r\n");
    assert!(task(&[]).omits("--hint").stdout.starts_with("## 求和\n| a |\n| b\\u{1b} |\n"));
    task(&["--hint=1"]).says(2, &["sum has no hint", "hints.en.md"]);
    checkout.write("testdata/sum/hints.en.md", "1. Add\n   them.\n");
    assert_eq!(task(&["--hint=1"]).success(), "Add\nthem.\n");
}

fn a_new_file_comes_with_the_command_that_checks_it() {
    let files = Files::new();
    let inside = |arguments: &[&str]| run(judge(arguments).current_dir(&files.0), "");
    let started = inside(&["task", "P4667", "--lang=zh", "--output=-my work.py"]);
    let source = fs::read_to_string(files.0.path().join("-my work.py")).unwrap();
    assert!(source.contains("电路维修") && source.contains("\n3 5\n\\\\/\\\\\n"), "{source}");
    let mut words = shlex::split(after(&started, "cargo judge")).unwrap();
    words.push(AMPLE.into());
    assert!(words.contains(&"zh".into()));
    inside(&Vec::from_iter(words.iter().map(String::as_str))).says(1, &["P4667", "\nWA "]);
}

fn a_task_in_another_encoding_is_refused() {
    let checkout = sum_checkout();
    checkout.write("testdata/sum/task.zh.md", b"# \xc7\xf3\xba\xcd\n");
    checkout.judge(&["task", "sum"]).says(2, &["task.zh.md", "save it as UTF-8"]);
    checkout.judge(&["export", "sum", "--to=hydro", "-o", "a.zip"]).says(2, &["save it as UTF-8"]);
}

fn the_solution_has_the_comments_of_one_language() {
    let checkout = sum_checkout();
    let task = |flags: &[&str]| checkout.judge(&[&["task", "sum", "--solution"], flags].concat());
    task(&[]).says(2, &["sum has no reference program"]);
    checkout.write("testdata/sum/problem.toml", "lesson = 1");
    checkout.write("testdata/sum/std.cpp", "// Adds.\n// 求和。\nint a; // Up to 2³¹ | 至多 2³¹\n");
    assert_eq!(task(&["--lang=zh"]).success(), "// 求和。\nint a; // 至多 2³¹\n");
    task(&["-o", "ours.py"]).says(2, &["does not end in .cpp"]);
    task(&["-o", "ours.cpp"]).says(0, &["cargo judge check sum ours.cpp"]);
    let written = fs::read_to_string(checkout.path("ours.cpp")).unwrap();
    assert_eq!(written, "// Adds.\nint a; // Up to 2^31\n");
    task(&["-o", "ours.cpp"]).says(2, &["never overwritten"]);
}

fn the_solution_has_no_bare_labels() {
    let stored = crate::common::read("testdata/maze_path/std.cpp");
    assert!(stored.contains("// Visit | 访问") && stored.contains("// Push | 入队"));
    let printed = cargo_judge(&["task", "maze_path", "--solution", "--lang=zh"]);
    printed.says(0, &["int main"]).omits("// 访问\n").omits("// 入队\n").omits(" | ");
}

/// One sign that GBK lacks would leave the whole file in UTF-8, which Dev-C++ shows as garbage.
fn every_chinese_file_can_be_spelt_in_gbk() {
    let is_in_gbk = |c: char| {
        c.is_ascii() || ('一'..='龥').contains(&c) || "×π…→≤≥“”、。！？（），：；".contains(c)
    };
    for problem in crate::common::course() {
        for flag in [None, Some("--solution")] {
            let files = Files::new();
            let mut command = judge(&["task", problem, "--lang=zh", "-o", "a.cpp"]);
            run(command.args(flag).current_dir(&files.0), "").success();
            // On a Chinese Windows the file is GBK already.
            let Ok(source) = fs::read_to_string(files.0.path().join("a.cpp")) else { continue };
            assert_eq!(source.chars().find(|&c| !is_in_gbk(c)), None, "{problem} {flag:?}");
        }
    }
}

fn a_starter_cannot_break_cargo() {
    let checkout = sum_checkout();
    checkout.write("testdata/sum/task.en.md", "Add.");
    checkout.write("src/bin/folder/main.rs", "fn main() {}");
    checkout.write("src/bin/sum/notes.txt", "");
    let names = ["folder.rs", "sum/main.rs", "deps.rs", "my work.rs", "../../build.rs"];
    for file in names.map(|name| format!("src/bin/{name}")) {
        checkout.judge(&["task", "sum", "-o", &file]).says(2, &["cargo "]);
        assert!(!checkout.path(&file).exists());
    }
    checkout.judge(&["task", "sum", "-o", "src/bin/again.rs"]).success();
}

fn a_java_starter_builds_with_plain_javac() {
    let files = Files::new();
    run(judge(&["task", "gifts", "--lang=zh", "-o", "mine.java"]).current_dir(&files.0), "")
        .success();
    let source = fs::read_to_string(files.0.path().join("mine.java")).unwrap();
    assert!(
        source.is_ascii() && source.contains("1 <= N") && source.contains(" 2^31 - 1"),
        "{source}"
    );
    run(Command::new("javac").arg("mine.java").current_dir(&files.0), "").success();
}

/// Each line would end a comment early in some language, or keep it from ending.
const AWKWARD: &str =
    "# Encoding: 求和\n*/ a /* b /*/ c\n*\\\n/ d\n*??/\n/ e\nC:\\users\n\"\"\"\" \u{202e}\0\n\\";

fn starts(file: &str) {
    let checkout = sum_checkout();
    checkout.write("testdata/sum/task.en.md", AWKWARD);
    checkout.judge(&["task", "sum", "-o", file]).success();
    let title = if file.ends_with(".java") { r"\u6c42\u548c" } else { "求和" };
    let is_in_code_page = cfg!(windows) && file.contains(".c");
    assert!(is_in_code_page || fs::read_to_string(checkout.path(file)).unwrap().contains(title));
    checkout.judge(&["check", "sum", file, AMPLE]).says(1, &["\nWA "]);
}

fn starts_c() {
    starts("mine.c");
}

fn starts_cpp() {
    starts("mine.cpp");
}

fn starts_rust() {
    starts("mine.rs");
}

fn starts_python() {
    starts("mine.py");
}

fn starts_java() {
    starts("mine.java");
}

fn starts_go() {
    starts("mine.go");
}
