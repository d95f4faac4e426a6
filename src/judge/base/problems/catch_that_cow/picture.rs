//! The places that the farmer passes.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    if sheet.first_line.len() % 2 == 1 {
        sheet.skip_count()?;
    }
    let [farmer, cow] = sheet.read(|input| read(input, 0))?;
    let end = farmer.max(2 * cow);
    let route = sheet.budget.shortest_route([farmer, cow], answer, |&x, way| {
        let leap = match way {
            Way::Forward => Some(2 * x),
            Way::Back => x.is_multiple_of(2).then_some(x / 2),
        };
        [leap, x.checked_sub(1), Some(x + 1)].into_iter().flatten().filter(|&next| next <= end)
    })?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let moves = amount(answer, Words("move", "步"));
    let headline = tr!("{moves} from {farmer} to {cow}", "{moves}，从 {farmer} 到 {cow}");
    let caption = Words(
        "Each move adds 1 to the farmer's place, takes 1 from it, or doubles it.",
        "每一步把农夫的位置加 1、减 1 或乘 2。",
    );
    picture(headline, prose(route.iter().join(" → "), sheet.width), caption)
}
