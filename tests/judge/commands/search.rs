//! `cargo judge show --search`, and the counts of `bench --cuts`.

use super::show::has_english;
use crate::common::{AMPLE, Checkout, Ran, Trial, is_left_out, judge, run, trial, trials};
use textwrap::core::display_width;

pub fn all() -> Vec<Trial> {
    let each = crate::common::course().map(|problem| {
        trial(format!("commands::search::{problem}_is_drawn"), move || is_drawn(problem))
            .with_ignored_flag(is_left_out(problem))
    });
    let own = trials![
        a_users_search_is_counted_with_and_without_its_cut => slow,
        an_endless_search_is_stopped_and_drawn => slow,
        the_winning_cake_is_told_from_those_that_fail,
        a_flood_has_a_tree_for_each_limit_and_says_what_its_estimate_saves => slow,
        the_answer_is_printed_however_late_it_is_found => slow,
        giving_up_is_told_from_refusing_by_its_kind => slow,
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
    // What the program prints stays as it is.
    let mut drawn = drawing.lines().take_while(|line| !["It prints:", "程序输出："].contains(line));
    assert!(drawn.all(|line| display_width(line) <= 80), "{drawing}");
    assert!(!is_chinese || !has_english(&drawing), "{drawing}");
    let is_tree = drawing.contains("└ ");
    assert!(
        is_tree || drawing.contains("taken up in turn") || drawing.contains("依次访问"),
        "{drawing}"
    );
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
    assert!(line(&ran, ", 0, 68)").ends_with('★'), "{ran:?}");
    assert!(line(&ran, "(5, 4, 0, 65)").ends_with("× feasibility"), "{ran:?}");
    ran.says(0, &["It prints:\n68\n"]).omits(".rs");
}

fn a_flood_has_a_tree_for_each_limit_and_says_what_its_estimate_saves() {
    let ran = run(&mut judge(&["show", "flood_it", "-", "--search"]), "2\n0 4\n4 1\n0\n");
    ran.says(0, &["Without the estimate it visits", "1  (1, 2, [", "  (2, 2, [", "× estimate"]);
    assert!(line(&ran, "└ (0, 0, [").ends_with('★'), "{ran:?}");
}

fn the_answer_is_printed_however_late_it_is_found() {
    let ran = run(&mut judge(&["show", "addition_chains", "-", "--search"]), "191\n0\n");
    ran.says(0, &[" …\n", "It prints:\n1 2 "]);
    assert!(ran.stdout.ends_with(" 191\n"), "{ran:?}");
}

fn giving_up_is_told_from_refusing_by_its_kind() {
    let show = |input| run(&mut judge(&["show", "knight_tours", "-", "--search"]), input);
    show("2\n1 1 0 0\n6 6 0 0\n").says(0, &["was stopped"]);
    show("1\n6 6 0 0\n").says(2, &["at most 30 squares"]).omits("complaint");
    show("2\n1 1 0 0\nx\n").says(2, &["line 3: expected"]).omits("complaint");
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
    checkout.judge(&["show", "stairs", "--search"]).says(
        0,
        &[&states, "feasibility    231  no move goes down. (stairs.rs:3)", "`(left, moves)`"],
    );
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
    ran.says(0, &["Visited 63 states", "  2  (1, 3) (1, 2)\n", " 32  (5, 63) (5, 62) "]);
    show("(at, steps)").says(0, &["  1  (2, 1)\n", " 31  more\n"]);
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
    ran.says(0, &["Visited 3 states", "(3, 2)\n", "└ 3\n", r#"([1, 2], ("a // b", "}{"))"#]);
    assert_eq!(ran.stderr, "");
}

fn a_missing_or_mistyped_comment_is_explained() {
    let show = |comment| stairs(&STAIRS.replace("// Visit: (left, moves)", comment));
    show("").judge(&["show", "stairs", "--search"]).says(2, &["Add a line such as `// Visit: "]);
    show("// Visit: lfet").judge(&["show", "stairs", "--search"]).says(1, &["stairs.rs:2", "lfet"]);
}
