//! `cargo judge`, used as a person would.

mod common;

use common::{Checkout, Ran, judge, root, run};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// No test may fail because the machine is busy.
const AMPLE: &str = "--timeout=300";

/// The program built from `programs/mistakes.rs`.
static MISTAKES: LazyLock<String> = LazyLock::new(|| {
    let program =
        format!("{}/mistakes{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    rustc.args(["tests/programs/mistakes.rs", "-O", "--edition=2024", "-o", &program]);
    run(rustc.current_dir(root()), "").success();
    program
});

fn cargo_judge(arguments: &[&str]) -> Ran {
    run(&mut judge(arguments), "")
}

#[track_caller]
fn assert_says(ran: &Ran, code: i32, phrases: &[&str]) {
    assert_eq!(ran.code, Some(code), "{ran:?}");
    for phrase in phrases {
        assert!(
            ran.stdout.contains(phrase) || ran.stderr.contains(phrase),
            "no {phrase:?} in {ran:?}"
        );
    }
}

/// A checkout whose only problem is `gifts`, with one case.
fn gifts_checkout(input: &str, expected: &str) -> Checkout {
    let checkout = Checkout::new();
    checkout.copy("src/bin/gifts", "src/bin/gifts");
    checkout.write("testdata/gifts/sample.in", input);
    checkout.write("testdata/gifts/sample.out", expected);
    checkout
}

#[test]
fn all_solutions_agree_with_their_oracles() {
    let report = cargo_judge(&["stress", "--count=100", "--seed=7", AMPLE]).success();
    assert!(report.lines().filter(|line| line.starts_with("AC")).count() >= 26, "{report}");
}

#[test]
fn classic_mistakes_are_caught_on_small_inputs() {
    for (problem, most_words) in [
        ("gifts", 5),
        ("kitten_cable_cars", 11),
        ("coprime_groups", 7),
        ("lake_counting", 4),
        ("kth_shortest_path", 8),
        ("rotation_game", 25),
    ] {
        let ran = cargo_judge(&["stress", problem, AMPLE, "--", &MISTAKES, problem]);
        assert_says(&ran, 1, &[&format!("WA  {problem}: line 1: expected")]);
        let input = ran.stdout.split_once("input:\n").unwrap().1.split_once("expected:").unwrap().0;
        assert!(input.split_whitespace().count() <= most_words, "{input}");
        let (right, wrong) = ran.stdout.split_once("found:\n").unwrap();
        assert!(right.ends_with(&run(&mut common::solution(problem), input).success()));
        assert!(wrong.starts_with(&run(Command::new(&*MISTAKES).arg(problem), input).success()));

        let repeat = shlex::split(wrong.split_once("repeat: cargo judge ").unwrap().1).unwrap();
        assert_eq!(run(judge(&[]).args(repeat), "").stdout, ran.stdout);
    }
}

#[test]
fn a_saved_failure_becomes_a_case_and_is_never_overwritten() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    let stress = ["stress", "gifts", "--save", "mine", AMPLE, "--", &MISTAKES, "gifts"];
    assert_says(&checkout.judge(&stress), 1, &["saved: testdata/gifts/mine.in"]);
    let test = checkout.judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "gifts"]);
    assert_says(&test, 1, &["gifts/mine  line 1: expected", "1 of 2 passed"]);
    assert_says(&checkout.judge(&["test", AMPLE]), 0, &["2 of 2 passed"]);

    checkout.write("testdata/gifts/mine.out", "edited");
    assert_says(&checkout.judge(&stress), 2, &["never overwritten"]);
    assert_eq!(fs::read_to_string(checkout.path("testdata/gifts/mine.out")).unwrap(), "edited");
}

#[test]
fn a_misbehaving_program_gets_a_verdict() {
    for (mistake, timeout, phrases) in [
        ("hang", "--timeout=0.2", ["TLE", "stopped after 200ms"]),
        ("crash", AMPLE, ["RE ", "out of bounds"]),
        ("flood", AMPLE, ["RE ", "over 32 MiB to stdout"]),
        ("flood_stderr", AMPLE, ["RE ", "over 32 MiB to stderr"]),
    ] {
        for command in ["test", "stress", "bench"] {
            // A benchmark runs our solution under the same timeout.
            if (command, mistake) != ("bench", "hang") {
                let ran =
                    cargo_judge(&[command, "magic_squares", timeout, "--", &MISTAKES, mistake]);
                assert_says(&ran, 1, &[phrases[0].trim(), phrases[1]]);
                assert!(ran.stdout.len() < 5000);
            }
        }
    }
}

#[test]
fn a_program_need_not_read_its_input() {
    let ran = cargo_judge(&["bench", "lake_counting", AMPLE, "--", &MISTAKES, "print", "1"]);
    assert_says(&ran, 1, &["yours WA: line 1", "times ours"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    use nix::sys::signal::{SIGINT, kill};
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    for (name, seconds, code) in [("exits", "0", 1), ("interrupted", "600", 130)] {
        let notes = checkout.path(name);
        let mut command = judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "orphans"]);
        command.arg(&notes).arg(seconds).env("CARGO_MANIFEST_DIR", checkout.path("src/judge"));
        let mut tool = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        let ids = || fs::read_to_string(&notes).ok().filter(|ids| ids.ends_with('\n'));
        while ids().is_none() && tool.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        if name == "interrupted" {
            kill(nix::unistd::Pid::from_raw(tool.id() as i32), SIGINT).unwrap();
        }
        assert_eq!(tool.wait().unwrap().code(), Some(code));
        for id in ids().unwrap().split_whitespace() {
            assert!(!Path::new("/proc").join(id).exists(), "{name}: {id} lives on");
        }
    }
}

#[test]
fn blanks_at_the_ends_of_lines_do_not_count() {
    let checkout = gifts_checkout("5 1\r\n5\r\n", "\u{feff}5\r\n6\r\n");
    let test = |output| checkout.judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "print", output]);
    assert_says(&test("5 \t\r\n6 \n\n"), 0, &["AC", "1 of 1 passed"]);
    assert_says(&test("5\n 6"), 1, &["line 2: expected `6`, found ` 6`"]);
    assert_says(&test("5"), 1, &["line 2: expected `6`, found the end of the output"]);
    assert_says(&test("5\n6\n7"), 1, &["line 3: expected the end of the output, found `7`"]);
}

#[test]
fn a_users_program_gets_only_what_the_statement_allows() {
    for (problem, left_out) in [
        ("maze_path", &["nowcoder_hj43", "poj_3984"][..]),
        ("castle", &["openjudge_2815"]),
        ("sticks", &["luogu_p1120", "pieces_over_fifty", "sixty_five_pieces"]),
        ("sudoku", &["luogu_p10481", "luogu_p1784", "sparse_with_many_solutions"]),
        ("knight_tours", &["heavy_5x7", "heavy_slowest"]),
    ] {
        let ran = run(
            judge(&["test", problem, AMPLE, "--"]).arg(common::solution(problem).get_program()),
            "",
        );
        assert_says(&ran, 0, &[&format!("{problem}/sample")]);
        let (cases, note) = ran.stdout.split_once(" left out").unwrap();
        assert!(
            left_out.iter().all(|case| note.contains(case) && !cases.contains(case)),
            "{ran:?}"
        );
    }
}

#[test]
fn a_new_problem_needs_only_its_source_and_one_case() {
    let checkout = Checkout::new();
    let source = "fn main() { proconio::input! { a: u8, b: u8 } println!(\"{}\", a + b); }";
    checkout.write("src/bin/a_plus_b.rs", source);
    assert_says(&checkout.judge(&["test", AMPLE]), 1, &["a_plus_b has no case"]);
    checkout.write("testdata/a_plus_b/sample.in", "1 2\n");
    checkout.write("testdata/a_plus_b/sample.out", "3\n");
    assert_eq!(checkout.judge(&["list"]).success(), "a_plus_b\n");
    assert_says(&checkout.judge(&["test", AMPLE]), 0, &["1 of 1 passed"]);
    assert_says(&checkout.judge(&["bench", AMPLE]), 0, &["a_plus_b/sample", " ms"]);
    assert_says(&checkout.judge(&["stress"]), 0, &["skipped"]);
    assert_says(&checkout.judge(&["stress", "a_plus_b"]), 2, &["src/judge/kits/"]);
    assert_eq!(checkout.judge(&["bundle", "a_plus_b", "-o", "main.rs"]).success(), "");
    assert!(fs::read_to_string(checkout.path("main.rs")).unwrap().starts_with(source));

    checkout.write("testdata/a_plus_b/sample.out", "4\n");
    assert_says(&checkout.judge(&["bench", AMPLE]), 1, &["ours: WA line 1"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    for (arguments, phrase) in [
        (&["bundle", "stiks"][..], "Did you mean `sticks`?"),
        (&["test", "cake"], "Did you mean `birthday_cake`?"),
        (&["bench", "zzz"], "cargo judge list"),
        (&["test", "gifts", "--", "./no_such_program"], "cannot run `./no_such_program`"),
        (&["stress", "--", "./a.out"], "<PROBLEM>"),
        (&["stress", "--timeout", "0"], "positive"),
        (&["stress", "gifts", "--save", "../up"], "only letters"),
        (&["bundle", "gifts", "-o", "no/such/folder.rs"], "cannot write"),
    ] {
        let ran = cargo_judge(arguments);
        assert_says(&ran, 2, &[phrase]);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn the_alias_works_from_any_folder() {
    let mut cargo = Command::new(env!("CARGO"));
    let list = run(cargo.args(["judge", "list"]).current_dir(root().join("src/bin")), "").success();
    assert!(list.contains("Flood-It! (涂满它！): AcWing 194, POJ 4007\n"), "{list}");
}

#[test]
fn the_readme_table_is_true_to_the_headers() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let list = cargo_judge(&["list"]).success();
    let rows: Vec<&str> = readme.lines().filter(|line| line.contains("](src/bin/")).collect();
    assert!(rows.len() >= 26);
    for row in rows {
        let [_, link, chinese, technique, judges, _] =
            row.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let (name, path) = link.trim_matches(['[', ')']).split_once("](").unwrap();
        assert!(path.contains(name) && root().join(path).is_file(), "{row}");
        let entry = list.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
        let (described, all_judges) = entry.split_once("): ").unwrap();
        assert!(
            described[name.len()..].trim_start().starts_with(&format!("{technique} ")),
            "{row}"
        );
        assert!(described.ends_with(&format!("({chinese}")), "{row}");
        let takes_rust = |id: &&str| {
            ["Luogu", "LOJ", "AOJ", "Nowcoder", "SPOJ"].iter().any(|j| id.starts_with(j))
        };
        let expected = all_judges.split(", ").filter(takes_rust).collect::<Vec<_>>().join(", ");
        assert_eq!(judges, if expected.is_empty() { "none known" } else { &expected });
    }
}
