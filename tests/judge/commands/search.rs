//! `cargo judge show --search`, and the counts of `bench --cuts`.

use super::cargo_judge;
use crate::common::{AMPLE, Checkout, Trial, is_left_out, trial, trials};
use judge::kits::KITS;

pub fn all() -> Vec<Trial> {
    let each = KITS.iter().map(|&(problem, _)| {
        trial(format!("commands::search::{problem}_is_drawn"), move || is_drawn(problem))
            .with_ignored_flag(is_left_out(problem))
    });
    let own = trials![
        a_users_search_is_counted_with_and_without_its_cut => slow,
        the_last_limit_has_the_answer_even_where_it_finds_nothing => slow,
        an_endless_search_is_stopped_and_drawn => slow,
        a_missing_or_mistyped_comment_is_explained,
    ];
    each.chain(own).collect()
}

fn is_drawn(problem: &str) {
    let drawing = cargo_judge(&["show", problem, "--search"]).success();
    assert!(drawing.starts_with("Visited ") && !drawing.starts_with("Visited 0"), "{drawing}");
    assert!((4..=70).contains(&drawing.lines().count()) && !drawing.contains('\x1b'), "{drawing}");
}

fn the_last_limit_has_the_answer_even_where_it_finds_nothing() {
    cargo_judge(&["show", "booksort", "--search"]).says(0, &["answer: 5 or more"]);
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
    checkout.judge(&["show", "stairs", "--search"]).says(0, &[&states, "231  feasibility, line 3"]);
    checkout.judge(&["bench", "stairs", "--cuts", AMPLE]).says(0, &[&states, " 2,047 "]);
}

fn an_endless_search_is_stopped_and_drawn() {
    let checkout = stairs(STAIRS);
    checkout.write("tall.in", "90\n");
    checkout.judge(&["show", "stairs", "tall.in", "--search"]).says(0, &["stopped", "(90, 90)"]);
}

fn a_missing_or_mistyped_comment_is_explained() {
    let show = |comment| stairs(&STAIRS.replace("// Visit: (left, moves)", comment));
    show("").judge(&["show", "stairs", "--search"]).says(2, &["Add a line such as `// Visit: "]);
    show("// Visit: lfet").judge(&["show", "stairs", "--search"]).says(1, &["stairs.rs:2", "lfet"]);
}
