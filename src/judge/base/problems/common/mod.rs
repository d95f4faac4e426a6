//! What the kits share. None of it is used by a solution.

mod dice;
mod graph;
mod scan;
mod shapes;
mod table;

use super::Inputs;
pub use super::Kit;
pub use super::Terms::{Assumed, Own, Refused};
pub use super::drawing::*;
pub use crate::text::{Words, tr};
pub use dice::Dice;
pub use graph::{ball, dijkstra};
pub use itertools::Itertools;
pub use scan::{ANY, Framed, Oracle, Scan, oracle};
pub use shapes::{Shape, checkerboard, dots, forks, snake, spiral, stairs};
pub use table::{AROUND, KNIGHT, SIDES, Steps, Table, firsts};

use std::fmt::Display;

/// The items on one line.
pub fn line(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join(" ") + "\n"
}

/// The items, one a line.
pub fn column(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

/// The cases, after a line that counts them.
pub fn with_count(cases: Vec<String>) -> String {
    format!("{}\n{}", cases.len(), cases.concat())
}

/// Each of `inputs`, to be the cases of one input in another format.
pub fn each_of(inputs: Inputs, dice: &mut Dice) -> Vec<String> {
    // The largest tend to be last, and a small case after a large one finds what it left behind.
    inputs.iter().rev().map(|(_, make)| make(dice)).collect()
}

/// The number that a judge would print as `word`, so not `+2` or `02`.
pub fn number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with(['+', '0']))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// The tokens of a text, however it was saved.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|token| !token.is_empty())
}

/// For checkers: a legal answer must also be as short as the expected one.
pub fn as_short(found: usize, best: usize, unit: Words) -> Result<(), String> {
    match found.cmp(&best) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Greater => Err(tr!(
            "{found} {unit}, but {best} are enough",
            "用了 {found} {unit}，但 {best} {unit}就够了"
        )),
        std::cmp::Ordering::Less => Err(tr!(
            "{found} {unit} beat the expected {best}",
            "只用了 {found} {unit}，比标准答案的 {best} {unit}还少"
        )),
    }
}

/// For checkers: judges each case by its line of the expected answer and of the output.
pub fn line_by_line<C>(
    cases: impl IntoIterator<Item = C>,
    expected: &str,
    output: &str,
    check: impl Fn(C, &str, &str) -> Result<(), String>,
) -> Result<(), String> {
    let (mut expected, mut output) = (expected.lines(), output.lines());
    for (case, number) in cases.into_iter().zip(1..) {
        let [expected, found] = [&mut expected, &mut output].map(|lines| lines.next());
        check(case, expected.unwrap_or("").trim_matches(is_blank), found.unwrap_or("").trim())
            .map_err(|reason| tr!("line {number}: {reason}", "第 {number} 行：{reason}"))?;
    }
    match output.flat_map(tokens).next() {
        Some(extra) => Err(tr!(
            "expected the end of the output, found `{extra:.40}`",
            "输出本该结束，却还有 `{extra:.40}`"
        )),
        None => Ok(()),
    }
}
