//! Small inputs end within the first budget, so here the budgets are cut until they reach the rest.

#[path = "../../../../tests/unit/dice.rs"]
mod dice;

use super::*;
use dice::Dice;

/// Whether the pieces can be laid end to end so that none crosses the end of a stick.
fn can_be_laid(pieces: &[usize], length: usize) -> bool {
    // How much of the last stick each subset fills, if it can be laid.
    let mut filled = vec![None; 1 << pieces.len()];
    filled[0] = Some(0);
    for set in 0..filled.len() {
        if let Some(part) = filled[set] {
            for (i, piece) in pieces.iter().enumerate() {
                if set >> i & 1 == 0 && part + piece <= length {
                    filled[set | 1 << i] = Some((part + piece) % length);
                }
            }
        }
    }
    filled[filled.len() - 1] == Some(0)
}

/// Sticks cut into rough thirds. Each can be made in several ways, and most ways spoil the rest.
fn thirds(dice: &mut Dice) -> Vec<usize> {
    let length = dice.int(20..=60);
    let mut pieces = Vec::new();
    for _ in 0..dice.int(3..=5) {
        let [a, b] = [(); 2].map(|()| dice.int(length / 5..=length / 2 - 1));
        pieces.extend([a, b, length - a - b]);
    }
    pieces
}

/// Pieces that are cut from sticks one after another. The last stick may be left unfinished.
fn cuttings(dice: &mut Dice) -> Vec<usize> {
    let longest = [3, 8, 15, 50][dice.int(0..=3)];
    let (length, mut total) = (dice.int(longest..=3 * longest), 0);
    let mut pieces = Vec::new();
    for _ in 0..dice.int(1..=15) {
        let piece = dice.int(1..=longest).min(length - total % length);
        total += piece;
        pieces.push(piece);
    }
    if dice.int(0..=2) > 0 {
        while total > length && total % length != 0 {
            total -= pieces.pop().unwrap();
        }
    }
    pieces
}

/// Random pieces, each set with the answer that brute force gives.
fn cases() -> Vec<(Vec<usize>, usize)> {
    let mut dice = Dice(0);
    let case = |i: usize| {
        let pieces = if i % 3 == 0 { cuttings(&mut dice) } else { thirds(&mut dice) };
        let total: usize = pieces.iter().sum();
        let answer =
            (1..=total).find(|&length| total % length == 0 && can_be_laid(&pieces, length));
        (pieces, answer.unwrap())
    };
    (0..240).map(case).collect()
}

const NO_PLAIN_SEARCH: Budget = Budget { first_sticks: 0, later_sticks: 0, ..BUDGET };

#[test]
fn sticks_agrees_with_brute_force_on_any_budget() {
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
