//! Small inputs end within the first search's budget, so here each search is made to work alone.

use super::*;
use judge::kits::{self, Dice};

fn pairs(input: &str) -> Vec<Pair> {
    input.split_whitespace().map(Vec::from).tuples().map(|(left, right)| [left, right]).collect()
}

/// `None` if it gave up.
fn output(input: &str, mut budget: Budget) -> Option<String> {
    let pairs = pairs(input);
    let steps = search(&pairs[0], &pairs[1..], &mut budget).ok()?;
    Some(steps.map_or("NO ANSWER!\n".to_owned(), |steps| format!("{steps}\n")))
}

/// Random inputs, each with the oracle's answer.
fn cases() -> impl Iterator<Item = (String, String)> {
    let kit = kits::find("string_transform").unwrap();
    (0..120).map(move |seed| {
        let mut dice = Dice::new(seed);
        dice.size = 20 + seed as usize / 3;
        let input = (kit.generate)(&mut dice);
        let answer = kit.answer(&input).unwrap();
        (input, answer)
    })
}

#[test]
fn string_transform_agrees_with_the_oracle_by_each_search_alone() {
    let only_fronts = |fronts| Budget { fronts, work: Cell::new(0), memory: 0 };
    for (input, answer) in cases() {
        let budgets = [
            ("from the left", only_fronts([usize::MAX, 0])),
            ("from the right", only_fronts([0, usize::MAX])),
            ("by levels", Budget { fronts: [0; 2], ..Budget::full() }),
            ("in turn", Budget { fronts: [1000; 2], ..Budget::full() }),
        ];
        for (name, budget) in budgets {
            assert_eq!(output(&input, budget).as_ref(), Some(&answer), "{name}:\n{input}");
        }
    }
}

#[test]
fn string_transform_gives_up_or_is_right_when_a_budget_runs_out() {
    let mut given_up = [0; 2];
    for (input, answer) in cases() {
        let short = |work, memory| Budget { fronts: [500; 2], work: Cell::new(work), memory };
        for (budget, count) in
            [short(9000, 1 << 30), short(1 << 30, 900)].into_iter().zip(&mut given_up)
        {
            match output(&input, budget) {
                Some(output) => assert_eq!(output, answer, "{input}"),
                None => *count += 1,
            }
        }
    }
    assert!(given_up.iter().all(|&count| count > 3), "{given_up:?}");
}

#[test]
fn string_transform_adds_up_the_parts_between_untouched_letters() {
    let answer = |ends: &str| output(&format!("{ends} a b b c c d d e"), Budget::full()).unwrap();
    assert_eq!(answer("axaxbyb exexdyb"), "10\n");
    for ends in ["axaxa exexd", "xa bx", "axya ayxa", "axa aa", "axx axax"] {
        assert_eq!(answer(ends), "NO ANSWER!\n", "{ends}");
    }
}
