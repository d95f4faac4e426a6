//! Each term as the sum of two earlier ones.

use super::*;
use problem_folder::checkers::addition_chains::check;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.answer(1);
    let n = sheet.read(|input| read(input, ANY))?;
    confirm(check(&n.to_string(), answer, answer).is_ok())?;
    let chain = numbers_of(answer)?;
    let mut rows = vec![[plain(1), String::new()]];
    for (i, &term) in chain.iter().enumerate().skip(1) {
        let earlier = &chain[..i];
        let &a = earlier.iter().rfind(|&a| earlier.contains(&(term - a))).ok_or(Untrue)?;
        rows.push([plain(term), format!("= {a} + {}", term - a)]);
    }
    let terms = amount(chain.len(), Words("term", "项"));
    let caption = Words(
        "Each term is the sum of two earlier ones, or of one taken twice.",
        "每一项都是前面两项之和，这两项可以相同。",
    );
    let headline = tr!("{answer} ({terms})", "{answer}（共 {terms}）");
    picture(headline, steps([""; 2], rows, sheet.width), caption)
}
