//! `cargo judge show --search`, and the counts of `bench --cuts`.

use super::show::has_english;
use crate::common::{AMPLE, Checkout, Ran, Trial, is_left_out, judge, run, trial, trials};
use judge::kits::KITS;
use regex_lite::Regex;
use textwrap::core::display_width;

pub fn all() -> Vec<Trial> {
    let each = KITS.iter().map(|&(problem, _)| {
        trial(format!("commands::search::{problem}_is_drawn"), move || is_drawn(problem))
            .with_ignored_flag(is_left_out(problem))
    });
    let own = trials![
        a_users_search_is_counted_with_and_without_its_cut => slow,
        the_last_limit_has_the_answer_even_where_it_finds_nothing => slow,
        an_endless_search_is_stopped_and_drawn => slow,
        the_winning_cake_is_told_from_those_that_fail,
        the_kth_arrival_alone_is_the_answer => slow,
        a_flood_names_its_moves_and_what_its_estimate_saves => slow,
        an_answer_is_marked_however_late_it_is_found => slow,
        the_case_that_is_drawn_has_an_answer_if_any_has => slow,
        two_searches_that_were_stopped_are_not_compared => slow,
        a_users_bfs_is_listed_and_counted_by_levels => slow,
        a_visit_takes_any_expression_and_other_comments_stay_prose,
        a_missing_or_mistyped_comment_is_explained,
    ];
    each.chain(own).collect()
}

/// Half of the problems are drawn in each language, which saves building them twice.
fn is_drawn(problem: &str) {
    let is_chinese = problem.len().is_multiple_of(2);
    let (language, opening) =
        if is_chinese { ("--lang=zh", "访问了 ") } else { ("--lang=en", "Visited ") };
    let drawing = search(&[problem, "watch", language]).success();
    assert!(
        drawing.starts_with(opening) && !drawing.starts_with(&format!("{opening}0")),
        "{drawing}"
    );
    assert!((4..=70).contains(&drawing.lines().count()) && !drawing.contains('\x1b'), "{drawing}");
    assert!(drawing.lines().all(|line| display_width(line) <= 80), "{drawing}");
    assert!(!is_chinese || !has_english(&drawing), "{drawing}");
    // A state that is not as its picture expects would be shown as `{:?}` prints it.
    assert!(!Regex::new(r"\(\d+, ").unwrap().is_match(&drawing), "{drawing}");
    let is_tree = drawing.contains("└─ ");
    assert!(!is_tree || drawing.contains('★'), "{drawing}");
}

fn search(arguments: &[&str]) -> Ran {
    run(judge(&[&["show", "--search"], arguments].concat()).env("COLUMNS", "80"), "")
}

/// The line of `ran` that has `part`.
fn line<'a>(ran: &'a Ran, part: &str) -> &'a str {
    ran.stdout.lines().find(|line| line.contains(part)).unwrap_or_else(|| panic!("{part}: {ran:?}"))
}

fn the_winning_cake_is_told_from_those_that_fail() {
    let ran = search(&["birthday_cake"]);
    ran.says(0, &["even the smallest layers hold", "show birthday_cake watch --search"]);
    assert!(line(&ran, "V=0, S=68").ends_with("★ answer: 68"), "{ran:?}");
    assert!(line(&ran, "V=19, S=66").ends_with("× dead end"), "{ran:?}");
    ran.omits(".rs").omits("depth");
}

fn the_kth_arrival_alone_is_the_answer() {
    let mut command = judge(&["show", "kth_shortest_path", "-", "--search"]);
    let mut walks = |k| run(&mut command, format!("2 2\n1 2 5\n1 2 7\n1 2 {k}\n"));
    walks(2).says(0, &["☆ arrival 1 of 2", "★ arrival 2, answer: 7"]);
    walks(3).says(0, &["☆ arrival 2 of 3"]).omits("★");
}

fn a_flood_names_its_moves_and_what_its_estimate_saves() {
    let ran = run(&mut judge(&["show", "flood_it", "-", "--search"]), "2\n0 4\n4 1\n0\n");
    ran.says(0, &["start, 1 flooded", "paint 4, 3 flooded", "Without the estimate it visits"]);
    assert!(line(&ran, "paint 1, 4 flooded").ends_with("★ answer"), "{ran:?}");
}

fn an_answer_is_marked_however_late_it_is_found() {
    let mut command = judge(&["show", "addition_chains", "-", "--search"]);
    let ran = run(&mut command, "191\n0\n");
    assert!(line(&ran, "a state further down").ends_with("★ answer"), "{ran:?}");
}

fn the_case_that_is_drawn_has_an_answer_if_any_has() {
    search(&["booksort"]).says(0, &["this is case 2", "★ answer: 3"]);
}

fn the_last_limit_has_the_answer_even_where_it_finds_nothing() {
    let mut command = judge(&["show", "booksort", "-", "--search"]);
    run(&mut command, "1\n10\n6 8 5 3 4 7 2 9 1 10\n").says(0, &["answer: 5 or more"]).omits("★");
}

/// Counts the ways to climb n stairs by ones and twos.
const STAIRS: &str = "fn ways(left: i64, moves: i64) -> u64 {
    // Visit: (left, moves)
    // Cut, feasibility: no move goes down.
    if left < 0 {
        return 0;
    }
    let on = |step: i64| if moves > 0 { ways(left - step, moves - 1) } else { 0 };
    u64::from(left == 0) + on(1) + on(2)
}

fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", ways(n, n));
}";

fn stairs(source: &str) -> Checkout {
    let checkout = Checkout::new();
    checkout.write("src/bin/stairs.rs", source);
    checkout.write("testdata/stairs/sample.in", "10\n");
    checkout.write("testdata/stairs/sample.out", "89\n");
    checkout
}

fn a_users_search_is_counted_with_and_without_its_cut() {
    fn calls(left: i64, moves: i64) -> u64 {
        1 + if left < 0 || moves == 0 {
            0
        } else {
            calls(left - 1, moves - 1) + calls(left - 2, moves - 1)
        }
    }
    let (checkout, states) = (stairs(STAIRS), format!("{} states", calls(10, 10)));
    checkout
        .judge(&["show", "stairs", "--search"])
        .says(0, &[&states, "feasibility    231  no move goes down. (stairs.rs:3)"])
        .omits("dead end");
    checkout.judge(&["bench", "stairs", "--cuts", AMPLE]).says(0, &[&states, " 2,047 "]);
}

fn an_endless_search_is_stopped_and_drawn() {
    let checkout = stairs(STAIRS);
    checkout.write("tall.in", "90\n");
    checkout.judge(&["show", "stairs", "tall.in", "--search"]).says(0, &["stopped", "(90, 90)"]);
}

fn two_searches_that_were_stopped_are_not_compared() {
    let checkout = stairs(&STAIRS.replace("feasibility", "estimate"));
    checkout.write("tall.in", "90\n");
    let ran = checkout.judge(&["show", "stairs", "tall.in", "--search"]);
    ran.says(0, &["cannot be compared"]).omits("it visits");
}

fn a_users_bfs_is_listed_and_counted_by_levels() {
    let show = |state: &str| {
        let source = format!(
            "fn main() {{
                let mut queue = std::collections::VecDeque::from([(0, 1)]);
                while let Some((steps, at)) = queue.pop_front().filter(|state| state.0 < 6) {{
                    // Visit: {state}
                    queue.extend([(steps + 1, 2 * at + 1), (steps + 1, 2 * at)]);
                }}
            }}"
        );
        stairs(&source).judge(&["show", "stairs", "--search"])
    };
    let ran = show("(steps, at)");
    ran.says(0, &["Visited 63 states", "    3  (1, 2)\n", "   63  (5, 32)\n", "  2       4  ██  "]);
    show("(at, steps)").says(0, &["    3  (2, 1)\n", "put the distance first"]).omits("█");
}

fn a_visit_takes_any_expression_and_other_comments_stay_prose() {
    let checkout = stairs(
        r#"fn main() {
            let (out, to, name) = (vec![1, 2], 3, String::from("a // b"));
            // Given: unknown
            // Visit: (to, out.len())
            // Visit: to // a comment
            // Push: unknown
            // Visit: (out, (name, "}{")) /* They are only borrowed. */
            // Found: unknown
            println!("{out:?} {name}");
        }"#,
    );
    let ran = checkout.judge(&["show", "stairs", "--search"]);
    ran.says(0, &["Visited 3 states", "(3, 2)\n", "─ 3\n", r#"([1, 2], ("a // b", "}{"))"#]);
    assert_eq!(ran.stderr, "");
}

fn a_missing_or_mistyped_comment_is_explained() {
    let show = |comment| stairs(&STAIRS.replace("// Visit: (left, moves)", comment));
    show("").judge(&["show", "stairs", "--search"]).says(2, &["Add a line such as `// Visit: "]);
    show("// Visit: lfet").judge(&["show", "stairs", "--search"]).says(1, &["stairs.rs:2", "lfet"]);
}
