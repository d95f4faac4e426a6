//! The numbers in their groups.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let numbers = sheet.read(read)?;
    let are_coprime =
        |group: &[usize]| group.iter().array_combinations().all(|[&a, &b]| gcd(a, b) == 1);
    let groups = sheet.budget.groups(&numbers, answer, are_coprime)?;
    let row = |(group, number)| [tr!("group {number}", "第 {number} 组"), pieces(group)];
    let rows = groups.iter().zip(1..).map(row).collect();
    let caption = Words(
        "No two numbers in a group have a prime in common.",
        "同一组中的任意两个数都没有公共的质因数。",
    );
    picture(amount(answer, Words("group", "组")), steps([""; 2], rows, sheet.width), caption)
}
