//! The traps of the problems about numbers.

use super::{Input, assert_springs, bfs};
use crate::common::{Trial, trials};
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn all() -> Vec<Trial> {
    trials![
        catch_that_cow_never_overshooting,
        catch_that_cow_halving_towards_zero,
        addition_chains_by_doubling_and_adding_one,
        birthday_cake_with_every_top_or_none_for_one_layer,
        coprime_groups_by_first_fit_or_by_a_wrong_test,
        kitten_cable_cars_by_first_fit,
        gifts_greedily,
        gifts_with_sums_of_32_bits,
        sticks_greedily_or_never_as_one_stick,
        kth_shortest_path_counting_the_empty_walk_or_stopping_at_the_goal
    ]
}

fn catch_that_cow_never_overshooting() {
    assert_springs("catch_that_cow", ["starts_at_zero", "overshoots"], |input| {
        let (farmer, cow) = (input.int(), input.int());
        let is_place = |place: &i64| (0..=farmer.max(cow)).contains(place);
        bfs(farmer, |x| [x - 1, x + 1, 2 * x].into_iter().filter(is_place).collect())[&cow]
    });
}

fn catch_that_cow_halving_towards_zero() {
    /// Works back from the cow. `None` is a stack overflow.
    fn moves(farmer: i64, cow: i64, depth: usize) -> Option<i64> {
        let from = |place| Some(moves(farmer, place, depth.checked_sub(1)?)? + 1);
        Some(match cow % 2 {
            _ if cow <= farmer => farmer - cow,
            0 => from(cow / 2)?.min(cow - farmer),
            _ => from(cow + 1)?.min(from(cow - 1)?),
        })
    }
    assert_springs("catch_that_cow", ["sample", "starts_at_zero"], |input| {
        moves(input.int(), input.int(), 100).unwrap_or(-1)
    });
}

fn addition_chains_by_doubling_and_adding_one() {
    assert_springs("addition_chains", ["one", "doubling_is_not_shortest"], |input| {
        let before = |&n: &i64| (n > 1).then_some(if n % 2 == 0 { n / 2 } else { n - 1 });
        std::iter::successors(Some(input.int()), before).sorted().join(" ")
    });
}

/// `tops` gives the area of the top faces from the radii, widest first.
fn least_surface(input: &mut Input, tops: fn(&[i64]) -> i64) -> i64 {
    let (volume, layers) = (input.int(), input.int() as usize);
    let sizes = || (1..=12).rev().combinations(layers);
    let surfaces = iproduct!(sizes(), sizes()).filter_map(|(radii, heights): (Vec<i64>, _)| {
        let sum = |power| radii.iter().zip(&heights).map(|(r, h)| r.pow(power) * h).sum::<i64>();
        (sum(2) == volume).then(|| 2 * sum(1) + tops(&radii))
    });
    surfaces.min().unwrap_or(0)
}

fn birthday_cake_with_every_top_or_none_for_one_layer() {
    assert_springs("birthday_cake", ["single_layer", "sample"], |input| {
        least_surface(input, |radii| radii.iter().map(|r| r * r).sum())
    });
    assert_springs("birthday_cake", ["sample", "single_layer"], |input| {
        least_surface(input, |radii| if radii.len() > 1 { radii[0].pow(2) } else { 0 })
    });
}

/// Puts each item in the first group that it fits.
fn first_fit(items: Vec<i64>, fits: impl Fn(&[i64], i64) -> bool) -> Vec<Vec<i64>> {
    let mut groups: Vec<Vec<i64>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| fits(group, item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// First fit, heaviest first. Returns the loads.
fn packed(weights: &[i64], capacity: i64) -> Vec<i64> {
    let weights = weights.iter().copied().filter(|&weight| weight <= capacity).sorted().rev();
    let fits = |load: &[i64], weight| load.iter().sum::<i64>() + weight <= capacity;
    first_fit(weights.collect(), fits).iter().map(|load| load.iter().sum()).collect()
}

fn are_coprime(a: i64, b: i64) -> bool {
    if b == 0 { a.abs() == 1 } else { are_coprime(b, a % b) }
}

fn coprime_groups_by_first_fit_or_by_a_wrong_test() {
    let springs = |cases, fits: fn(&[i64], i64) -> bool| {
        assert_springs("coprime_groups", cases, |input| first_fit(input.list(), fits).len());
    };
    springs(["ones", "first_fit_fails"], |group, b| group.iter().all(|&a| are_coprime(a, b)));
    springs(["sample", "equal_numbers"], |group, b| {
        group.iter().all(|&a| a == b || are_coprime(a, b))
    });
    springs(["sample", "ones"], |group, b| group.iter().all(|&a| a != b && are_coprime(a, b)));
    springs(["sample", "product_overflows"], |group, b| {
        are_coprime(group.iter().fold(1, |product, a| a.wrapping_mul(product)), b)
    });
}

fn kitten_cable_cars_by_first_fit() {
    assert_springs("kitten_cable_cars", ["sample", "first_fit_fails"], |input| {
        let (n, capacity) = (input.int(), input.int());
        packed(&input.ints(n), capacity).len()
    });
}

fn gifts_greedily() {
    assert_springs("gifts", ["sample", "greedy_fails"], |input| {
        let capacity = input.int();
        packed(&input.list(), capacity)[0]
    });
}

fn gifts_with_sums_of_32_bits() {
    assert_springs("gifts", ["sample", "sums_overflow"], |input| {
        let (capacity, weights) = (input.int() as i32, input.list());
        let sums = |half: &[i64]| {
            half.iter().fold(vec![0_i32], |sums, &weight| {
                let with = sums.iter().map(|sum| sum.wrapping_add(weight as i32));
                with.filter(|&sum| sum <= capacity).chain(sums.iter().copied()).collect()
            })
        };
        let (left, right) = weights.split_at(weights.len() / 2);
        let totals = iproduct!(sums(left), sums(right)).map(|(a, b)| a.wrapping_add(b));
        totals.filter(|&total| total <= capacity).max().unwrap()
    });
}

/// Takes the longest piece that fits, and tries no fewer than `least_sticks` sticks.
fn stick_length(input: &mut Input, least_sticks: i64) -> i64 {
    let pieces = input.list();
    let total: i64 = pieces.iter().sum();
    let works = |&length: &i64| {
        let sticks = packed(&pieces, length);
        sticks.iter().all_equal_value() == Ok(&length) && sticks.len() as i64 * length == total
    };
    (1..=total / least_sticks).find(works).unwrap_or(0)
}

fn sticks_greedily_or_never_as_one_stick() {
    assert_springs("sticks", ["whole_total", "longest_first_fails"], |input| {
        stick_length(input, 1)
    });
    assert_springs("sticks", ["luogu_p1120", "whole_total"], |input| stick_length(input, 2));
}

/// Takes walks in order of length, the empty one first, along the edges that `is_taken` accepts
/// given their start and the goal.
fn kth_walk(input: &mut Input, is_taken: fn(i64, i64) -> bool) -> i64 {
    let (_, m) = (input.int(), input.int());
    let edges = (0..m).map(|_| input.ints(3)).collect_vec();
    let (start, goal, mut left) = (input.int(), input.int(), input.int());
    let mut walks = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((length, end))) = walks.pop() {
        left -= i64::from(end == goal);
        if left == 0 {
            return length;
        }
        let out = edges.iter().filter(|edge| edge[0] == end && is_taken(end, goal));
        walks.extend(out.map(|edge| Reverse((length + edge[2], edge[1]))));
    }
    -1
}

fn kth_shortest_path_counting_the_empty_walk_or_stopping_at_the_goal() {
    let cases = ["sample", "empty_walk_does_not_count"];
    assert_springs("kth_shortest_path", cases, |input| kth_walk(input, |_, _| true));
    let cases = ["parallel_edges", "passes_through_the_goal"];
    assert_springs("kth_shortest_path", cases, |input| kth_walk(input, |from, goal| from != goal));
}
