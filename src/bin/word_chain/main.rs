//! # Word Chain (单词接龙)
//!
//! **Task.** Chain words into the longest string that starts with a given letter, using each at
//! most twice. A word may follow another if they overlap by at least one letter, and by less than
//! the whole of either. The overlap is written once.
//!
//! **Format.** `n`, then n words, then the first letter. Prints the greatest length.
//!
//! **Limits.** Up to 20 words of up to 20 letters, one of which begins with the letter. The binary
//! takes words of up to 1,000 letters.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, no_answer};
use classic_search::read::{int, list, token};
use proconio::input;

const MAX_WORDS: usize = 20;
const MAX_LETTERS: usize = 1000;

/// The letters that `word` adds after `before`, if it can follow. The shortest overlap is always
/// best, since it does not affect what may come next.
fn gain(before: &[u8], word: &[u8]) -> Option<usize> {
    for overlap in 1..before.len().min(word.len()) {
        if before.ends_with(&word[..overlap]) {
            return Some(word.len() - overlap);
        }
    }
    None
}

fn main() {
    let longest_chain =
        if flags::classic() { classic::longest_chain } else { strong::longest_chain };
    io::run(|io| {
        let word = token("a word of at most 1000 letters", |word| {
            let is_word =
                word.len() <= MAX_LETTERS && word.bytes().all(|b| b.is_ascii_alphabetic());
            is_word.then(|| word.as_bytes().to_vec())
        });
        let letter =
            token("one letter", |text| text.parse().ok().filter(char::is_ascii_alphabetic));
        input! {
            from io.tokens(),
            n: with int("a word count", 1..=MAX_WORDS),
            words: with list(n, word),
            letter: with letter,
        }
        if words.iter().all(|word| word[0] != letter as u8) {
            no_answer(format!("no word begins with `{letter}`"));
        }
        writeln!(io, "{}", longest_chain(&words, letter as u8));
    });
}
