//! The cut that `cargo judge check` names after a TLE.

use super::{Files, cargo_judge};
use crate::common::{Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        only_the_missing_cut_is_named => slow,
        a_cake_is_told_which_of_two_cuts_it_lacks: Cpp => slow,
        so_is_a_cake_in_python_or_else_the_language_is_blamed: Python => slow,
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

fn assert_cake_lacks(name: &str, source: &str, named: &str) {
    let files = Files::new();
    let ran = cargo_judge(&["check", "birthday_cake", &files.add(name, source)]);
    ran.says(1, &["\nTLE ", named]);
    assert_eq!(ran.stdout.matches("likely ").count(), 1, "{ran:?}");
}

fn a_cake_is_told_which_of_two_cuts_it_lacks() {
    let upwards = CAKE.replace("widest + left - i", "i").replace("tallest + left - j", "j");
    assert_cake_lacks("a.cpp", &upwards, "Cut, order");
    assert_cake_lacks("a.cpp", &CAKE.replace("2 * room / below", "0"), "Cut, optimality");
}

const PYTHON_CAKE: &str = r#"
volume, layers, best = int(input()), int(input()), 10**9
def stack(left, room, surface, below, height):
    global best
    if room < (left * (left + 1) // 2) ** 2 or surface + 2 * room // below >= best: return
    if left == 0 and room == 0: best = surface
    if left == 0: return
    for r in reversed(range(left, min(below, int((room / left) ** 0.5) + 1))):
        for h in reversed(range(left, min(height, room // r // r + 1))):
            stack(left - 1, room - r * r * h, surface + 2 * r * h + (left == layers) * r * r, r, h)
stack(layers, volume, 0, 10**9, 10**9)
print(best % 10**9)
"#;

fn so_is_a_cake_in_python_or_else_the_language_is_blamed() {
    assert_cake_lacks("a.py", &PYTHON_CAKE.replace("reversed", ""), "Cut, order");
    assert_cake_lacks("a.py", &PYTHON_CAKE.replace("2 * room // below", "0"), "Cut, optimality");
    let slow_once = format!("{PYTHON_CAKE}while (volume, layers) == (9999, 13): pass");
    assert_cake_lacks("a.py", &slow_once, "likely cause: the language");
}
