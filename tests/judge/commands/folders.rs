//! A problem that is only a folder, in the lone judge.

use crate::common::{AMPLE, Ran, Trial, lone_judge, read, trials};
use std::fs;
use tempfile::TempDir;

pub fn all() -> Vec<Trial> {
    trials![
        it_is_found_by_name_title_and_path: Python,
        a_missing_answer_comes_from_std_or_brute: Python,
        std_answers_what_gen_makes: Python,
        a_checker_decides_and_is_exported: Python,
        a_fault_names_its_line_and_spoils_no_other_problem,
        limits_and_tolerance_files_still_hold: Python,
        new_starts_a_folder_that_test_runs: Python,
        a_teachers_folder_takes_the_place_of_ours: Python,
    ]
}

const DOUBLES: &str = "print(2 * int(input()))\n";

/// A teacher's own folder, outside the checkout.
struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        home.write("mine.py", DOUBLES);
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    fn write(&self, name: &str, text: &str) {
        let file = self.0.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    fn judge(&self, command: &str) -> Ran {
        lone_judge(&Vec::from_iter(command.split(' ')), &self.0)
    }
}

fn it_is_found_by_name_title_and_path() {
    let home = Home::with(&[
        ("testdata/twice/task.zh.md", "# 翻倍\n\n输出它的两倍。\n"),
        ("testdata/twice/problem.toml", "seconds = 200\nmegabytes = 128\n"),
        ("testdata/twice/ONE.IN", "1\n"),
        ("testdata/twice/one.Ans", "2\n"),
        ("exam/thrice/1.in", "1\n"),
        ("exam/thrice/1.out", "3\n"),
    ]);
    home.judge("list").says(0, &["# Other problems\ntwice ", "翻倍"]);
    for typed in ["twice", "翻倍", "testdata/twice", "./testdata/twice/"] {
        home.judge(&format!("check {typed} mine.py"))
            .says(0, &["twice, in 200 s", "ok  1 stored case"]);
    }
    let ran = home.judge(&format!("check exam/thrice mine.py {AMPLE}"));
    ran.says(1, &["\nWA ", "exam/thrice --input"]);
    home.judge("check exam mine.py").says(2, &["the folder exam is no problem"]);
}

fn a_missing_answer_comes_from_std_or_brute() {
    let home = Home::with(&[("testdata/twice/1.in", "21\n"), ("wrong.py", "print(0)")]);
    let check = || home.judge(&format!("check twice wrong.py {AMPLE}"));
    check().says(2, &["1.in has no answer beside it", "1.out"]);
    home.write("testdata/twice/brute.py", DOUBLES);
    check().says(1, &["expected `42`"]);
    home.write("testdata/twice/std.py", "print(43)");
    check().says(1, &["expected `43`"]);
    assert_eq!(home.judge("task twice --solution").success(), "print(43)\n");
}

fn std_answers_what_gen_makes() {
    let home = Home::with(&[
        ("testdata/twice/gen.py", "import sys\nprint(int(sys.argv[1]) % 9)"),
        ("testdata/twice/std.py", DOUBLES),
        ("rare.py", "n = int(input())\nprint(2 * n + (n == 3))"),
    ]);
    home.judge(&format!("stress twice rare.py --count=5 {AMPLE}")).says(1, &["input:\n3\n"]);
    home.judge(&format!("stress twice mine.py --count=5 {AMPLE}")).says(0, &["AC "]);
}

fn a_checker_decides_and_is_exported() {
    let checker = "import sys\nn, found, _ = (open(name).read().split() for name in sys.argv[1:])\n\
        if found == ['3']: sys.exit(3)\n\
        if sum(map(int, found)) != int(n[0]): sys.exit('the sum is wrong')";
    let home = Home::with(&[
        ("testdata/split/1.in", "5\n"),
        ("testdata/split/1.out", "2 3\n"),
        ("testdata/split/checker.py", checker),
    ]);
    let check = |output: &str| {
        home.write("mine.py", &format!("print({output})"));
        home.judge(&format!("check split mine.py {AMPLE}"))
    };
    check("1, 4").says(0, &["\nAC "]);
    check("1, 5").says(1, &["\nWA ", "the sum is wrong"]);
    check("3").says(2, &["checker.py failed"]).omits("WA");
    for (system, member) in
        [("hydro", "split/testdata/checker.py"), ("icpc", "output_validator/run")]
    {
        home.judge(&format!("export split --to {system} -o {system}.zip")).success();
        let zip = fs::read(home.0.path().join(format!("{system}.zip"))).unwrap();
        assert!(String::from_utf8_lossy(&zip).contains(member), "{system}");
    }
}

fn a_fault_names_its_line_and_spoils_no_other_problem() {
    let home = Home::with(&[]);
    for (text, said) in [
        ("seconds = 2\nmegabyte = 128", "line 2: there is no key `megabyte`"),
        ("# Limits\nseconds = 0", "line 2: `seconds` should be a number"),
        ("megabytes = 1.5", "line 1: `megabytes` should be a whole number"),
        ("\n\nseconds ＝ 2", "line 3: expected a line such as"),
        ("shares = [[30, 5], [25, 9]]", "line 1: `shares` should be rising pairs"),
        ("[judges]\n\"POJ 1\" = { second = 1 }", "line 2: there is no key `second`"),
    ] {
        home.write("testdata/faulty/problem.toml", text);
        home.judge("task faulty").says(2, &["problem.toml, ", said]);
        home.judge("list").says(0, &["lake_counting", said]);
    }
    home.judge("task 木棒").success();
}

fn limits_and_tolerance_files_still_hold() {
    let home = Home::with(&[
        ("testdata/twice/1.in", "1\n"),
        ("testdata/twice/1.out", "2.4\n"),
        ("testdata/twice/tolerance", "\u{feff}.2\r\n\r\n"),
        ("testdata/twice/limits", "seconds=1\n\nmegabytes = 0100\nseconds = 250.\n"),
    ]);
    assert_eq!(home.judge("check twice mine.py").says(0, &["250 s and 200 MB\n"]).stderr, "");
    home.write("testdata/twice/problem.toml", "tolerance = 0.01");
    home.judge("check twice mine.py").says(1, &["250 s", "\nWA "]);
    home.write("testdata/twice/limits", "seconds = 2\nmegabytes = lots\n");
    home.judge("check twice mine.py").says(2, &["limits, line 2: "]);
}

fn new_starts_a_folder_that_test_runs() {
    let home = Home::with(&[]);
    home.judge("new castle").says(2, &["the course has a problem called castle"]);
    home.judge("new twice --timeout 200").says(0, &["testdata/twice/std.cpp"]).omits("src/bin");
    assert_eq!(read(home.0.path().join("testdata/twice/problem.toml")), "seconds = 200\n");
    home.write("testdata/twice/sample.in", "1\n");
    home.write("testdata/twice/sample.out", "2\n");
    home.judge("test twice").says(2, &["has no std.*"]);
    home.write("testdata/twice/std.py", DOUBLES);
    home.judge("test twice").says(0, &["1 of 1 passed"]);
}

fn a_teachers_folder_takes_the_place_of_ours() {
    let home = Home::with(&[("testdata/castle/1.in", "1\n"), ("testdata/castle/1.out", "2\n")]);
    home.judge(&format!("check castle mine.py {AMPLE}")).says(0, &["ok  1 stored case\nAC "]);
}
