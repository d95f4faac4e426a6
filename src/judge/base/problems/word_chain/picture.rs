//! The words of the chain, each with the letters that it shares with the one before.

use super::*;

#[derive(Default)]
struct Chain<'a> {
    last: &'a str,
    /// Two bits for how often each word has been used.
    uses: u64,
    length: usize,
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (words, letter) = sheet.read(|input| read(input, ANY))?;
    let overlap = |first: &str, second: &str| match first {
        "" => second.starts_with(&letter).then_some(0),
        _ => (1..first.len().min(second.len())).find(|&it| first.ends_with(&second[..it])),
    };
    let moves = |chain: &Chain| {
        let unspent = words.iter().zip((0..).step_by(2)).filter(|it| chain.uses >> it.1 & 3 < 2);
        let longer = unspent.filter_map(|(word, bit)| {
            let length = chain.length + word.len() - overlap(chain.last, word)?;
            Some(Chain { last: word, uses: chain.uses + (1 << bit), length })
        });
        longer.collect()
    };
    let chains =
        sheet.budget.any_route(Chain::default(), &|chain| chain.length >= answer, &moves)?;
    let chains = chains.filter(|chains| chains[chains.len() - 1].length == answer).ok_or(Untrue)?;
    let rows = chains.iter().tuple_windows().map(|(before, Chain { last, length, .. })| {
        let (shared, added) = last.split_at(before.length + last.len() - length);
        [plain(length), pieces((!shared.is_empty()).then_some(shared)) + added]
    });
    let headings = [Words("length", "长度"), Words("word", "单词")];
    let caption = Words(
        "A word starts with the end of the one before, in [ ], and is used at most twice.",
        "每个单词的开头与前一个单词的结尾重合，见 [ ]。每个单词至多用两次。",
    );
    let headline = amount(answer, Words("letter", "个字母"));
    picture(headline, steps(headings, rows.collect(), sheet.width), caption)
}
