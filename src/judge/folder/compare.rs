//! Whether an output is right, given one that is.

use crate::checkers::Checker;
use crate::text::{Words, escaped, tr};
use itertools::Itertools;
use std::str::FromStr;

/// The absolute or relative error that a real number may have.
#[derive(Clone, Copy)]
pub struct Tolerance(pub f64);

impl FromStr for Tolerance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Tolerance, Self::Err> {
        let error = text.parse().ok().filter(|error: &f64| error.is_finite() && *error >= 0.0);
        let wanted =
            Words("expected a number that is not negative, such as 1e-6", "应为非负数，如 1e-6");
        error.map(Tolerance).ok_or(wanted.get())
    }
}

impl Tolerance {
    fn allows(self, expected: &str, found: &str) -> bool {
        let is_near = |(a, b): (f64, f64)| (a - b).abs() <= self.0 * a.abs().max(1.0);
        expected == found || real(expected).zip(real(found)).is_some_and(is_near)
    }
}

/// A finite number as a program prints one, so neither `nan` nor `+02`.
fn real(word: &str) -> Option<f64> {
    match word.strip_prefix('-').unwrap_or(word).as_bytes() {
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => word.parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Lines,
    Reals(Tolerance),
    Checker(Checker),
}

impl Comparison {
    /// An error says, in one line, what is wrong.
    pub fn check(self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
        if expected == output && !matches!(self, Comparison::Checker(_)) {
            return Ok(());
        }
        let [input, expected, output] = [input, expected, output].map(String::from_utf8_lossy);
        let expected = expected.trim_end_matches('\u{1a}');
        // Old Macs end a line with a bare CR.
        let expected = &expected.replace('\r', if expected.contains('\n') { "\r" } else { "\n" });
        match self {
            Comparison::Checker(checker) => checker(&input, expected, &output),
            Comparison::Lines => same_lines(expected, &output, |a, b| {
                (a != b).then(|| [a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count(); 2])
            }),
            Comparison::Reals(tolerance) => same_lines(expected, &output, |a, b| {
                let mut words = a.split_whitespace().zip_longest(b.split_whitespace());
                let differing = words.position(|pair| {
                    !pair.both().is_some_and(|(expected, found)| tolerance.allows(expected, found))
                })?;
                Some([a, b].map(|line| {
                    line.split_whitespace().take(differing).map(|word| word.len() + 1).sum()
                }))
            }),
        }
    }
}

/// As on a judge, blanks at the end of a line or of the text do not count. Of two lines that
/// differ, `difference` says about how many characters into each they do.
fn same_lines(
    expected: &str,
    output: &str,
    difference: impl Fn(&str, &str) -> Option<[usize; 2]>,
) -> Result<(), String> {
    let [expected, output] =
        [expected, output].map(|text| text.trim_end().lines().map(str::trim_end));
    for (pair, number) in expected.zip_longest(output).zip(1..) {
        let (expected, found) = pair.left_and_right();
        if let Some([a, b]) = expected.zip(found).map_or(Some([0, 0]), |(a, b)| difference(a, b)) {
            let (expected, found) = (excerpt(expected, a), excerpt(found, b));
            return Err(tr!(
                "line {number}: expected {expected}, found {found}",
                "第 {number} 行：应为 {expected}，实际是 {found}"
            ));
        }
    }
    Ok(())
}

fn excerpt(line: Option<&str>, place: usize) -> String {
    let Some(line) = line else { return tr!("the end of the output", "（输出结束）") };
    let skip = if place < 50 { 0 } else { place - 20 };
    let mut rest = line.chars().skip(skip);
    let shown: String = rest.by_ref().take(60).collect();
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("`{}{}{}`", dots(skip > 0), escaped(&shown), dots(rest.next().is_some()))
}
