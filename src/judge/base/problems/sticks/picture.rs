//! The pieces in their sticks.

use super::*;

/// Longer pieces are left out, as the solution leaves them.
const LONGEST: usize = 50;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let length = number_of(sheet.answer(1))?;
    let all = sheet.read(|input| read(input, ANY, ANY))?;
    let kept = all.iter().copied().filter(|&piece| piece <= LONGEST).sorted().rev().collect_vec();
    if kept.len() > MOST_SIDE {
        return Err(TooLarge);
    }
    let sum = |pieces: &[usize]| pieces.iter().sum::<usize>();
    confirm(sum(&kept).is_multiple_of(length))?;
    let count = sum(&kept).checked_div(length).unwrap_or(0);
    // A stick is full, or has room for the shortest piece.
    let can_be_filled =
        |stick: &[usize]| sum(stick) == length || sum(stick) + kept[kept.len() - 1] <= length;
    let sticks = sheet.budget.groups(&kept, count, can_be_filled)?;
    let row = |(stick, number)| [tr!("stick {number}", "第 {number} 根"), pieces(stick)];
    let rows = sticks.iter().zip(1..).map(row).collect();
    let left_out = Words(" Pieces longer than 50 are left out.", "长度超过 50 的小段不计。");
    let left_out = left_out.when(kept.len() < all.len());
    let count = amount(count, Words("stick", "根木棒"));
    let headline = tr!("{length}, the length of {count}", "{length}，可以拼成 {count}");
    let caption = tr!(
        "Each [ ] is a piece. Together they make whole sticks.{left_out}",
        "每个 [ ] 是一小段，它们恰好拼成等长的木棒。{left_out}"
    );
    picture(headline, steps([""; 2], rows, sheet.width), caption)
}
