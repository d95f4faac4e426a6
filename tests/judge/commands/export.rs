//! Packages for a school's own judge, and the C++ checkers in them.

use super::{cargo_judge, gifts_checkout};
use crate::common::{
    Checkout, Ran, Tool, Trial, needing, run, scratch_folder, slow, trial, trials,
};
use itertools::Itertools;
use judge::{Comparison, Statement};
use problem_folder::checkers;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        hydro_gets_the_task_the_limits_and_legal_cases,
        several_problems_go_in_the_order_of_the_course,
        challenges_stay_out,
        hydros_cases_fit_its_time,
        java_and_python_get_their_memory_on_hydro,
        an_own_problem_has_its_limits_and_plain_newlines,
        an_icpc_package_suits_domjudge => slow,
        wrong_usage_leaves_no_file,
        only_a_paste_that_passes_is_called_accepted => slow,
        an_own_problem_keeps_its_tolerance: Cpp => slow,
        the_plain_checker_compares_lines: Cpp => slow,
    ];
    let judges = crate::common::project().course().flat_map(Statement::by_id);
    let checked = judges.filter(|it| it.refusal().is_none()).filter_map(|it| {
        let Comparison::Checker(check) = it.problem.comparison(it.format(), None) else {
            return None;
        };
        Some(((&it.problem.name, it.format()), it.name(), check))
    });
    for ((name, _), id, checker) in checked.unique_by(|it| it.0) {
        let name = format!("commands::export::checkers_agree::{name}::{id}");
        all.push(slow(needing(Tool::Cpp, trial(name, move || checkers_agree(id, checker)))));
    }
    all
}

type Files = BTreeMap<String, String>;

fn unzipped(file: &Path) -> Files {
    let archive = rawzip::ZipArchive::from_slice(fs::read(file).unwrap()).unwrap();
    let unzip = |entry: rawzip::ZipFileHeaderRecord| {
        let deflated = archive.get_entry(entry.wayfinder()).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec(deflated.data()).unwrap();
        assert_eq!(rawzip::crc32(&bytes), entry.crc32());
        let path = entry.file_path().try_normalize().unwrap().as_ref().to_owned();
        (path, String::from_utf8(bytes).unwrap())
    };
    archive.entries().map(Result::unwrap).map(unzip).collect()
}

fn for_hydro(problems: &[&str]) -> (Vec<u8>, Files) {
    let folder = scratch_folder();
    let file = folder.path().join("a.zip");
    let arguments = [&["export", "--to=hydro", "-o", file.to_str().unwrap()], problems].concat();
    cargo_judge(&arguments).says(0, &[" cases, ", " KB"]);
    (fs::read(&file).unwrap(), unzipped(&file))
}

fn exported(checkout: &Checkout, problem: &str, system: &str) -> (Ran, Files) {
    let ran = checkout.judge(&["export", problem, "--to", system, "-o", "a.zip"]);
    ran.says(0, &["wrote a.zip"]);
    (ran, unzipped(&checkout.path("a.zip")))
}

fn ending<'a>(files: &'a Files, end: &str) -> Vec<&'a str> {
    files.iter().filter(|pair| pair.0.ends_with(end)).map(|pair| pair.1.as_str()).collect()
}

fn hydro_gets_the_task_the_limits_and_legal_cases() {
    let (bytes, files) = for_hydro(&["castle"]);
    assert!(bytes == for_hydro(&["castle"]).0, "the bytes differ between two runs");
    assert_eq!(files["castle/problem.yaml"], "title: \"城堡问题 / The Castle\"\n");
    assert!(files["castle/problem_zh.md"].contains("## 输入格式"));
    assert!(files["castle/problem_en.md"].contains("## Input"));
    for page in ending(&files, ".md") {
        assert!(!page.contains("30%"), "the package's cases are not the ten tests");
        assert!(
            page.contains("\n\n```input1\n4 7\n")
                && page.contains("```\n\n```output1\n5\n9\n```\n\n")
        );
    }
    let config = &files["castle/testdata/config.yaml"];
    assert!(config.starts_with("type: default\ntime: 1000ms\nmemory: 64m\n"), "{config}");
    assert_eq!(files["castle/testdata/1.in"], crate::common::read("testdata/castle/sample.in"));
    let (inputs, kit) = (ending(&files, ".in"), crate::common::kit("castle"));
    assert!(inputs.len() > 15 && inputs.iter().all_unique() && files.len() < 100);
    assert!(inputs.iter().any(|input| input.starts_with("50 50\n")));
    for (input, answer) in inputs.iter().zip_eq(ending(&files, ".out")) {
        assert_eq!(kit.answer(input).as_deref(), Some(answer));
    }
}

fn several_problems_go_in_the_order_of_the_course() {
    let (_, files) = for_hydro(&["POJ 3984", "castle", "OpenJudge 2815", "castle"]);
    let folders = files.keys().filter_map(|path| path.strip_suffix("/problem.yaml"));
    itertools::assert_equal(folders, ["001_castle", "002_castle", "003_maze_path"]);
    assert!(files["002_castle/testdata/1.in"].starts_with("4\n7\n"));
    assert!(files["003_maze_path/testdata/config.yaml"].contains("checker: checker.cc"));
}

fn challenges_stay_out() {
    let (_, files) = for_hydro(&["P1120"]);
    assert!(files["sticks/testdata/config.yaml"].contains("time: 260ms\nmemory: 128m\n"));
    let inputs = ending(&files, ".in");
    let stored = crate::common::problem("sticks")
        .facts
        .beyond_classic
        .iter()
        .map(|name| format!("testdata/sticks/{name}.in"));
    let stored = stored.filter(|path| crate::common::root().join(path).exists()).collect_vec();
    assert!(!stored.is_empty());
    assert!(stored.iter().all(|path| !inputs.contains(&&*crate::common::read(path))));
}

/// The time limit of each case, in milliseconds.
fn hydro_times(files: &Files) -> Vec<usize> {
    let times = ending(files, "config.yaml")[0].split("time: ").skip(1);
    let times = times.map(|rest| rest.split_once("ms").unwrap().0.parse().unwrap()).collect_vec();
    if let [usual] = times[..] {
        vec![usual; ending(files, ".in").len()]
    } else {
        times[1..].into()
    }
}

fn hydros_cases_fit_its_time() {
    // Boards can be joined, small grids need less time, and of the cow's inputs some must go.
    for (problem, cases, shortest) in
        [("rotation_game", 7, 4000), ("lake_counting", 40, 500), ("catch_that_cow", 30, 1000)]
    {
        let (files, kit) = (for_hydro(&[problem]).1, crate::common::kit(problem));
        let (times, inputs) = (hydro_times(&files), ending(&files, ".in"));
        assert_eq!((times.len(), times.iter().min()), (cases, Some(&shortest)), "{problem}");
        assert!(times.iter().sum::<usize>() <= 30_000 && inputs.iter().all(|it| kit.is_legal(it)));
        for (_, generate) in kit.full_size {
            assert!(
                inputs.contains(&&*generate(&mut judge_base::problems::Dice::new(1))),
                "{problem}"
            );
        }
        if problem == "rotation_game" {
            assert!(inputs.concat().lines().filter(|&line| line != "0").count() > 60);
        }
    }
}

fn java_and_python_get_their_memory_on_hydro() {
    let (_, files) = for_hydro(&["POJ 1164"]);
    let config = &files["castle/testdata/config.yaml"];
    for line in ["memory: 10m\nmemory_limit_rate:\n", "  java: 7\n", "  py.py3: 7\n"] {
        assert!(config.contains(line), "{config}");
    }
    assert!(files["castle/problem_en.md"].contains("10 MB\n"));
    assert!(files["castle/problem_zh.md"].contains("10 MB\n"));
}

fn an_own_problem_has_its_limits_and_plain_newlines() {
    let checkout = own_problem("0.5\r\n1");
    checkout.write("testdata/half/limits", "seconds = 20\nmegabytes = 128\n");
    checkout.write("testdata/half/blank.in", "2\r3\r\x1a");
    checkout.write("testdata/half/blank.out", "");
    let (ran, files) = exported(&checkout, "half", "hydro");
    ran.says(0, &["an empty answer is expected for: blank", "add up to 40 s"]);
    assert!(files["half/testdata/config.yaml"].contains("time: 20000ms\nmemory: 128m\n"));
    assert_eq!(ending(&files, ".in"), ["1\n", "2\n3\n"]);
    assert_eq!(ending(&files, ".out"), ["0.5\n1\n", ""]);
}

fn an_icpc_package_suits_domjudge() {
    let folder = scratch_folder();
    let file = folder.path().join("a.zip");
    let flags = ["--to=icpc", "--icpc-version=2025-09", "-o", file.to_str().unwrap()];
    cargo_judge(&[&["export", "castle"], &flags[..]].concat()).says(0, &["version 9"]);
    let (files, sample) = (unzipped(&file), crate::common::read("testdata/castle/sample.in"));
    assert!(files["problem.yaml"].starts_with("problem_format_version: 2025-09\n"));
    assert_eq!(files[".timelimit"], "1\n");
    assert_eq!(files["problem.txt"].matches(&sample).count(), 2);
    assert!(
        ending(&files, ".md").iter().all(|page| !page.contains(&sample) && page.contains("11"))
    );
}

fn wrong_usage_leaves_no_file() {
    let checkout = gifts_checkout("10 2\n3\n4\n", "7\n");
    checkout.judge(&["new", "sum"]).success();
    let export = |words: &[&str]| checkout.judge(&[&["export", "-o", "a.zip"], words].concat());
    export(&["--to=hydro"]).says(2, &["PROBLEM"]);
    export(&["--to=hydro", "gift"]).says(2, &["Did you mean `gifts`?"]);
    export(&["--to=icpc", "gifts", "sum"]).says(2, &["holds one problem"]);
    export(&["--to=hydro", "sum"]).says(2, &["cannot export sum: it has no case"]);
    assert!(!checkout.path("a.zip").exists());
    checkout.write("testdata/sum/sample.in", "1\n");
    let to = |file| checkout.judge(&["export", "sum", "--to=hydro", "-o", file]);
    to("Cargo.toml").says(2, &["never overwritten"]);
    to("nowhere/a.zip").says(2, &["cannot write"]);
}

fn only_a_paste_that_passes_is_called_accepted() {
    let checkout = own_problem("0.5\n");
    checkout.write("src/bin/half.rs", "fn main() { println!(\"0.5\") }");
    let (_, files) = exported(&checkout, "half", "icpc");
    assert!(files["submissions/accepted/solution.rs"].contains("println!(\"0.5\")"));
    assert!(files["problem.yaml"].contains("  time_limit: 1\n"));
    assert_eq!([&files["data/sample/001.ans"], &files["data/secret/001.ans"]], ["0.5\n"; 2]);

    checkout.write("src/bin/half.rs", "fn main() { println!(\"0.6\") }");
    let (ran, files) = exported(&checkout, "half", "icpc");
    ran.says(0, &["solution.rs is left out: it fails sample"]);
    assert!(ending(&files, ".rs").is_empty());
    assert_eq!(files["data/secret/001.ans"], "0.5\n");
}

fn own_problem(answer: &str) -> Checkout {
    let checkout = Checkout::new();
    checkout.write("src/bin/half.rs", "fn main() {}");
    checkout.write("testdata/half/sample.in", "1\n");
    checkout.write("testdata/half/sample.out", answer);
    checkout
}

/// An exported checker, built.
struct Checker(tempfile::TempDir);

impl Checker {
    fn of(files: &Files, name: &str) -> Checker {
        let folder = scratch_folder();
        fs::write(folder.path().join("checker.cc"), ending(files, name)[0]).unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++11", "-O1", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS"]);
        run(compiler.args(["checker.cc", "-o", "checker.exe"]).current_dir(&folder), "").success();
        Checker(folder)
    }

    /// Its verdict, which is the same under both conventions.
    fn accepts(&self, input: &str, answer: &str, output: &str) -> bool {
        let folder = self.0.path();
        for (name, text) in [("in", input), ("ans", answer), ("out", output)] {
            fs::write(folder.join(name), text).unwrap();
        }
        let called = |arguments: [&str; 3], stdin| {
            run(Command::new(folder.join("checker.exe")).args(arguments).current_dir(folder), stdin)
        };
        let testlib = called(["in", "out", "ans"], "");
        let is_right = testlib.stderr.starts_with("ok ");
        assert!(is_right || testlib.stderr.starts_with("wrong answer "), "{testlib:?}");
        assert_eq!(called(["in", "ans", "./"], output).code, Some(if is_right { 42 } else { 43 }));
        is_right
    }
}

/// Right and wrong outputs that any format can have.
fn variants(answer: &str) -> Vec<String> {
    let lines = answer.lines().collect_vec();
    let mut all = vec![
        answer.into(),
        answer.trim_end().into(),
        answer.replace('\n', " \r\n") + "\n\n",
        answer.replace('\n', " "),
        answer.replace('\n', "\n\n"),
        answer.replace(' ', "  "),
        answer.replace(' ', ""),
        answer.replace(' ', " +"),
        answer.replace(' ', " 0"),
        answer.replace(' ', " -"),
        answer.replace('1', "4294967297"),
        answer.repeat(2),
        format!(" {answer}"),
        format!("\n{answer}"),
        lines[..lines.len() - 1].join("\n"),
        lines.iter().rev().join("\n"),
    ];
    all.extend(["", "0 0 0\n", "unsolvable\n", "nan\n", "(,)", "(, ", "好\0\n"].map(String::from));
    all
}

fn huge() -> [String; 4] {
    ["9", "1 ", "\n", "ud"].map(|part| part.repeat(1 << 20))
}

/// Outputs that keep a problem's form, so that only its rules tell the right from the wrong.
fn rivals(answer: &str) -> Vec<String> {
    let exchanged = |a: char, b: char| {
        let other = |mark| {
            if mark == a {
                b
            } else if mark == b {
                a
            } else {
                mark
            }
        };
        answer.chars().map(other).collect()
    };
    let lines = answer.lines().collect_vec();
    let mirrored = lines.iter().map(|line| {
        let digits = line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let Some((row, column)) = digits.collect_tuple() else { return line.to_string() };
        line.replacen(row, "?", 1).replacen(column, row, 1).replace('?', column)
    });
    vec![
        exchanged('1', '2'),
        exchanged('u', 'l'),
        mirrored.format("\n").to_string(),
        answer.replacen("12", "21", 1),
        answer.replace("1 2 3 4\n", "1 2 4\n").replace("1 2 3 5", "1 2 4 5"),
        answer.replace("1 2 4", "1 2 3 4"),
        answer.replace("1 2 3", "1 2 4"),
        answer.replace('\n', "ud\n"),
        answer.replace('\n', "rl\n"),
        [&lines[..2.min(lines.len())], &lines].concat().join("\n"),
    ]
}

fn checkers_agree(id: &str, check: checkers::Checker) {
    let (_, files) = for_hydro(&[id]);
    let checker = Checker::of(&files, "checker.cc");
    let mut verdicts = Vec::new();
    let cases = ending(&files, ".in").into_iter().zip(ending(&files, ".out"));
    for (i, (input, answer)) in cases.enumerate() {
        assert!(checker.accepts(input, answer, answer), "{input:.200}");
        let mut outputs = if input.len() < 10_000 { rivals(answer) } else { Vec::new() };
        outputs.extend((i < 4).then(|| variants(answer)).into_iter().flatten());
        outputs.extend((i == 0).then(huge).into_iter().flatten());
        for output in outputs.iter().unique() {
            let ours = check(input, answer, output);
            let theirs = checker.accepts(input, answer, output);
            assert_eq!(theirs, ours.is_ok(), "{input:.200}\n{output:.200}\n{ours:?}");
            verdicts.push(theirs);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

/// The checker of the problem `half` gives the verdicts that `cargo test` would.
fn assert_agrees(checkout: &Checkout, checker: &Checker, answer: &str, outputs: Vec<String>) {
    for output in [outputs, variants(answer), huge().into()].concat() {
        let data = checkout.path("testdata/half");
        let ours = crate::common::verdict(&data, b"1\n", answer.as_bytes(), output.as_bytes());
        assert_eq!(checker.accepts("1\n", answer, &output), ours.is_ok(), "{output:.200}");
    }
}

fn an_own_problem_keeps_its_tolerance() {
    let answer = "Case 1000\n0.5\n";
    let checkout = own_problem(answer);
    checkout.write("testdata/half/tolerance", "1e-3");
    let (ran, files) = exported(&checkout, "half", "hydro");
    ran.says(0, &["half: 1 case", "the package's task is empty", "task.en.md"]);
    let checker = Checker::of(&files, "checker.cc");
    assert!(checker.accepts("1\n", answer, "Case 1000.9\n0.5009\n"));
    assert!(!checker.accepts("1\n", answer, "Case 1000\n0.502\n"));
    let numbers =
        ["5e-1", ".5", "+0.5", "00.5", "0x.8", "nan", "inf", "1e999", "0.5x", "-", "0.5 1"];
    assert_agrees(&checkout, &checker, answer, numbers.map(|it| format!("Case 1e3\n{it}")).into());

    checkout.write("testdata/half/task.en.md", "# \"Half\": a number\n\nHalve it.\n");
    let (_, files) = exported(&checkout, "half", "hydro");
    assert_eq!(files["half/problem.yaml"], "title: \"\\\"Half\\\": a number\"\n");
    assert_eq!(files["half/problem_en.md"], "Halve it.\n");
}

fn the_plain_checker_compares_lines() {
    let answer = "Yes 1\n\n2\n";
    let checkout = own_problem(answer);
    let checker = Checker::of(&exported(&checkout, "half", "icpc").1, "checker.cpp");
    let outputs = ["yes 1\n\n2\n", "Yes 1\n2\n", "Yes 1.0\n\n2\n"];
    assert_agrees(&checkout, &checker, answer, outputs.map(String::from).into());
}
