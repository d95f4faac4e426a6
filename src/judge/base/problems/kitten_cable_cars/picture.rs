//! The kittens in their cars.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::Best,
    |loads, _| {
        let cars = loads.iter().map(|load| format!("[{load}]")).join(" ");
        Some(if loads.is_empty() { tr!("no cars", "还没有车") } else { cars })
    },
    Words("Each [ ] is a car with its load.", "每个 [ ] 是一辆车和它已装的重量。"),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (capacity, weights) = sheet.read(read)?;
    let weights = weights.into_iter().sorted().rev().collect_vec();
    let load = |car: &[usize]| car.iter().sum::<usize>();
    let cars = sheet.budget.groups(&weights, answer, |car| load(car) <= capacity)?;
    let cars = cars.filter(|cars| cars.len() == answer).ok_or(Untrue)?;
    let rows = cars.iter().zip(1..).map(|(car, number)| Bar {
        label: tr!("car {number} carries {}", "第 {number} 辆载重 {}", load(car)),
        pieces: car.clone(),
    });
    let count = amount(answer, Words("car", "辆车"));
    let headline = tr!("{count} for up to {capacity} each", "{count}，每辆限重 {capacity}");
    let caption = Words(
        "Each [ ] is a kitten with its weight, and dots are room to spare.",
        "每个 [ ] 是一只小猫和它的重量，圆点是剩余的承重。",
    );
    picture(headline, bars(&rows.collect_vec(), capacity, sheet.width), caption)
}
