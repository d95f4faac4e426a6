//! Oracle: Dijkstra on a line twice as long as any route needs.

use super::common::*;

pub const KIT: Kit =
    Kit { heavy: &[("far", |_| line([0, FARTHEST - 1]))], ..Kit::new(generate, read) };

const FARTHEST: usize = 100_000;

fn generate(dice: &mut Dice) -> String {
    let top = (1 << dice.grown(1..=18)).min(FARTHEST);
    let (cow, anywhere) = (dice.int(0..=top), dice.int(0..=top));
    let cow = dice.pick(&[cow, cow, cow, top - 1, top]);
    line([dice.pick(&[0, 1, cow, anywhere, anywhere / 4, anywhere / 16]), cow])
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [farmer, cow] = input.ints(0..=FARTHEST)?;
    oracle(move || {
        let end = 2 * farmer.max(cow) + 2;
        let moves = |x: usize| [x.saturating_sub(1), x + 1, 2 * x].map(|next| (next.min(end), 1));
        dijkstra(end + 1, farmer, moves)[cow].expect("the farmer can walk")
    })
}
