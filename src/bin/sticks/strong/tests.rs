//! Small inputs end within the first budget, so here the budgets are cut until they reach the rest.

use super::*;
use judge::kits::{self, Dice};

/// Random pieces, each set with the oracle's answer.
fn cases() -> Vec<(Vec<usize>, usize)> {
    let kit = kits::find("sticks").unwrap();
    let numbers = |text: &str| -> Vec<usize> {
        text.split_whitespace().map(|number| number.parse().unwrap()).collect()
    };
    let mut cases = Vec::new();
    for seed in 0..100 {
        let input = (kit.generate)(&mut Dice::new(seed));
        let pieces = input.lines().skip(1).step_by(2).map(numbers);
        cases.extend(pieces.zip(numbers(&kit.answer(&input).unwrap())));
    }
    cases
}

const NO_PLAIN_SEARCH: Budget = Budget { first_sticks: 0, later_sticks: 0, ..BUDGET };

#[test]
fn sticks_agrees_with_the_oracle_on_any_budget() {
    let budgets = [
        ("dives", NO_PLAIN_SEARCH),
        ("exact cover", Budget { hints: 0, ..NO_PLAIN_SEARCH }),
        ("no list", Budget { hints: 0, listed: 0, ..NO_PLAIN_SEARCH }),
        ("a bit of each", Budget { hints: 1, listed: 5, later_sticks: 2, ..NO_PLAIN_SEARCH }),
        ("a full table", Budget { failures: 1, ..BUDGET }),
    ];
    for (pieces, answer) in cases() {
        for (name, budget) in budgets {
            assert_eq!(search(&pieces, budget), answer, "{name}: {pieces:?}");
        }
    }
}

/// In the whole search the linear program refutes such small stocks before the list is made.
#[test]
fn sticks_exact_cover_refutes_every_length_below_the_answer() {
    let mut refuted = 0;
    for (pieces, answer) in cases() {
        let (stock, total) = (stock_of(&pieces), pieces.iter().sum::<usize>());
        for length in (longest(&stock)..answer).filter(|length| total % length == 0) {
            if let Some(list) = columns::useful_sticks(&stock, length, total / length, 10_000) {
                let list = list.iter().map(Vec::as_slice).collect();
                assert!(!cover::can_cover(&stock, total / length, list), "{length}: {pieces:?}");
                refuted += 1;
            }
        }
    }
    assert!(refuted > 20, "only {refuted} lengths were tried");
}

#[test]
fn sticks_forgets_failures_when_its_table_is_full() {
    let pieces = [[2, 4, 6, 8, 10, 12, 14]; 2].concat();
    let remembered = |failures: usize| {
        let budget = Budget { failures, ..BUDGET };
        let mut search = Search { length: 31, budget, failed: HashSet::new() };
        // Four sticks of odd length need four odd pieces, and there are two.
        let stock = stock_of(&[&pieces[..], &[5, 7]].concat());
        assert_eq!(search.try_build(&stock, 4, &mut { u32::MAX }), Some(false));
        search.failed.len()
    };
    assert!(remembered(usize::MAX) > 3);
    assert!(remembered(3) <= 3);
}
