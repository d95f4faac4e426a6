//! The cut that `cargo judge check` names after a TLE.

use super::{Files, cargo_judge};
use crate::common::{Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        only_the_missing_cut_is_named => slow,
        a_cake_that_loops_upwards_lacks_the_order_and_no_bound: Cpp => slow,
    ]
}

const KITTENS: &str = r#"
fn seat(weights: &[u32], capacity: u32, loads: &mut Vec<u32>, fewest: &mut usize) {
    if loads.len() >= *fewest { return; }
    let Some((weight, rest)) = weights.split_first() else {
        *fewest = loads.len().min(*fewest);
        return;
    };
    for car in 0..loads.len() {
        if loads[car] + weight <= capacity {
            loads[car] += weight;
            seat(rest, capacity, loads, fewest);
            loads[car] -= weight;
        }
    }
    loads.push(*weight);
    seat(rest, capacity, loads, fewest);
    loads.pop();
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut weights = Vec::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
    let capacity = weights.drain(..2).last().unwrap();
    weights.sort_by(|a: &u32, b| b.cmp(a));
    let mut fewest = weights.len();
    seat(&weights, capacity, &mut Vec::new(), &mut fewest);
    println!("{fewest}");
}
"#;

/// Each of these would run for minutes or for ever, on any machine.
fn only_the_missing_cut_is_named() {
    let files = Files::new();
    let spin = "while std::hint::black_box(fewest == 2) {} println!";
    for (right, wrong, named) in [
        ("if loads.len() >= *fewest { return; }", "", &["optimality"][..]),
        ("b.cmp(a)", "a.cmp(b)", &["order"]),
        ("println!", spin, &[]),
    ] {
        let slow = files.add("slow.rs", &KITTENS.replace(right, wrong));
        let ran = cargo_judge(&["check", "kitten_cable_cars", &slow]);
        let cuts = ran.says(1, &["\nTLE "]).stdout.split("Cut, ").skip(1);
        assert_eq!(Vec::from_iter(cuts.flat_map(|cut| cut.split(':').next())), named, "{ran:?}");
    }
}

const CAKE: &str = r#"
#include <cstdio>
int volume, layers, best = 1e9;
void stack(int left, int room, int surface, int below, int height) {
    if (!left) { if (!room && surface < best) best = surface; return; }
    if (room < left * left * (left + 1) * (left + 1) / 4 || surface >= best) return;
    if (surface + 2 * room / below >= best) return;
    int widest = left;
    while (widest + 1 < below && (widest + 1) * (widest + 1) * left <= room) widest++;
    for (int i = left; i <= widest; i++) {
        int r = widest + left - i, tallest = room / r / r < height ? room / r / r : height - 1;
        for (int j = left; j <= tallest; j++) {
            int h = tallest + left - j;
            stack(left - 1, room - r * r * h, surface + 2 * r * h + (left == layers) * r * r, r, h);
        }
    }
}
int main() {
    scanf("%d%d", &volume, &layers);
    stack(layers, volume, 0, 1e9, 1e9);
    printf("%d\n", best == 1e9 ? 0 : best);
}
"#;

/// Which input stops it depends on the machine, but the bound that it has is never the one named.
fn a_cake_that_loops_upwards_lacks_the_order_and_no_bound() {
    let files = Files::new();
    let upwards = CAKE.replace("widest + left - i", "i").replace("tallest + left - j", "j");
    let ran = cargo_judge(&["check", "birthday_cake", &files.add("up.cpp", &upwards)]);
    ran.says(1, &["\nTLE ", "Cut, order"]).omits("Cut, optimality");
}
