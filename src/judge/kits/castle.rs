//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit =
    Kit { heavy: &[("full", |dice| castle(dice, [50, 50], 45))], ..Kit::new(generate, read) };

fn has_wall(plan: &Table<usize>, cell: usize, side: usize) -> bool {
    plan.cells[cell] >> side & 1 == 1
}

fn areas(plan: &Table<usize>) -> Vec<usize> {
    let is_open = |a: usize, b: usize| {
        (0..4).any(|side| plan.step(a, SIDES[side]) == Some(b) && !has_wall(plan, a, side))
    };
    plan.regions(SIDES, is_open).into_iter().counts().into_values().collect()
}

fn castle(dice: &mut Dice, [rows, columns]: [usize; 2], walls: usize) -> String {
    let outer_walls = dice.pick(&[100, 100, 50]);
    dice.retry(|dice| {
        let mut plan = Table::new(rows, columns, || 0);
        for (cell, side) in (0..rows * columns).cartesian_product(0..4) {
            match plan.step(cell, SIDES[side]) {
                None => plan.cells[cell] |= usize::from(dice.chance(outer_walls)) << side,
                Some(other) if other > cell && dice.chance(walls) => {
                    plan.cells[cell] |= 1 << side;
                    plan.cells[other] |= 1 << (side ^ 2);
                }
                Some(_) => {}
            }
        }
        (areas(&plan).len() >= 2).then(|| line([rows, columns]) + &plan.spaced())
    })
}

fn generate(dice: &mut Dice) -> String {
    let size = dice.shuffled([1, 2]);
    let size = [dice.grown(size[0]..=50), dice.grown(size[1]..=50)];
    let walls = dice.pick(&[25, 45, 60, 100]);
    castle(dice, size, walls)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns] = input.ints(1..=50)?;
    let plan = input.table(rows, columns, 0..=15)?;
    let walls_agree = (0..rows * columns).cartesian_product(0..4).all(|(cell, side)| {
        let other = plan.step(cell, SIDES[side]);
        other.is_none_or(|other| has_wall(&plan, cell, side) == has_wall(&plan, other, side ^ 2))
    });
    let areas = Some(areas(&plan)).filter(|areas| walls_agree && areas.len() >= 2)?;
    let answer = format!("{}\n{}", areas.len(), areas.iter().max()?);
    oracle(|| answer)
}
