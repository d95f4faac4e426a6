//! From a new problem to a counterexample.

use super::{MISTAKES, after};
use crate::common::{AMPLE, Checkout, Trial, trials};
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        a_new_problem_leads_to_a_counterexample => slow,
        new_overwrites_nothing,
        a_tolerance_is_absolute_or_relative_and_can_be_kept,
        limits_can_be_kept_and_edited,
        a_half_written_program_stops_no_other,
    ]
}

/// Prints `seed % 7 + 1` numbers, so that a later seed can give a shorter input.
const GENERATOR: &str = r#"
fn main() {
    let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let count = seed % 7 + 1;
    println!("{count}\n{}", format!("{} ", seed % 5).repeat(count).trim_end());
}
"#;

/// The sum, but for a sum of fours, which is 0.
const BRUTE: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = input.split_whitespace().skip(1).map(|word| word.parse::<u8>().unwrap());
    println!("{}", numbers.filter(|&number| number != 4).sum::<u8>());
}
"#;

fn a_new_problem_leads_to_a_counterexample() {
    let checkout = Checkout::new();
    let judge =
        |command, flags: &[&str]| checkout.judge(&[&[command, "sum", AMPLE], flags].concat());
    checkout.judge(&["new", "sum"]).says(0, &["src/bin/sum.rs", "cargo judge test sum"]);
    assert_eq!(checkout.judge(&["list"]).success(), "sum\n");
    judge("test", &[]).says(1, &["sum has no case"]);
    judge("check", &[]).says(2, &["sum has no case"]);
    checkout.write("testdata/sum/sample.in", "2\n1 2\n");
    checkout.write("testdata/sum/sample.out", "3\n");
    judge("test", &[]).says(0, &["1 of 1 passed"]);
    judge("bench", &[]).says(0, &["sum/sample", " ms"]);
    checkout.judge(&["stress"]).says(0, &["skipped"]);
    judge("stress", &[]).says(2, &["--gen FILE and --brute FILE"]);

    checkout.write("my gen.rs", GENERATOR);
    checkout.write("slow.rs", BRUTE);
    judge("stress", &["--gen", "my gen.rs"]).says(2, &["needs --brute"]);
    let shortest = "input:\n1\n4\nexpected:\n0\nfound:\n4\n";
    let ran = judge("stress", &["--gen", "my gen.rs", "--brute", "slow.rs", "--count=40"]);
    ran.says(1, &[shortest, "--gen='my gen.rs' --brute=slow.rs"]);

    checkout.write("testdata/sum/gen.rs", GENERATOR);
    checkout.write("testdata/sum/brute.rs", BRUTE);
    judge("stress", &["--seed=5", "--count=4"]).says(0, &["AC  sum: 4 inputs, seed 5"]);
    let ran = judge("check", &[]);
    ran.says(1, &["ok  1 stored case", shortest]);
    assert!(after(&ran, "repeat:").contains("sum.rs"));

    checkout.write("testdata/sum/brute.rs", "fn main() { panic!(\"not so sure\") }");
    judge("stress", &[]).says(2, &["brute.rs failed", "not so sure"]);
    checkout.write("testdata/sum/gen.py", "");
    judge("stress", &[]).says(2, &["gen.py and ", "choose one with --gen"]);
}

fn new_overwrites_nothing() {
    let checkout = Checkout::new();
    checkout.write("src/bin/folder/main.rs", "mine");
    checkout.write("testdata/begun/sample.in", "mine");
    checkout.judge(&["new", "begun"]).says(0, &["kept  testdata/begun/sample.in"]);
    checkout.write("src/bin/begun.rs", "mine");
    for name in ["begun", "Begun", "folder", "build", "../up"] {
        checkout.judge(&["new", name]).says(2, &[]);
    }
    for path in ["src/bin/begun.rs", "testdata/begun/sample.in"] {
        assert_eq!(fs::read_to_string(checkout.path(path)).unwrap(), "mine");
    }
    assert_eq!(checkout.judge(&["list"]).success(), "begun\nfolder\n");
}

fn a_tolerance_is_absolute_or_relative_and_can_be_kept() {
    let checkout = Checkout::new();
    checkout.judge(&["new", "real", "--tolerance", "0.001"]).success();
    checkout.write("testdata/real/sample.out", "area 0.0 2000\n");
    let test =
        |flag, output| checkout.judge(&["test", "real", flag, "--", &MISTAKES, "print", output]);
    for (output, is_right) in [
        ("area -0.0009 2001.9", true),
        ("area  0 2e3", true),
        ("area 0.0011 2000", false),
        ("area 0 2002.1", false),
        ("area 0 nan", false),
        ("area 0 +02000", false),
        ("Area 0 2000", false),
        ("area 0", false),
    ] {
        test(AMPLE, output).says(i32::from(!is_right), &[]);
        let data = checkout.path("testdata/real");
        let checked = crate::common::verdict(&data, b"", b"area 0.0 2000\n", output.as_bytes());
        assert_eq!(checked.is_ok(), is_right, "{output}");
    }
    test("--tolerance=0.1", "area 0.05 2100").says(0, &[]);
    checkout.write("testdata/real/problem.toml", "tolerance = \"tight\"");
    test(AMPLE, "area 0 2000").says(2, &["problem.toml, line 1: `tolerance` should be a number"]);
}

fn limits_can_be_kept_and_edited() {
    let checkout = Checkout::new();
    checkout.judge(&["new", "long", "--timeout=250.5", "--memory=128"]).success();
    checkout.write("testdata/long/sample.out", "3\n");
    let check = || checkout.judge(&["check", "long", "--", &MISTAKES, "print", "3"]);
    assert_eq!(check().says(0, &["250.5 s and 128 MB"]).omits("assumed").stderr, "");
    checkout.write("testdata/long/problem.toml", "\u{feff}\r\nseconds=300 \r\n");
    check().says(0, &["300 s and 256 MB"]);
    checkout.write("testdata/long/problem.toml", "seconds = 300\nmegabytes = lots\n");
    check().says(2, &["problem.toml, line 2: "]);
    checkout.judge(&["test"]).says(2, &["problem.toml, line 2: "]);
}

fn a_half_written_program_stops_no_other() {
    let checkout = Checkout::new();
    checkout.write("src/bin/half.rs", b"//! # \xb0\xeb\nfn main( {");
    checkout.write("src/bin/whole.rs", "fn main() { println!(\"1\") }");
    checkout.write("testdata/whole/sample.in", "");
    checkout.write("testdata/whole/sample.out", "1\n");
    checkout.judge(&["list"]).says(0, &["half", "whole"]);
    checkout.judge(&["test", "WHOLE", AMPLE]).says(0, &["1 of 1 passed"]);
    checkout.judge(&["test", AMPLE]).says(1, &["CE  half does not build", "1 of 1 passed"]);
    checkout.judge(&["bench", AMPLE]).says(1, &["CE  half does not build", "whole/sample"]);
    checkout.judge(&["stress"]).says(0, &["skipped: half"]);
}
