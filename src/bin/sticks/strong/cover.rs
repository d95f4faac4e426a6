//! Exact cover over a list of sticks, which the linear program keeps short.
//!
//! The list holds every stick that is in some way to use up the stock. A stick struck off stays
//! off further down, since a way to use up what is left there is part of a way here.

use super::simplex::Simplex;
use super::{LONGEST, Stick, Stock, lengths, without};
use classic_search::bits::ones;

/// Whether `stock` makes `sticks` sticks.
pub fn can_cover(stock: &Stock, sticks: usize, mut list: Vec<&[usize]>) -> bool {
    if sticks <= 1 {
        return true;
    }
    let hints = loop {
        let before = list.len();
        match strike_off(stock, sticks, &mut list) {
            None => return false,
            Some(hints) if 10 * list.len() > 9 * before => break hints,
            Some(_) => {}
        }
    };
    // Every piece must go in some stick, so only those of one piece need be tried.
    let choices = |anchor: usize| -> Vec<&[usize]> {
        list.iter().copied().filter(|stick| is_worth_trying(stick, anchor, stock)).collect()
    };
    let mut choices = lengths(stock).rev().map(choices).min_by_key(Vec::len).unwrap_or_default();
    choices.sort_by_key(|stick| hints.iter().position(|hint| hint == stick).unwrap_or(usize::MAX));
    choices.into_iter().any(|stick| {
        let fitting = |rest| list.iter().copied().filter(move |s| without(&rest, s).is_some());
        let covers = |rest| can_cover(&rest, sticks - 1, fitting(rest).collect());
        let is_covered = without(stock, stick).map_or(false, covers);
        list.retain(|&other| other != stick);
        is_covered
    })
}

/// Whether `stick` holds `anchor`, and no several of its other pieces sum to one that stays in
/// stock. If they did, they could change places with it, as in `stick.rs`.
fn is_worth_trying(stick: &[usize], anchor: usize, stock: &Stock) -> bool {
    let at = match stick.iter().position(|&piece| piece == anchor) {
        Some(at) => at,
        None => return false,
    };
    let (mut sums, mut sums_of_several) = (0u64, 0u64);
    for &piece in stick[..at].iter().chain(&stick[at + 1..]) {
        sums_of_several |= sums << piece;
        sums |= (sums | 1) << piece;
    }
    let stays = |sum: usize| {
        sum <= LONGEST && usize::from(stock[sum]) > stick.iter().filter(|&&p| p == sum).count()
    };
    !ones(sums_of_several).any(stays)
}

/// Strikes off sticks that are not even in a way with fractions, and returns some that look good.
/// `None` if the list is empty.
fn strike_off(stock: &Stock, sticks: usize, list: &mut Vec<&[usize]>) -> Option<Vec<Stick>> {
    let mut simplex = Simplex::new(stock, list);
    loop {
        let prices = simplex.prices();
        let dearest = *list.iter().max_by_key(|stick| prices.of(stick))?;
        if !simplex.bring_in(dearest) {
            let least = prices.least_useful(stock, sticks, dearest);
            list.retain(|stick| prices.of(stick) >= least);
            return Some(simplex.sticks());
        }
    }
}
