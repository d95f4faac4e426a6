//! Checks the rules of a chain, and its length.

use super::{as_short, line_by_line, number, tokens};
use crate::text::{Words, tr};

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let targets = tokens(input).map_while(|word| word.parse().ok().filter(|&n: &usize| n > 0));
    line_by_line(targets, expected, output, |n, expected, found| {
        let mut chain: Vec<usize> = Vec::new();
        for word in found.split_ascii_whitespace() {
            let term = number(word)
                .ok_or_else(|| tr!("`{word:.40}` is not a term", "`{word:.40}` 不是合法的项"))?;
            let is_sum = || chain.iter().any(|a| chain.binary_search(&(term - a)).is_ok());
            let fault = match chain.last() {
                None if term != 1 => tr!("the chain does not start at 1", "序列的首项不是 1"),
                Some(&last) if term <= last => {
                    tr!("{term} is not above {last}", "{term} 不大于前一项 {last}")
                }
                Some(_) if term > n => tr!("{term} is above {n}", "{term} 超过了 {n}"),
                Some(_) if !is_sum() => {
                    tr!("{term} is no sum of earlier terms", "{term} 不是前面某两项的和")
                }
                _ => {
                    chain.push(term);
                    continue;
                }
            };
            return Err(fault);
        }
        if chain.last() != Some(&n) {
            return Err(tr!("the chain does not end at {n}", "序列的末项不是 {n}"));
        }
        as_short(chain.len(), tokens(expected).count(), Words("terms", "项"))
    })
}
