//! The checkers of our problems that have several right answers. Each reads an input however it is
//! laid out, and has a twin in C++ for `export`, beside its kit.

pub mod addition_chains;
pub mod eight_puzzle;
pub mod maze_path;
pub mod sudoku;

use crate::text::{Words, tr};

/// Judges an output, given the input and one right answer. An error says what is wrong.
pub type Checker = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

/// The checker of this kit in this format, if it needs one.
pub fn find(kit: &str, format: &str) -> Option<Checker> {
    Some(match (kit, format) {
        ("addition_chains", _) => addition_chains::check,
        ("eight_puzzle", "") => eight_puzzle::check,
        ("eight_puzzle", "any route" | "many") => eight_puzzle::check_moves,
        ("maze_path", _) => maze_path::check,
        ("sudoku", _) => sudoku::check,
        _ => return None,
    })
}

/// The number that a judge would print as `word`, so not `+2` or `02`.
pub fn number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with(['+', '0']))
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// The tokens of a text, however it was saved.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|token| !token.is_empty())
}

/// A legal answer must also be as short as the expected one.
fn as_short(found: usize, best: usize, unit: Words) -> Result<(), String> {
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

/// Judges each case by its line of the expected answer and of the output.
fn line_by_line<C>(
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
