//! The kittens in their cars.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (capacity, weights) = sheet.read(read)?;
    let weights = weights.into_iter().sorted().rev().collect_vec();
    let load = |car: &[usize]| car.iter().sum::<usize>();
    let cars = sheet.budget.groups(&weights, answer, |car| load(car) <= capacity)?;
    let rows = cars.iter().zip(1..).map(|(car, number)| {
        [tr!("car {number} carries {}", "第 {number} 辆载重 {}", load(car)), pieces(car)]
    });
    let count = amount(answer, Words("car", "辆车"));
    let headline = tr!("{count} for up to {capacity} each", "{count}，每辆限重 {capacity}");
    let caption = Words("Each [ ] is a kitten with its weight.", "每个 [ ] 是一只小猫和它的重量。");
    picture(headline, steps([""; 2], rows.collect(), sheet.width), caption)
}
