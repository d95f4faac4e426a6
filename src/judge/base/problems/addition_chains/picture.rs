//! Each term as the sum of two earlier ones.

use super::*;

pub const SEARCH: Search = Search::Limits(
    |state, _| Some(state.get(1..)?.iter().join(" ")),
    Words("A state is the chain so far.", "状态是当前的序列。"),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let n = sheet.read(|input| read(input, ANY))?;
    confirm(check(&n.to_string(), answer, answer).is_ok())?;
    let chain = numbers_of(answer)?;
    let digits = n.to_string().len();
    let mut rows = vec![Bar { label: format!("{:digits$}", 1), pieces: vec![1] }];
    for (i, &term) in chain.iter().enumerate().skip(1) {
        let earlier = &chain[..i];
        let &a = earlier.iter().rfind(|&a| earlier.contains(&(term - a))).ok_or(Untrue)?;
        let label = format!("{term:digits$} = {a} + {}", term - a);
        rows.push(Bar { label, pieces: vec![a, term - a] });
    }
    let headline =
        tr!("{answer} ({})", "{answer}（共 {}）", amount(chain.len(), Words("term", "项")));
    let caption = Words(
        "Each term is the sum of two earlier ones, or of one taken twice.",
        "每一项都是前面两项之和，这两项可以相同。",
    );
    picture(headline, bars(&rows, n, sheet.width), caption)
}
