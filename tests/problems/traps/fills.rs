//! The traps of the problems that fill regions.

use super::grid::*;
use super::{Input, assert_springs};
use crate::common::{Trial, trials};
use itertools::{Itertools, iproduct};
use std::collections::{BTreeSet, HashMap};

pub fn all() -> Vec<Trial> {
    trials![
        lake_counting_with_four_neighbours,
        castle_trusting_the_outer_wall,
        ridges_and_valleys_skipping_filled_neighbours,
        ridges_and_valleys_as_one_or_the_other,
        red_and_black_reading_the_rows_first,
        maze_reachable_from_a_blocked_start,
        flood_it_greedily_or_with_one_move_at_least
    ]
}

fn regions<T>(
    grid: &Grid<T>,
    steps: &[Cell],
    is_open: impl Fn(Cell, Cell) -> bool,
) -> BTreeSet<BTreeSet<Cell>> {
    grid.keys().map(|&cell| reach(grid, cell, steps, &is_open).into_keys().collect()).collect()
}

fn lake_counting_with_four_neighbours() {
    assert_springs("lake_counting", ["ring_round_an_island", "diagonal_touch"], |input| {
        let mut field = sized_marks(input);
        field.retain(|_, mark| *mark == 'W');
        regions(&field, &SIDES, |_, _| true).len()
    });
}

fn castle_trusting_the_outer_wall() {
    assert_springs("castle", ["sample", "no_outer_wall"], |input| {
        let (rows, columns) = (input.int(), input.int());
        let plan = numbers(input, rows, columns);
        // The array is larger than the plan, and holds zeros there.
        let array = iproduct!(-1..=rows, -1..=columns).map(|cell| (cell, ())).collect();
        let is_open = |from: Cell, to: Cell| {
            let side = SIDES.iter().position(|&step| step == (to.0 - from.0, to.1 - from.1));
            plan.get(&from).unwrap_or(&0) >> side.unwrap() & 1 == 0
        };
        let room = |&cell| BTreeSet::from_iter(reach(&array, cell, &SIDES, is_open).into_keys());
        let areas = plan.keys().map(room).unique().map(|room| room.len()).collect_vec();
        format!("{}\n{}", areas.len(), areas.iter().max().unwrap())
    });
}

/// For each region in the order of filling, whether it is a ridge and whether it is a valley.
/// A neighbour counts if `is_seen` says so, given the region's first cell and that of its own.
fn summits(input: &mut Input, is_seen: fn(Cell, Cell) -> bool) -> Vec<[bool; 2]> {
    let n = input.int();
    let (map, around) = (numbers(input, n, n), [SIDES, DIAGONALS].concat());
    let regions = regions(&map, &around, |a, b| map[&a] == map[&b]);
    let kinds = |region: &BTreeSet<Cell>| {
        let first = |region: &BTreeSet<Cell>| *region.first().unwrap();
        let touches = |other: &&BTreeSet<Cell>| {
            iproduct!(region, &around)
                .any(|(a, step)| other.contains(&(a.0 + step.0, a.1 + step.1)))
        };
        let others = regions.iter().filter(touches).map(first);
        let heights = others.filter(|&other| is_seen(first(region), other)).map(|cell| map[&cell]);
        let (low, high) = heights.minmax().into_option().unwrap();
        [high, low].map(|extreme| extreme == map[&first(region)])
    };
    regions.iter().map(kinds).collect()
}

fn ridges_and_valleys_skipping_filled_neighbours() {
    assert_springs("ridges_and_valleys", ["flat", "slope_is_neither"], |input| {
        let summits = summits(input, |own, other| other >= own);
        [0, 1].map(|kind| summits.iter().filter(|is| is[kind]).count()).iter().join(" ")
    });
}

fn ridges_and_valleys_as_one_or_the_other() {
    assert_springs("ridges_and_valleys", ["sample", "flat"], |input| {
        let summits = summits(input, |_, _| true);
        let valleys = summits.iter().filter(|&&is| is == [false, true]).count();
        format!("{} {valleys}", summits.iter().filter(|is| is[0]).count())
    });
}

fn red_and_black_reading_the_rows_first() {
    assert_springs("red_and_black", ["walled_in", "sample"], |input| {
        let floor = sized_marks(input);
        reach(&floor, find(&floor, '@'), &SIDES, |_, to| floor[&to] != '#').len()
    });
}

/// `may_start` is given the start's mark, and whether the start is the goal.
fn reachable(input: &mut Input, may_start: fn(char, bool) -> bool) -> String {
    input.each(|input| {
        let n = input.int();
        let maze = marks(input, n, n);
        let [start, goal] = [(); 2].map(|()| (input.int(), input.int()));
        let is_joined = reach(&maze, start, &SIDES, |_, to| maze[&to] == '.').contains_key(&goal);
        if may_start(maze[&start], start == goal) && is_joined { "YES" } else { "NO" }.into()
    })
}

fn maze_reachable_from_a_blocked_start() {
    let cases = ["sample", "blocked_ends"];
    assert_springs("maze_reachable", cases, |input| reachable(input, |_, _| true));
    let cases = ["blocked_ends", "start_is_goal"];
    assert_springs("maze_reachable", cases, |input| reachable(input, |c, same| same || c == '.'));
}

/// Takes the colour that floods most cells, and makes at least `least_moves`.
fn flood_greedily(input: &mut Input, least_moves: usize) -> usize {
    let n = input.int();
    let board = numbers(input, n, n);
    let (mut region, mut moves) = (reach(&board, (0, 0), &SIDES, |a, b| board[&a] == board[&b]), 0);
    while region.len() < board.len() || moves < least_moves {
        let paint =
            |c| reach(&board, (0, 0), &SIDES, |_, b| region.contains_key(&b) || board[&b] == c);
        (region, moves) = ((0..6).map(paint).max_by_key(HashMap::len).unwrap(), moves + 1);
    }
    moves
}

fn flood_it_greedily_or_with_one_move_at_least() {
    assert_springs("flood_it", ["one_colour", "greedy_fails"], |input| flood_greedily(input, 0));
    for case in ["one_colour", "single_cell"] {
        assert_springs("flood_it", ["no_diagonal_flooding", case], |input| {
            flood_greedily(input, 1)
        });
    }
}
