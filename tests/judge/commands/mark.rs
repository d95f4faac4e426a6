//! `mark`: everybody gets a row, the points that they have earned, and the reason for the rest.

use super::{Files, after};
use crate::common::{Ran, Trial, lone_judge, read, trials};
use itertools::Itertools;
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        a_class_is_ranked_and_told_why: Python,
        a_file_in_the_wrong_place_is_named: Python,
        the_table_opens_in_excel_and_replaces_only_itself: Python,
        a_failure_on_a_random_input_costs_one_case: Python,
        shares_with_few_cases_are_still_worth_their_points: Python,
        wrong_usage_is_refused_before_any_marking,
        the_exams_files_and_compiler_are_used: Cpp,
    ]
}

const RIGHT: &str = "print(2 * int(input()))";
/// It is right on the first two cases.
const SMALL: &str = "print(min(4, 2 * int(input())))";

/// A teacher's folder, with the problem `double` and these programs.
fn exam(programs: &[(&str, &str)]) -> Files {
    let files = Files(tempfile::tempdir().unwrap());
    files.add("testdata/double/problem.toml", "seconds = 60");
    for n in 1..=3 {
        files.add(&format!("testdata/double/{n}.in"), &format!("{n}\n"));
        files.add(&format!("testdata/double/{n}.out"), &format!("{}\n", 2 * n));
    }
    for (name, source) in programs {
        files.add(&format!("class/{name}"), source);
    }
    files
}

fn mark(files: &Files, words: &[&str]) -> Ran {
    let unconfined = Vec::from_iter(cfg!(target_os = "macos").then_some("--unconfined"));
    lone_judge(&[&["mark", "class"], words, &unconfined].concat(), &files.0)
}

/// The rows of the printed table, with one space between cells.
fn rows(ran: &Ran) -> Vec<String> {
    let rows = ran.stdout.lines().take_while(|line| !line.is_empty());
    rows.map(|row| row.split_whitespace().join(" ")).collect()
}

fn a_class_is_ranked_and_told_why() {
    let files = exam(&[
        ("10号/double.py", RIGHT),
        ("2号/double/double.py", RIGHT),
        ("张三/double.py", SMALL),
        ("张三/two.py", RIGHT),
        ("李四/double.py", "print("),
        ("李四/two.py", &"#".repeat(5 << 20)),
        ("名单.txt", ""),
    ]);
    let ran = mark(&files, &["double", "two=testdata/double"]);
    ran.says(0, &["not marked, as not a student's folder: 名单.txt"]).omits("张三, two");
    let table =
        ["rank name double two total", "1 张三 66 100 166", "2 2号 100 0 100", "2 10号 100 0 100"];
    assert_eq!(rows(&ran), [&table[..], &["4 李四 0 0 0"]].concat());
    assert!(after(&ran, "张三, double:").starts_with("WA  on the stored case `3`"));
    assert!(after(&ran, "李四, double:").starts_with("CE"));
    assert_eq!(after(&ran, "李四, two:"), "two.py is over 4 MB");
    assert_eq!(after(&ran, "2号, two:"), "nothing is handed in");
    mark(&files, &["double", "--lang=zh"]).says(0, &["名次", "总分", "张三，double：WA  答案错误"]);
}

fn a_file_in_the_wrong_place_is_named() {
    let near = ["a/Double.py", "b/double.py.txt", "c/double/main.py", "d/day1/double.py"];
    let files = exam(&[&near.map(|name| (name, RIGHT))[..], &[("e/duoble.py", RIGHT)]].concat());
    let ran = mark(&files, &["double"]);
    assert!(rows(&ran)[1..].iter().all(|row| row.ends_with(" 0 0")));
    for (student, file) in near.map(|name| name.split_once('/').unwrap()) {
        let why = after(&ran, &format!("{student}, double:")).replace('\\', "/");
        assert!(why.starts_with(&format!("{file} has the wrong name or place")), "{why}");
    }
    assert!(after(&ran, "e, double:").ends_with("The folder has duoble.py"));
}

fn the_table_opens_in_excel_and_replaces_only_itself() {
    let files = exam(&[("=1+1/double.py", RIGHT), ("007/double.py", SMALL), ("张,三/x.txt", "")]);
    let table = files.0.path().join("marks.csv");
    for _ in 0..2 {
        mark(&files, &["double", "--csv=marks.csv"]).success();
        let wanted = "\u{feff}\"rank\",\"name\",\"double\",\"total\"\r\n\
                      1,\"'=1+1\",100,100\r\n2,\"\t007\",66,66\r\n3,\"张,三\",0,0\r\n";
        assert_eq!(fs::read_to_string(&table).unwrap(), wanted);
    }
    let edited = "\u{feff}rank,name,double,total,remark\r\n";
    fs::write(&table, edited).unwrap();
    mark(&files, &["double", "--csv=marks.csv"]).says(2, &["choose another name"]);
    assert_eq!(fs::read_to_string(&table).unwrap(), edited);
}

fn a_failure_on_a_random_input_costs_one_case() {
    let files = exam(&[("a/double.py", "print(min(6, 2 * int(input())))"), ("b/double.py", SMALL)]);
    files.add("testdata/double/gen.py", "import sys; print(sys.argv[1])");
    files.add("testdata/double/std.py", RIGHT);
    assert_eq!(rows(&mark(&files, &["double"]))[1..], ["1 a 66 66", "1 b 66 66"]);
}

fn shares_with_few_cases_are_still_worth_their_points() {
    let files = exam(&[("a/double.py", SMALL)]);
    for (shares, row) in
        [("[40, 2], [100, 3]", "1 a 40 40"), ("[10, 0], [20, 1], [100, 9]", "1 a 60 60")]
    {
        files.add("testdata/double/problem.toml", &format!("seconds = 60\nshares = [{shares}]"));
        assert_eq!(rows(&mark(&files, &["double"]))[1], row);
    }
}

fn wrong_usage_is_refused_before_any_marking() {
    let files = exam(&[("a.py", RIGHT)]);
    mark(&files, &["double"]).says(2, &["a folder for each student"]);
    files.add("class/a/double.py", RIGHT);
    mark(&files, &["P1120"]).says(2, &["write sticks"]);
    mark(&files, &["double", "double=sticks"]).says(2, &["two problems are called double"]);
    mark(&files, &["../x=double"]).says(2, &["before the `=`"]);
    mark(&files, &["double", "--csv=nowhere/marks.csv"]).says(2, &["does not exist"]);
}

fn the_exams_files_and_compiler_are_used() {
    let cow = read("testdata/catch_that_cow/std.cpp");
    let starting = |lines: &str| cow.replace("int main() {", &format!("int main() {{\n{lines}\n"));
    let [input, output] =
        [r#"freopen("cow.in", "r", stdin);"#, r#"freopen("cow.out", "w", stdout);"#];
    let files = exam(&[
        ("files/cow.cpp", &starting(&format!("#ifndef ONLINE_JUDGE\n{input}{output}\n#endif"))),
        ("half/cow.cpp", &starting(input)),
        ("mistyped/cow.cpp", &starting(&format!("{}{output}", input.replace("cow", "cwo")))),
        ("newer/cow.cpp", "#include <optional>\nint main() { std::optional<int> x; }"),
        ("streams/cow.cpp", &cow),
    ]);
    let ran = mark(&files, &["cow=catch_that_cow", "--files"]);
    assert_eq!(rows(&ran)[1..4], ["1 files 100 100", "2 half 0 0", "2 mistyped 0 0"]);
    assert!(after(&ran, "half, cow:").contains("it does not open `cow.out`"));
    assert!(after(&ran, "mistyped, cow:").contains("it opens `cwo.in`"));
    assert!(after(&ran, "newer, cow:").starts_with("CE"));
    assert!(after(&ran, "streams, cow:").contains(&format!("{input} {output}")));
    let ran = mark(&files, &["cow=catch_that_cow"]);
    assert_eq!(rows(&ran)[1..4], ["1 files 100 100", "1 half 100 100", "1 streams 100 100"]);
}
