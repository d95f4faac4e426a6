//! Small inputs end within the first search's budget, so here each search is made to work alone.

#[path = "../../../../tests/unit/dice.rs"]
mod dice;

use super::*;
use dice::Dice;
use std::collections::BTreeSet;

fn pairs(input: &str) -> Vec<Pair> {
    input.split_whitespace().map(Vec::from).tuples().map(|(left, right)| [left, right]).collect()
}

/// `None` if it gave up.
fn output(input: &str, mut budget: Budget) -> Option<String> {
    let pairs = pairs(input);
    let steps = search(&pairs[0], &pairs[1..], &mut budget).ok()?;
    Some(steps.map_or("NO ANSWER!\n".to_owned(), |steps| format!("{steps}\n")))
}

/// The strings first reached in 0, 1, 2… steps, as far as 11 steps or until there are 300.
fn levels(start: &str, rules: &[[String; 2]]) -> Vec<Vec<String>> {
    let mut seen = BTreeSet::from([start.to_owned()]);
    let mut levels = vec![vec![start.to_owned()]];
    while levels.len() <= MAX_STEPS + 1 && seen.len() < 300 {
        let mut level = Vec::new();
        for text in &levels[levels.len() - 1] {
            for (at, [old, new]) in (0..text.len()).cartesian_product(rules) {
                let next = text[at..].strip_prefix(old).map(|end| [&text[..at], new, end].concat());
                level.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
        levels.push(level);
    }
    levels
}

/// A random input and its answer, if a plain BFS can tell it. The goal is `steps` steps away, or
/// else it is any string.
fn case(dice: &mut Dice, steps: Option<usize>) -> Option<(String, String)> {
    let letters = dice.int(2..=4);
    let word = |dice: &mut Dice, longest: usize| -> String {
        (0..dice.int(1..=longest))
            .map(|_| ['a', 'b', 'c', 'd'][dice.int(0..=letters - 1)])
            .collect()
    };
    let rules = (0..dice.int(1..=6)).map(|_| [word(dice, 3), word(dice, 3)]).collect_vec();
    let start = word(dice, 10);
    let levels = levels(&start, &rules);
    let goal = match steps {
        Some(steps) => {
            let level = levels.get(steps)?;
            level[dice.int(0..=level.len().checked_sub(1)?)].clone()
        }
        None => word(dice, 10),
    };
    let answer = match levels.iter().take(MAX_STEPS + 1).position(|level| level.contains(&goal)) {
        Some(steps) => format!("{steps}\n"),
        None if levels.len() > MAX_STEPS => "NO ANSWER!\n".to_owned(),
        None => return None,
    };
    let input = format!("{start} {goal} {}", rules.iter().flatten().join(" "));
    (goal.len() <= crate::MAX_LENGTH).then_some((input, answer))
}

/// Goals at every distance, many of them on either side of the limit, and goals out of reach.
fn cases() -> Vec<(String, String)> {
    let distances = (1..=11).chain([10, 11]).map(Some).chain([None; 3]).collect_vec();
    let mut dice = Dice(0);
    let draw = |steps| (0..).find_map(|_| case(&mut dice, steps)).unwrap();
    distances.repeat(8).into_iter().map(draw).collect()
}

#[test]
fn string_transform_agrees_with_a_plain_bfs_by_each_search_alone() {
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
