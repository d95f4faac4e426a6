//! Lesson 11's points and the commands of the coach's guide are real.

use super::{LANGUAGES, fenced, folder};
use crate::common::{Ran, Trial, lone_judge, read, trials};
use itertools::Itertools;
use regex_lite::Regex;
use std::fs;
use std::path::Path;

pub fn all() -> Vec<Trial> {
    trials![
        each_cut_earns_the_points_that_the_lesson_gives: Cpp => slow,
        the_lessons_stress_test_catches_the_greedy_program: Cpp => slow,
        // The guide's commands confine the students' programs.
        #[cfg(target_os = "linux")]
        every_command_of_the_guide_works: Cpp => slow,
    ]
}

fn write(home: &Path, file: &str, text: &str) {
    fs::create_dir_all(home.join(file).parent().unwrap()).unwrap();
    fs::write(home.join(file), text).unwrap();
}

/// What `read_out` finds in a page, which must be the same in both languages.
fn in_both(name: &str, read_out: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let [english, chinese] = LANGUAGES.map(|it| read_out(&read(folder(it.1).join(name))));
    assert_eq!(english, chinese);
    english
}

fn captured(pattern: &str, page: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(page).map(|found| found[1].into()).collect()
}

fn commands(page: &str) -> Vec<String> {
    fenced(page, "sh").iter().flat_map(|block| block.lines()).map(String::from).collect()
}

fn run(command: &str, home: &Path) -> Ran {
    lone_judge(&command.strip_prefix("judge ").unwrap().split(' ').collect_vec(), home)
}

const LESSON: &str = "11-contest.md";

/// The lines that suit an online judge too, the brute force, and the generator.
fn examples() -> [String; 3] {
    in_both(LESSON, |page| fenced(page, "cpp example")).try_into().unwrap()
}

/// The programs of the lesson's table, in its order.
fn programs() -> [String; 5] {
    let [_, sure, _] = examples();
    let cuts = in_both(LESSON, |page| captured(r"(?m)^\|.*\(\d\).*`(.*)`", page));
    let bounded = sure.replace("// (1)", &cuts[0]);
    let sorted = bounded.replace("// (2)", &cuts[1]);
    let sample = sure.replace("seat(0, 0);", "fewest = 2;");
    let greedy = sorted.replace("loads[car] -= weights[i];", "return;");
    [sample, greedy, sure, bounded, sorted]
}

fn each_cut_earns_the_points_that_the_lesson_gives() {
    let home = tempfile::tempdir().unwrap();
    for (row, program) in programs().iter().enumerate() {
        write(home.path(), &format!("exam/{row}/cat/cat.cpp"), program);
    }
    let said = run("judge mark exam cat=kitten_cable_cars --files --unconfined", home.path());
    let rows = captured(r"(?m)^ +\d+ +(\d +\d+) ", &said.success());
    let earned = rows.iter().sorted().map(|row| row[1..].trim()).collect_vec();
    assert_eq!(earned, in_both(LESSON, |page| captured(r"(?m)^\|[^|]*\| (\d+) \|$", page)));
}

fn the_lessons_stress_test_catches_the_greedy_program() {
    let (home, [both_ways, _, generator]) = (tempfile::tempdir().unwrap(), examples());
    let files = both_ways.lines().filter(|line| line.contains("freopen")).join("\n");
    let [_, greedy, sure, _, sorted] = programs().map(|it| it.replace(&files, &both_ways));
    let [command] = in_both(LESSON, commands).try_into().unwrap();
    write(home.path(), "gen.cpp", &generator);
    write(home.path(), "brute.cpp", &sure);
    for (program, code, phrase) in [(sorted, 0, "300"), (greedy, 1, "WA")] {
        write(home.path(), "cat.cpp", &program);
        run(&command, home.path()).says(code, &[phrase]);
    }
}

/// Each command of the guide, and what it must print. `.ci/site` runs `cargo site` and `judge open`.
#[cfg(target_os = "linux")]
const GUIDE: [(&str, &str); 8] = [
    ("judge mark exam cow=catch_that_cow queens --files --csv marks.csv", "100       0    100"),
    ("judge mark homework catch_that_cow queens", "100       0    100"),
    ("judge check catch_that_cow homework", "1 of 1 accepted"),
    ("judge new piles", "testdata/piles/sample.in"),
    ("judge check piles", "ok  300 random inputs"),
    ("judge mark exam piles", "100    100"),
    ("judge export --all piles --to hydro -o course.zip", "wrote course.zip"),
    ("judge export sticks --to icpc -o sticks.zip", "wrote sticks.zip"),
];

#[cfg(target_os = "linux")]
fn every_command_of_the_guide_works() {
    let mut typed = in_both("coach.md", commands);
    typed.retain(|it| !it.starts_with("rustup target add ") && !it.starts_with("cargo site "));
    assert_eq!(typed, GUIDE.map(|pair| pair.0));
    let inline = in_both("coach.md", |page| captured("`(judge [^`]*)`", page));
    assert_eq!(inline, ["judge open"]);

    // A file of the example stands under its name. Only the task differs between the languages.
    let file = Regex::new(r"(?m)^`([\w.]+)`(?::|：)\n\n```.*\n([^`]*)```").unwrap();
    let pages = LANGUAGES.map(|(_, language)| read(folder(language).join("coach.md"))).concat();
    let files = file.captures_iter(&pages).map(|it| it.extract::<2>().1).unique().collect_vec();
    assert_eq!(files.len(), 8, "{files:?}");

    let home = tempfile::tempdir().unwrap();
    let (home, cow) = (home.path(), read("testdata/catch_that_cow/std.cpp"));
    let opening = r#"int main() { freopen("cow.in", "r", stdin); freopen("cow.out", "w", stdout);"#;
    write(home, "exam/张三/cow/cow.cpp", &cow.replace("int main() {", opening));
    write(home, "exam/张三/piles.cpp", files.iter().find(|it| it[0] == "std.cpp").unwrap()[1]);
    write(home, "homework/张三/catch_that_cow/catch_that_cow.cpp", &cow);
    for (command, phrase) in GUIDE {
        run(command, home).says(0, &[phrase]);
        for [name, text] in files.iter().filter(|_| command == "judge new piles") {
            write(home, &format!("testdata/piles/{name}"), text);
        }
    }
}
