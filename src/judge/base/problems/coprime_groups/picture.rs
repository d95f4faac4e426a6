//! The groups, with each number's primes.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::Best,
    |state, _| state.is_empty().then(|| tr!("no groups", "还没有组")),
    Words("A state is the groups so far.", "状态是当前的分组。"),
);

fn primes(number: usize) -> Vec<usize> {
    let (mut primes, mut rest) = (Vec::new(), number);
    for prime in 2..=number {
        while rest.is_multiple_of(prime) {
            primes.push(prime);
            rest /= prime;
        }
    }
    primes
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let numbers = sheet.read(read)?;
    let are_coprime =
        |group: &[usize]| group.iter().array_combinations().all(|[&a, &b]| gcd(a, b) == 1);
    let groups = sheet.budget.groups(&numbers, answer, are_coprime)?;
    let groups = groups.filter(|groups| groups.len() == answer).ok_or(Untrue)?;
    let rows = groups.iter().enumerate().map(|(i, group)| {
        let member = |&number: &usize| {
            let factors = match &primes(number)[..] {
                [] | [_] => String::new(),
                primes => format!(" = {}", primes.iter().join("×")),
            };
            ink(tint(i), format!("[{number}{factors}]")).glued() + " "
        };
        [plain(tr!("group {}", "第 {} 组", i + 1)), group.iter().map(member).sum()]
    });
    let caption = Words(
        "No two numbers in a group have a prime in common.",
        "同一组中的任意两个数都没有公共的质因数。",
    );
    let headline = amount(answer, Words("group", "组"));
    picture(headline, steps([""; 2], rows.collect(), sheet.width), caption)
}
