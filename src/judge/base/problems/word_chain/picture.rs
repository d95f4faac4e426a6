//! The words of the chain, each set under the letters that it shares.

use super::*;
use std::cmp::Reverse;

pub const SEARCH: Search = Search::Tree(
    Aim::Best,
    |state, input| {
        Some(format!("{} ({})", read(input, ANY)?.0.get(*state.first()?)?, state.get(1)?))
    },
    Words(
        "A state has the last word, and the length of the chain.",
        "每个状态列出最后一个单词和“龙”的长度。",
    ),
);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Chain {
    last: Option<usize>,
    /// Two bits for how often each word has been used.
    uses: u64,
    length: usize,
}

fn overlap(first: &str, second: &str) -> Option<usize> {
    (1..first.len().min(second.len())).find(|&length| first.ends_with(&second[..length]))
}

fn find(budget: &mut Budget, words: &[&str], letter: &str, length: usize) -> Found<Vec<Chain>> {
    let n = words.len();
    let gain = |first: &str, second: &str| Some(second.len() - overlap(first, second)?);
    let gains = words.iter().map(|a| words.iter().map(|b| gain(a, b)).collect_vec()).collect_vec();
    let best = (0..n).map(|b| gains.iter().filter_map(|row| row[b]).max().unwrap_or(0));
    let best = best.collect_vec();
    let left = |uses: u64, word: usize| 2 - (uses >> (2 * word) & 3) as usize;
    // No word adds more than its best, and none adds anything unless the chain can get to it.
    let most = |chain: &Chain| {
        let (mut seen, mut stack, mut most) = (0, Vec::from_iter(chain.last), chain.length);
        while let Some(word) = stack.pop() {
            for next in (0..n).filter(|&next| gains[word][next].is_some()) {
                if seen >> next & 1 == 0 && left(chain.uses, next) > 0 {
                    seen |= 1 << next;
                    most += left(chain.uses, next) * best[next];
                    stack.push(next);
                }
            }
        }
        most
    };
    let moves = |chain: &Chain| {
        let longer = (0..n).filter(|&next| left(chain.uses, next) > 0).filter_map(|next| {
            let gain = match chain.last {
                Some(last) => gains[last][next]?,
                None => words[next].starts_with(letter).then_some(words[next].len())?,
            };
            let uses = chain.uses + (1 << (2 * next));
            let chain = Chain { last: Some(next), uses, length: chain.length + gain };
            Some((most(&chain), chain)).filter(|option| option.0 >= length)
        });
        longer.sorted_by_key(|option| Reverse(option.0)).map(|option| option.1).collect()
    };
    let start = Chain { last: None, uses: 0, length: 0 };
    budget.any_route(start, |chain| chain.length >= length, moves)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (words, letter) = sheet.read(|input| read(input, ANY))?;
    let words = words.iter().map(String::as_str).collect_vec();
    let chains = find(&mut sheet.budget, &words, &letter, answer)?.ok_or(Untrue)?;
    let is_stepped = answer + 24 <= sheet.width;
    let (mut whole, mut rows, mut before) = (Text::default(), Vec::new(), "");
    for (word, i) in chains.iter().filter_map(|chain| chain.last).map(|i| words[i]).zip(0..) {
        let (shared, added) = word.split_at(overlap(before, word).unwrap_or(0));
        let indent = Text::blank(if is_stepped { whole.width() - shared.len() } else { 0 });
        whole = whole + ink(tint(i), added);
        let word_drawn = indent + ink(DIM, shared) + ink(tint(i), added);
        rows.push([plain(shared), plain(added.len()), plain(whole.width()), word_drawn]);
        before = word;
    }
    confirm(whole.width() == answer)?;
    rows.push([plain(Words("chain", "龙")), plain(""), plain(answer), whole]);
    let headline = amount(answer, Words("letter", "个字母"));
    let headings =
        [Words("shares", "重合"), Words("adds", "增加"), Words("length", "长度"), NO_HEADING];
    let caption = Words(
        "A word starts with the end of the one before, and is used at most twice.",
        "每个单词的开头与前一个单词的结尾重合，每个单词至多用两次。",
    );
    picture(headline, steps(headings, rows, sheet.width), caption)
}
