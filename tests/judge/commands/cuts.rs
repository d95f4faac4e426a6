//! `cargo judge bench --cuts`.

use crate::common::{AMPLE, Checkout, Ran, Trial, judge, read, root, run, trials};
use itertools::Itertools;
use std::fs;
use textwrap::core::display_width;

pub fn all() -> Vec<Trial> {
    trials![
        each_cut_gets_a_row_and_the_sources_stay,
        a_stand_in_takes_the_place_of_its_cut,
        an_answer_beside_the_input_may_end_in_ans,
        our_reasons_come_in_chinese_and_line_up,
        a_false_cut_fails => slow,
        running_out_of_time_or_memory_is_no_wrong_answer => slow,
        a_program_that_is_wrong_with_its_cuts_fails => slow,
        a_faulty_comment_is_refused_with_its_line,
        no_cuts_is_no_failure,
        our_searches_are_right_without_each_cut => slow,
    ]
}

/// A solution of a user's own, in two files, which sums the odd numbers of its input.
fn checkout(search: &str) -> Checkout {
    let main = r#"#![deny(warnings)]
        mod search;
        fn main() {
            proconio::input! { numbers: [u64] }
            let _text = "
            // Cut, order: in a string.
            ";
            /*
            // Cut, order: commented out.
            */
            println!("{}", search::odd_sum(numbers));
        }"#;
    let checkout = Checkout::new();
    checkout.write("src/bin/odd_sum/main.rs", main);
    write_search(&checkout, search);
    checkout.write("testdata/odd_sum/sample.in", "4 3 2 0 5\n");
    checkout.write("testdata/odd_sum/sample.out", "8\n");
    checkout
}

fn write_search(checkout: &Checkout, body: &str) {
    let search = format!("pub fn odd_sum(mut numbers: Vec<u64>) -> u64 {{\n{body}\n}}\n");
    checkout.write("src/bin/odd_sum/search.rs", search);
}

fn bench(checkout: &Checkout, more: &[&str]) -> Ran {
    checkout.judge(&[&["bench", "odd_sum", "--cuts"], more].concat())
}

/// The words of the row for a line of `search.rs`.
fn row(ran: &Ran, line: usize) -> String {
    let row = ran.stdout.lines().find(|row| row.ends_with(&format!(" (search.rs:{line})")));
    row.unwrap_or_else(|| panic!("no row for line {line}: {ran:?}")).split_whitespace().join(" ")
}

fn each_cut_gets_a_row_and_the_sources_stay() {
    let search = "// Cut, order: 大 numbers
        // come first.
        numbers
            .sort_by_key(|&number| std::cmp::Reverse(number));
        // Cut, dominance: zero adds nothing.
        numbers.retain(|&number| number > 0);
        numbers.iter().filter(|&number| number % 2 == 1).sum()";
    let checkout = checkout(&search.replace('\n', "\r\n"));
    let before = fs::read(checkout.path("src/bin/odd_sum/search.rs")).unwrap();
    checkout.write("no answer.in", "2 7 9\n");
    let ran = bench(&checkout, &[AMPLE, "--input", "no answer.in"]);
    ran.says(0, &["odd_sum on no answer: ", "ms with every cut"]).omits("main.rs");
    let (first, second) = (row(&ran, 2), row(&ran, 6));
    assert!(first.starts_with("order ") && first.contains("x 大 numbers come first. ("), "{first}");
    assert!(second.starts_with("dominance ") && second.contains(" ms "), "{second}");
    assert_eq!(fs::read(checkout.path("src/bin/odd_sum/search.rs")).unwrap(), before);
}

/// The states of the first two rows show that their stand-ins ran, as deleting either statement
/// would not compile.
fn a_stand_in_takes_the_place_of_its_cut() {
    let checkout = checkout(
        "// Cut, order: a statement.
        // Without it: let rounds = 3; // two too many
        let rounds = 1;
        // Cut, order: the first line of a loop.
        // Without it: for _ in 0..7 * rounds {
        for _ in 0..rounds {
            // Visit: rounds
        }
        // Cut, dominance: zero adds nothing.
        // Without it: the sum is the same, and slower;
        numbers.retain(|&number| number > 0);
        numbers.iter().filter(|&number| number % 2 == 1).sum()",
    );
    let ran = bench(&checkout, &[AMPLE]);
    ran.says(0, &["a statement. (", "of a loop. (", "nothing. Without it: the sum is the same"]);
    for (line, start) in [(2, "order 1 3 3.0x "), (5, "order 2 7 7.0x "), (10, "dominance 1 1.0x ")]
    {
        assert!(row(&ran, line).starts_with(start), "{ran:?}");
    }
}

fn an_answer_beside_the_input_may_end_in_ans() {
    let checkout = checkout("// Cut, order: none.\nnumbers.sort();\nnumbers.iter().sum()");
    checkout.write("even.in", "2 7 2\n");
    checkout.write("even.ans", "7\n");
    bench(&checkout, &[AMPLE, "--input", "even.in"]).says(1, &["fails on even", "expected `7`"]);
}

fn our_reasons_come_in_chinese_and_line_up() {
    let arguments = ["bench", "kitten_cable_cars", "--cuts", "--lang=zh", AMPLE, "--input"];
    let sample = root().join("testdata/kitten_cable_cars/sample.in");
    let table = run(judge(&arguments).arg(sample), "").success();
    let (cpp, rows) = (read("testdata/kitten_cable_cars/std.cpp"), table.lines().skip(1));
    let rows = rows.map(|row| row.rsplit_once("  ").unwrap()).collect_vec();
    assert!(rows.len() > 2 && rows.iter().map(|row| display_width(row.0)).all_equal(), "{table}");
    for (start, reason) in &rows[1..] {
        let kind = start.split(' ').next().unwrap();
        assert!(
            cpp.contains(&format!("// {kind}：{reason}\n")) && !start.contains(".rs"),
            "{table}"
        );
    }
}

fn a_false_cut_fails() {
    let checkout = checkout(
        "// Cut, feasibility: it divides by zero without this.
        numbers.retain(|&number| number > 0);
        // Cut, redundancy: it is wrong without this.
        numbers.retain(|&number| (number + 1) / number > 0 && number % 2 == 1);
        // Cut, order: it does not compile without this.
        let sum = numbers.iter().sum();
        sum",
    );
    let faults = [
        "RE  without search.rs:2, so that is no cut",
        "WA  without search.rs:4, so that is no cut: line 1: expected `8`, found `10`",
        "CE  without search.rs:6, so that is no cut",
        "error[E0425]: cannot find value `sum` in this scope --> src/bin/odd_sum/search.rs:8:9",
        "repeat: cargo judge bench odd_sum --cuts",
    ];
    bench(&checkout, &[AMPLE]).says(1, &faults);
}

fn running_out_of_time_or_memory_is_no_wrong_answer() {
    let checkout = checkout(
        "// Cut, feasibility: it runs for ever without this.
        numbers.retain(|&number| number != 2);
        while std::hint::black_box(numbers.contains(&2)) {}
        // Cut, feasibility: it asks for too much without this.
        numbers.retain(|&number| number != 0);
        std::hint::black_box(vec![1u8; usize::from(numbers.contains(&0)) << 60]);
        numbers.iter().sum()",
    );
    let ran = bench(&checkout, &["--timeout=1"]);
    ran.says(0, &["odd_sum on sample"]);
    assert!(
        row(&ran, 2).contains(" over 1 s >") && row(&ran, 5).contains(" no memory "),
        "{ran:?}"
    );
}

fn a_program_that_is_wrong_with_its_cuts_fails() {
    let checkout = checkout("// Cut, order: none.\nnumbers.sort();\nnumbers[0]");
    bench(&checkout, &[AMPLE]).says(1, &["with no cut deleted, it fails on sample"]);
}

fn a_faulty_comment_is_refused_with_its_line() {
    let checkout = checkout("");
    for (search, message) in [
        ("// Cut, luck: why not.\nnumbers.pop();\n0", "line 2: `luck` is no kind of cut"),
        ("// Cut, order first\nnumbers.pop();\n0", "line 2: expected `// Cut, KIND: reason`"),
        ("numbers.pop(); // Cut, order: late.\n0", "line 2: a cut's comment goes on its own line"),
        ("numbers.pop();\n0\n// Cut, order: last.", "line 4: there is no statement"),
        ("numbers\n// Cut, order: inside.\n.pop();\n0", "line 3: there is no statement"),
        ("// Cut, order: a\n// Cut, order: b\nnumbers.pop();\n0", "line 2: there is no statement"),
    ] {
        write_search(&checkout, search);
        bench(&checkout, &[]).says(2, &["search.rs", message]);
    }
}

fn no_cuts_is_no_failure() {
    bench(&checkout("numbers.pop().unwrap()"), &[]).says(0, &["odd_sum has no cuts"]);
}

/// Without its estimate an IDA* may not finish even a sample, which fails nothing. It
/// builds each search once for each of its cuts, so it takes them all only in `.ci/exhaustive`.
fn our_searches_are_right_without_each_cut() {
    let (mut rows, is_exhaustive) = (0, std::env::args().any(|flag| flag == "--include-ignored"));
    for problem in crate::common::course() {
        if is_exhaustive || problem == "coprime_groups" {
            let sample = root().join(format!("testdata/{problem}/sample.in"));
            let mut command = judge(&["bench", problem, "--cuts", "--input"]);
            rows += run(command.arg(sample), "").success().lines().skip(2).count();
        }
    }
    assert!(rows > 0);
}
