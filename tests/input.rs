//! How the solutions take input that is saved oddly, typed slowly, or wrong.

mod common;

use common::{Ran, root, run, solution};
use judge::{cases, kits};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

/// The statements' samples, in every format, of the problems that have a kit.
fn samples() -> Vec<(String, String)> {
    let is_sample = |name: &str| {
        ["sample", "luogu", "poj", "spoj", "hdu", "nowcoder"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let mut samples = Vec::new();
    for (problem, _) in cases::solutions(root()).unwrap() {
        for case in cases::in_folder(&root().join("testdata").join(&problem)).unwrap() {
            if kits::find(&problem).is_some() && is_sample(&case.name) {
                samples.push((problem.clone(), String::from_utf8(case.input().unwrap()).unwrap()));
            }
        }
    }
    assert!(samples.len() >= 26);
    samples
}

fn answer(problem: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut solution(problem), input)
}

fn start(problem: &str) -> Child {
    let mut command = solution(problem);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn respellings_change_nothing() {
    for (problem, clean) in samples() {
        let expected = answer(&problem, &clean).success();
        let unclosed =
            ["\n0\n", "\n0 0\n", "\nend\n"].iter().find_map(|end| clean.strip_suffix(end));
        for input in [
            &*clean.replace('\n', "\r\n"),
            &format!("\u{feff}{clean}"),
            &clean.replace(' ', "\t"),
            &format!("\n \n{}", clean.replace('\n', "  \n\n ")),
            &clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
            &clean.replace(' ', "\u{3000}"),
            &format!("{clean}\u{1a}"),
            clean.trim_end(),
            unclosed.unwrap_or(&clean),
        ] {
            let ran = answer(&problem, input);
            assert_eq!(
                (ran.code, &ran.stdout, &*ran.stderr),
                (Some(0), &expected, ""),
                "{problem}: {input:?}"
            );
        }
    }
}

#[test]
fn a_wide_space_may_straddle_two_reads() {
    for padding in (1 << 16) - 5..(1 << 16) + 1 {
        let input = " ".repeat(padding) + "5\u{3000}17\n";
        assert_eq!(answer("catch_that_cow", input).success(), "4\n");
    }
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    let blanks = |count: usize| ".".repeat(count);
    for (problem, input, message) in [
        ("lake_counting", "2 2\nW.\nWx\n", "line 3: expected one of `W.`, found `x`"),
        ("lake_counting", "2 2\nW.\nW\n", "line 3: expected a row of 2 marks from `W.`, found `W`"),
        ("lake_counting", "4097 1\n", "line 1: expected a row count from 1 to 4096, found `4097`"),
        ("castle", "1 2\n4 0\n", "line 2: the wall west of column 2 is in only one of its cells"),
        ("ridges_and_valleys", "1\n-1\n", "line 2: expected a height from 0 to 1000000000"),
        ("maze_path", "2\n0 1\n1 0\n", "line 3: no route"),
        ("chivalrous_cow", "2 1\nKH\n", "line 2: no route"),
        ("chivalrous_cow", "3 1\nKKH\n", "line 2: expected one `K` on the map, found 2"),
        ("catch_that_cow", "5 100001\n", "line 1: expected the cow's position from 0 to 100000"),
        ("matrix_distance", "1 2\n00\n", "line 2: the matrix has no `1`"),
        ("magic_squares", "1 2 3 4 5 6 7 7\n", "line 1: tile 7 is repeated"),
        ("circuit_repair", "1\n1 1\n|\n", "line 3: expected one of `/\\`, found `|`"),
        ("string_transform", "a b\nc\n", "line 3: expected a string of at most 20"),
        ("string_transform", &"a b\n".repeat(8), "line 8: expected at most 6 rules"),
        ("kth_shortest_path", "2 1\n1 3 1\n", "line 2: expected a vertex from 1 to 2, found `3`"),
        ("eight_puzzle", "1 2 3 4 5 6 7 x x\n", "line 1: tile x is repeated"),
        ("maze_reachable", "1\n1\n.\n0 0 0 1\n", "line 4: expected a column from 0 to 0"),
        ("red_and_black", "1 1\n.\n", "line 2: expected one `@` on the floor, found 0"),
        ("knight_tours", "1\n5 8 0 0\n", "line 2: expected at most 36 squares, found 5×8"),
        ("word_chain", "1\nab\nb\n", "line 3: no word begins with `b`"),
        ("coprime_groups", "11\n", "line 1: expected a count from 1 to 10"),
        ("kitten_cable_cars", "1 5\n6\n", "line 2: expected a weight from 1 to 5, found `6`"),
        ("sudoku", &format!("11{}", blanks(79)), "line 1: the clues clash: row 1 has two 1s"),
        (
            "sudoku",
            &format!("12345678.{}9{}", blanks(8), blanks(63)),
            "line 1: the puzzle has no solution",
        ),
        (
            "sudoku",
            "..79...8....................1.............1.....2.......85....7..64.......5...9.1",
            "line 1: the puzzle has no solution",
        ),
        ("sticks", "1\n51\n", "line 2: expected a piece of at most 50"),
        ("birthday_cake", "20001\n1\n", "line 1: expected a volume from 1 to 20000"),
        ("gifts", "5 49\n", "line 1: expected a gift count from 1 to 48"),
        ("addition_chains", "10001\n", "line 1: expected n from 1 to 10000"),
        ("booksort", "1\n2\n1 1\n", "line 3: book 1 is repeated"),
        ("rotation_game", &"1 ".repeat(24), "line 1: expected eight 1s, found 24"),
        (
            "flood_it",
            "2\n0 1\n2",
            "line 3: expected a colour from 0 to 5, found the end of the input",
        ),
    ] {
        let ran = answer(problem, input);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""), "{problem}: {ran:?}");
        assert!(ran.stderr.lines().last().unwrap().starts_with(message), "{problem}: {ran:?}");
    }
}

#[test]
fn damage_never_causes_a_panic() {
    for (problem, clean) in samples() {
        for empty in ["", " \r\n"] {
            assert_eq!(answer(&problem, empty).code, Some(2), "{problem}");
        }
        let starts = clean.match_indices([' ', '\n']).map(|(at, _)| at + 1);
        for at in std::iter::once(0).chain(starts).take(12) {
            let (before, rest) = clean.split_at(at);
            let after = rest.trim_start_matches(|c: char| !c.is_whitespace());
            let junk = [&b"0"[..], b"-1", b"99999999999999999999", b"\xff\0", "é".as_bytes(), b""];
            let damaged = junk.map(|junk| [before.as_bytes(), junk, after.as_bytes()].concat());
            for input in damaged.into_iter().chain([before.into()]) {
                let ran = answer(&problem, &input);
                let is_refused = ran.code == Some(2) && ran.stderr.starts_with("line ");
                assert!(
                    is_refused || ran.code == Some(0),
                    "{problem}: {}: {ran:?}",
                    input.escape_ascii()
                );
            }
        }
    }
}

#[test]
fn answers_before_a_bad_case_are_printed() {
    let ran = answer("addition_chains", "2\nx\n");
    assert_eq!((ran.code, &*ran.stdout), (Some(2), "1 2\n"));
}

#[test]
fn text_after_the_input_gets_a_warning() {
    let ran = answer("birthday_cake", "100\n2\n68\n");
    assert_eq!(ran.stderr, "line 3: warning: ignoring text after the end of the input\n");
    assert_eq!(ran.success(), "68\n");
}

#[test]
fn sticks_warns_once_of_long_pieces() {
    let ran = answer("sticks", "3\n60 2 70\n2\n3 51\n0\n");
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    assert_eq!(ran.success(), "2\n3\n");
}

#[test]
fn string_transform_gives_up_and_never_guesses() {
    let input = "bwwwjwjjjwwwwwwjjjjh hwjwjwjwwwjjwwjwjwjb\nj jwwjwww\njwwjwww j\nw wjjjjjw\nwjjjjjw w\nj jjwwwww\njjwwwww j\n";
    let ran = answer("string_transform", input);
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains("gave up"), "{ran:?}");
}

#[test]
fn each_case_is_answered_before_the_next_is_typed() {
    let turns: [(&str, &[(&str, &str)]); 4] = [
        ("red_and_black", &[("2 1\n@.\n", "2\n"), ("1 1\n@\n", "1\n")]),
        ("catch_that_cow", &[("2\n5 17\n", "4\n"), ("3 1\n", "2\n")]),
        ("eight_puzzle", &[("1 2 3\n4 5 6\n7 x 8\n", "r\n"), ("1 2 3 4 5 x 7 8 6\n", "d\n")]),
        ("birthday_cake", &[("100\n2\n", "68\n")]),
    ];
    for (problem, turns) in turns {
        let mut child = start(problem);
        let (lines, answers) = std::sync::mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || stdout.lines().try_for_each(|line| lines.send(line.unwrap())));
        for (typed, expected) in turns {
            child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
            let line = answers.recv_timeout(std::time::Duration::from_secs(120)).expect(problem);
            assert_eq!(line + "\n", *expected);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start("matrix_distance");
    drop(child.stdout.take());
    let input = format!("300 300\n{}", format!("1{}\n", "0".repeat(299)).repeat(300));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn an_endless_line_is_refused() {
    for problem in ["gifts", "sudoku", "string_transform"] {
        let mut child = start(problem);
        let mut stdin = child.stdin.take().unwrap();
        let taken = (0..4096).take_while(|_| stdin.write_all(&[b'1'; 1 << 16]).is_ok()).count();
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        assert!(taken < 4096, "{problem} took it all");
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"line 1: the line is over 200 MiB long"));
    }
}
