//! The gifts taken, and those left.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (capacity, weights) = sheet.read(|input| read(input, 48, 0))?;
    let weights = weights.into_iter().sorted().rev().collect_vec();
    // A state is the number of gifts that are decided, and the weight that is still to be taken.
    let moves = |&(gift, lack): &(usize, usize)| {
        let rest = weights[gift + 1..].iter().sum();
        let lacks = [lack.checked_sub(weights[gift]), Some(lack)].into_iter().flatten();
        lacks.filter(|&lack| lack <= rest).map(|lack| (gift + 1, lack)).collect()
    };
    let route = sheet.budget.any_route((0, answer), &|state| state.0 == weights.len(), &moves)?;
    let (mut taken, mut left) = (Vec::new(), Vec::new());
    for (before, after) in route.ok_or(Untrue)?.into_iter().tuple_windows() {
        if after.1 < before.1 { &mut taken } else { &mut left }.push(weights[before.0]);
    }
    confirm(answer <= capacity && left.iter().all(|&it| it == 0 || answer + it > capacity))?;
    let rows = vec![[tr!("taken", "搬走"), pieces(taken)], [tr!("left", "留下"), pieces(left)]];
    let headline = tr!("{answer}, of a capacity of {capacity}", "{answer}，上限是 {capacity}");
    let caption = Words("Each [ ] is a gift with its weight.", "每个 [ ] 是一件礼物和它的重量。");
    picture(headline, steps([""; 2], rows, sheet.width), caption)
}
