//! Oracle: union-find.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &SIZES_APART];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[("full", |dice| text::<' '>(castle(dice, [50, 50], 45)))],
    ..with_gap::<' '>()
};

const SIZES_APART: Kit = with_gap::<'\n'>().named("sizes apart");

/// `GAP` stands between the two sizes.
const fn with_gap<const GAP: char>() -> Kit {
    Kit {
        full_size: &[
            ("one_row", |dice| text::<GAP>(castle(dice, [1, 50], 25))),
            ("one_column", |dice| text::<GAP>(castle(dice, [50, 1], 25))),
            ("mixed", |dice| text::<GAP>(castle(dice, [50, 50], 45))),
            ("most_rooms", |_| text::<GAP>(walled(checkerboard))),
            ("largest_room", |_| text::<GAP>(walled(|_, row, column| row + column == 98))),
            ("spiral", |_| text::<GAP>(walled(spiral))),
            ("widest_frontier", |_| text::<GAP>(walled(forks))),
        ],
        rarity: |input| {
            let plan = read(&mut Scan::strict(input), GAP)?;
            let is_gap = |(cell, side)| {
                !has_wall(&plan, cell, side) && plan.step(cell, SIDES[side]).is_none()
            };
            let mut sides = (0..plan.cells.len()).cartesian_product(0..4);
            sides.any(is_gap).then(|| Words("a gap in the outer wall", "外墙有缺口").get())
        },
        ..Kit::new(|dice| text::<GAP>(generate(dice)), solve::<GAP>)
    }
}

fn text<const GAP: char>(plan: Table<usize>) -> String {
    format!("{}{GAP}{}\n{}", plan.rows, plan.columns, plan.spaced())
}

fn has_wall(plan: &Table<usize>, cell: usize, side: usize) -> bool {
    plan.cells[cell] >> side & 1 == 1
}

/// For each cell, the first cell of its room.
fn rooms(plan: &Table<usize>) -> Vec<usize> {
    let is_open = |a: usize, b: usize| {
        (0..4).any(|side| plan.step(a, SIDES[side]) == Some(b) && !has_wall(plan, a, side))
    };
    plan.regions(SIDES, is_open)
}

fn areas(plan: &Table<usize>) -> Vec<usize> {
    rooms(plan).into_iter().counts().into_values().collect()
}

/// `is_wall` is asked once about each side: a cell, and the cell beyond if there is one.
fn plan(size: [usize; 2], mut is_wall: impl FnMut(usize, Option<usize>) -> bool) -> Table<usize> {
    let mut plan = Table::new(size[0], size[1], || 0);
    for (cell, side) in (0..plan.cells.len()).cartesian_product(0..4) {
        let other = plan.step(cell, SIDES[side]);
        if other.is_none_or(|other| other > cell) && is_wall(cell, other) {
            plan.cells[cell] |= 1 << side;
            other.into_iter().for_each(|other| plan.cells[other] |= 1 << (side ^ 2));
        }
    }
    plan
}

/// The largest plan, with walls round the outside and round `shape`.
fn walled(shape: Shape) -> Table<usize> {
    let is_in = Table::drawn([50, 50], [true, false], shape).cells;
    plan([50, 50], |cell, other| other.is_none_or(|other| is_in[cell] != is_in[other]))
}

fn castle(dice: &mut Dice, size: [usize; 2], walls: usize) -> Table<usize> {
    dice.retry(|dice| {
        let plan = plan(size, |_, other| other.is_none() || dice.chance(walls));
        (areas(&plan).len() >= 2).then_some(plan)
    })
}

fn generate(dice: &mut Dice) -> Table<usize> {
    let size = dice.shuffled([1, 2]);
    let size = [dice.grown(size[0]..=50), dice.grown(size[1]..=50)];
    let walls = dice.pick(&[25, 45, 60, 100]);
    castle(dice, size, walls)
}

fn read(input: &mut Scan, gap: char) -> Option<Table<usize>> {
    let [rows, columns] = match gap {
        ' ' => input.ints(1..=50)?,
        _ => [input.int(1..=50)?, input.int(1..=50)?],
    };
    input.table(rows, columns, 0..=15)
}

fn solve<const GAP: char>(input: &mut Scan) -> Option<Oracle> {
    let plan = read(input, GAP)?;
    let walls_agree = (0..plan.cells.len()).cartesian_product(0..4).all(|(cell, side)| {
        let other = plan.step(cell, SIDES[side]);
        other.is_none_or(|other| has_wall(&plan, cell, side) == has_wall(&plan, other, side ^ 2))
    });
    let areas = Some(areas(&plan)).filter(|areas| walls_agree && areas.len() >= 2)?;
    let answer = format!("{}\n{}", areas.len(), areas.iter().max()?);
    oracle(|| answer)
}
