//! The traps of the problems that find routes on a grid.

use super::grid::*;
use super::{Input, assert_springs};
use crate::common::{Trial, trials};
use itertools::{Itertools, iproduct};
use std::collections::{BTreeSet, HashMap, VecDeque};

pub fn all() -> Vec<Trial> {
    trials![
        maze_path_printing_both_ends_by_themselves,
        chivalrous_cow_reading_the_rows_first,
        chivalrous_cow_blocked_in_mid_air,
        circuit_repair_closing_a_corner_when_it_is_pushed,
        circuit_repair_never_going_back,
        circuit_repair_leaving_an_odd_board_unread,
        knight_tours_blocked_or_needing_a_jump
    ]
}

/// The cell that a Chinese horse passes on a jump.
fn leg(from: Cell, to: Cell) -> Cell {
    (from.0 + (to.0 - from.0) / 2, from.1 + (to.1 - from.1) / 2)
}

fn maze_path_printing_both_ends_by_themselves() {
    assert_springs("maze_path", ["sample", "single_cell"], |input| {
        let n = input.int();
        let maze = numbers(input, n, n);
        let left = reach(&maze, (n - 1, n - 1), &SIDES, |_, to| maze[&to] == 0);
        let between = std::iter::successors(Some((0, 0)), |&(r, c)| {
            let mut beside = SIDES.iter().map(|step| (r + step.0, c + step.1));
            beside.find(|next| left.get(next).is_some_and(|d| (1..left[&(r, c)]).contains(d)))
        });
        between.chain([(n - 1, n - 1)]).map(|(r, c)| format!("{r} {c}")).join("\n")
    });
}

fn jumps(map: Grid<char>, passed: fn(Cell, Cell) -> Cell) -> usize {
    let is_open = |from, to| map[&to] != '*' && map[&passed(from, to)] != '*';
    reach(&map, find(&map, 'K'), &JUMPS, is_open).get(&find(&map, 'H')).map_or(0, |&jumps| jumps)
}

fn chivalrous_cow_reading_the_rows_first() {
    let program = |input: &mut Input| jumps(sized_marks(input), |_, to| to);
    assert_springs("chivalrous_cow", ["neighbour_is_far", "two_rows"], program);
}

fn chivalrous_cow_blocked_in_mid_air() {
    assert_springs("chivalrous_cow", ["two_rows", "jumps_over_obstacles"], |input| {
        let (columns, rows) = (input.int(), input.int());
        jumps(marks(input, rows, columns), leg)
    });
}

/// A 0-1 BFS. `improves` says whether a corner's new distance replaces its old one.
fn turns(board: Grid<char>, steps: &[Cell], improves: fn(&i64, &i64) -> bool) -> String {
    let (mut turns, mut deque) = (HashMap::from([((0, 0), 0)]), VecDeque::from([(0, 0)]));
    while let Some((r, c)) = deque.pop_front() {
        for (down, right) in steps {
            let next = (r + down, c + right);
            let Some(&tile) = board.get(&(r.min(next.0), c.min(next.1))) else { continue };
            let is_free = (tile == '\\') == (down == right);
            let new = turns[&(r, c)] + i64::from(!is_free);
            if turns.get(&next).is_none_or(|old| improves(&new, old)) {
                turns.insert(next, new);
                if is_free { deque.push_front(next) } else { deque.push_back(next) }
            }
        }
    }
    let last = board.keys().last().and_then(|(r, c)| turns.get(&(r + 1, c + 1)));
    last.map_or("NO SOLUTION".into(), i64::to_string)
}

fn circuit_repair_closing_a_corner_when_it_is_pushed() {
    for steps in DIAGONALS.into_iter().permutations(4) {
        assert_springs(
            "circuit_repair",
            ["single_tiles", "waiting_corner_is_reached_free"],
            |input| input.each(|input| turns(sized_marks(input), &steps, |_, _| false)),
        );
    }
}

fn circuit_repair_never_going_back() {
    assert_springs("circuit_repair", ["sample", "free_route_runs_backwards"], |input| {
        input.each(|input| turns(sized_marks(input), &DIAGONALS[1..], i64::lt))
    });
}

fn circuit_repair_leaving_an_odd_board_unread() {
    assert_springs("circuit_repair", ["sample", "odd_board_is_still_read"], |input| {
        input.each(|input| match (input.int(), input.int()) {
            (rows, columns) if (rows + columns) % 2 == 1 => "NO SOLUTION".into(),
            (rows, columns) => turns(marks(input, rows, columns), &DIAGONALS, i64::lt),
        })
    });
}

/// A tour is counted on its last jump. No jump may pass a visited square that `passed` names.
fn tours(at: Cell, free: &mut BTreeSet<Cell>, passed: fn(Cell, Cell) -> Cell) -> usize {
    let mut count = 0;
    for next in JUMPS.map(|step| (at.0 + step.0, at.1 + step.1)) {
        if free.contains(&passed(at, next)) && free.remove(&next) {
            count += usize::from(free.is_empty()) + tours(next, free, passed);
            free.insert(next);
        }
    }
    count
}

fn knight_tours(input: &mut Input, passed: fn(Cell, Cell) -> Cell) -> String {
    input.each(|input| {
        let (board, start) =
            (iproduct!(0..input.int(), 0..input.int()), (input.int(), input.int()));
        tours(start, &mut board.filter(|&square| square != start).collect(), passed).to_string()
    })
}

fn knight_tours_blocked_or_needing_a_jump() {
    assert_springs("knight_tours", ["no_tours", "sample"], |input| knight_tours(input, leg));
    let program = |input: &mut Input| knight_tours(input, |_, to| to);
    assert_springs("knight_tours", ["sample", "single_square"], program);
}
