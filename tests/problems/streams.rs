//! When the solutions read, print, warn and give up.

use crate::common::{Ran, Trial, run, solution, trials};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

pub fn all() -> Vec<Trial> {
    trials![
        a_wide_space_may_straddle_two_reads,
        answers_before_a_bad_case_are_printed,
        text_after_the_input_gets_a_warning,
        sticks_warns_once_of_long_pieces,
        string_transform_gives_up_and_never_guesses => slow,
        kth_shortest_path_gives_up_on_a_hub_only_by_the_classic_search,
        knight_tours_refuses_a_large_board_only_by_the_classic_search,
        each_case_is_answered_before_the_next_is_typed,
        a_closed_pipe_ends_the_program_quietly,
        an_endless_line_is_refused,
    ]
}

fn answer(problem: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut solution(problem), input)
}

fn start(problem: &str) -> Child {
    let mut command = solution(problem);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn a_wide_space_may_straddle_two_reads() {
    for padding in (1 << 16) - 5..(1 << 16) + 1 {
        let input = " ".repeat(padding) + "5\u{3000}17\n";
        assert_eq!(answer("catch_that_cow", input).success(), "4\n");
    }
}

fn answers_before_a_bad_case_are_printed() {
    let ran = answer("addition_chains", "2\nx\n");
    assert_eq!((ran.code, &*ran.stdout), (Some(2), "1 2\n"));
}

fn text_after_the_input_gets_a_warning() {
    let ran = answer("birthday_cake", "100\n2\n68\n");
    assert_eq!(ran.stderr, "line 3: warning: ignoring text after the end of the input\n");
    assert_eq!(ran.success(), "68\n");
}

fn sticks_warns_once_of_long_pieces() {
    let ran = answer("sticks", "3\n60 2 70\n2\n3 51\n0\n");
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    assert_eq!(ran.success(), "2\n3\n");
}

fn string_transform_gives_up_and_never_guesses() {
    let input = "ab ba\nb abbabaabbbaababbbbab\nabbabaabbbaababbbbab b\nb bbbabaaabbaabababbba\nbbbabaaabbaabababbba b\na abaabbbbbaaababaabba\nabaabbbbbaaababaabba a\n";
    let ran = answer("string_transform", input);
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains("gave up"), "{ran:?}");
    assert_classic_gives_up("string_transform", input);
}

fn assert_classic_gives_up(problem: &str, input: &str) {
    let ran = run(solution(problem).arg("--classic"), input);
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains("try the strong one"), "{ran:?}");
}

fn kth_shortest_path_gives_up_on_a_hub_only_by_the_classic_search() {
    let input = format!("1 20000\n{}1 1 1000\n", "1 1 7\n".repeat(20_000));
    assert_eq!(answer("kth_shortest_path", &input).success(), "7\n");
    assert_classic_gives_up("kth_shortest_path", &input);
}

fn knight_tours_refuses_a_large_board_only_by_the_classic_search() {
    assert_eq!(answer("knight_tours", "1\n1 31 0 0\n").success(), "0\n");
    assert_classic_gives_up("knight_tours", "1\n1 31 0 0\n");
}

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

fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start("matrix_distance");
    drop(child.stdout.take());
    let input = format!("300 300\n{}", format!("1{}\n", "0".repeat(299)).repeat(300));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

fn an_endless_line_is_refused() {
    for problem in ["gifts", "sudoku"] {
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
