//! Oracle: Dijkstra on a line twice as long as any route needs.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &COUNTED, &UNCOUNTED];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[("far", |_| line([0, FARTHEST - 1]))],
    full_size: &[
        ("far", |_| line(FAR_PAIRS[0])),
        ("last_place", |_| line(FAR_PAIRS[1])),
        ("longest_walk_back", |_| line(FAR_PAIRS[2])),
        ("back_then_double", |_| line(FAR_PAIRS[3])),
        ("longest_walk_on", |_| line(FAR_PAIRS[4])),
        ("most_doubling", |_| line(FAR_PAIRS[5])),
        ("far_overshoot", |_| line(FAR_PAIRS[6])),
        ("both_at_the_end", |_| line(FAR_PAIRS[7])),
    ],
    ..Kit::new(generate::<0>, solve::<0>)
};

const COUNTED: Kit = Kit {
    format: "counted",
    full_size: &[("most_cases", |_| with_count(FAR_PAIRS.map(line).into()))],
    ..Kit::new(|dice| with_count(dice.cases(generate::<1>)), |input| input.counted(10, solve::<1>))
};

const UNCOUNTED: Kit = Kit {
    format: "uncounted",
    full_size: &[("many", |dice| {
        FAR_PAIRS.map(line).concat() + &dice.many(40, generate::<0>).concat()
    })],
    ..Kit::new(|dice| dice.cases(generate::<0>).concat(), |input| input.all(solve::<0>))
};

const FARTHEST: usize = 100_000;

const FAR_PAIRS: [[usize; 2]; 10] = [
    [1, FARTHEST - 1],
    [1, FARTHEST],
    [FARTHEST, 1],
    [74_000, FARTHEST],
    [76_000, FARTHEST],
    [1, 87_381],
    [3, 98_303],
    [FARTHEST, FARTHEST],
    [50_000, FARTHEST - 1],
    [FARTHEST - 1, FARTHEST],
];

fn generate<const NEAREST: usize>(dice: &mut Dice) -> String {
    let top = (1 << dice.grown(1..=18)).min(FARTHEST);
    let (cow, anywhere) = (dice.int(0..=top), dice.int(0..=top));
    let cow = dice.pick(&[cow, cow, cow, top - 1, top]);
    line(
        [dice.pick(&[0, 1, cow, anywhere, anywhere / 4, anywhere / 16]), cow]
            .map(|place| place.max(NEAREST)),
    )
}

fn read(input: &mut Scan, nearest: usize) -> Option<[usize; 2]> {
    input.ints(nearest..=FARTHEST)
}

fn solve<const NEAREST: usize>(input: &mut Scan) -> Option<Oracle> {
    let [farmer, cow] = read(input, NEAREST)?;
    oracle(move || {
        let end = 2 * farmer.max(cow) + 2;
        let moves = |x: usize| [x.saturating_sub(1), x + 1, 2 * x].map(|next| (next.min(end), 1));
        dijkstra(end + 1, farmer, moves)[cow].expect("the farmer can walk")
    })
}
