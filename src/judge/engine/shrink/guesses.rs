//! Guesses at smaller versions of an input, knowing nothing of its format. Most are illegal, and
//! the problem's kit throws those out.

use itertools::Itertools;
use std::ops::Range;

type Lines = Vec<Vec<String>>;

/// Sizes and counts are looked for in this many lines at the top.
const HEAD: usize = 2;

/// The boldest guesses come first.
pub fn trimmed(input: &str) -> impl Iterator<Item = String> {
    let lines: Lines = input.lines().map(|line| line.split(' ').map_into().collect()).collect();
    let guesses = without_lines(lines.clone())
        .chain(without_columns(lines.clone()))
        .chain(with_smaller_word(lines));
    guesses.map(|lines| lines.iter().map(|words| words.join(" ") + "\n").collect())
}

/// Parts of `0..count` to cut, long ones first. A long range is cut only in halves, quarters…
fn cuts(count: usize) -> Vec<Range<usize>> {
    let lengths = (1..count.max(2)).rev().filter(|&length| length <= count);
    let lengths = lengths.filter(|length| count <= 24 || length.is_power_of_two());
    let starts = |length: usize| (0..=count - length).step_by(if count <= 24 { 1 } else { length });
    lengths.flat_map(|length| starts(length).map(move |start| start..start + length)).collect()
}

/// `lines` as they are, and with each number near the top lowered by each of `amounts`.
fn recounted(lines: Lines, amounts: [usize; 2]) -> Vec<Lines> {
    let mut guesses = Vec::new();
    for (row, words) in lines.iter().enumerate().take(HEAD) {
        for ((column, word), amount) in words.iter().enumerate().take(2).cartesian_product(amounts)
        {
            if let Some(count) = word.parse().ok().and_then(|n: usize| n.checked_sub(amount)) {
                let mut guess = lines.clone();
                guess[row][column] = count.to_string();
                guesses.push(guess);
            }
        }
    }
    guesses.push(lines);
    guesses.into_iter().dedup().collect()
}

/// Drops rows, list items or whole cases.
fn without_lines(lines: Lines) -> impl Iterator<Item = Lines> {
    cuts(lines.len()).into_iter().flat_map(move |cut| {
        let mut rest = lines.clone();
        rest.drain(cut.clone());
        recounted(rest, [cut.len(), 1])
    })
}

/// A line's cells are its words or, if it has only one, its characters.
fn width(words: &[String]) -> usize {
    if let [word] = words { word.chars().count() } else { words.len() }
}

/// `cut` counts characters.
fn without(word: &str, cut: &Range<usize>) -> String {
    word.chars().enumerate().filter(|(at, _)| !cut.contains(at)).map(|pair| pair.1).collect()
}

/// Drops columns below a size line, and, to keep a square grid square, the same rows as well.
fn without_columns(lines: Lines) -> impl Iterator<Item = Lines> {
    let full = |top: usize| lines.get(top).map_or(1, |words| width(words));
    let plans = (1..=HEAD).flat_map(|top| cuts(full(top)).into_iter().map(move |cut| (top, cut)));
    plans.collect_vec().into_iter().flat_map(move |(top, cut)| {
        let mut rest = lines.clone();
        let full = rest.get(top).map(|words| width(words));
        for words in rest.iter_mut().skip(top).take_while(|words| Some(width(words)) == full) {
            match &mut words[..] {
                [word] => *word = without(word, &cut),
                _ => drop(words.drain(cut.clone())),
            }
        }
        let square =
            rest.iter().enumerate().filter(|(row, _)| *row < top || !cut.contains(&(row - top)));
        let square = square.map(|(_, words)| words.clone()).collect();
        [rest, square].into_iter().flat_map(move |guess| recounted(guess, [cut.len(); 2]))
    })
}

/// Lowers one number, or drops a character from one word.
fn with_smaller_word(lines: Lines) -> impl Iterator<Item = Lines> {
    let places =
        lines.iter().enumerate().flat_map(|(row, words)| (0..words.len()).map(move |i| (row, i)));
    places.collect_vec().into_iter().flat_map(move |(row, column)| {
        let word = &lines[row][column];
        let smaller = match word.parse::<usize>() {
            Ok(n) => [0, 1, n / 2, n - n / 8, n.saturating_sub(1)].map(|n| n.to_string()).to_vec(),
            Err(_) => (0..word.chars().count()).map(|at| without(word, &(at..at + 1))).collect(),
        };
        let with = |word: String| {
            let mut guess = lines.clone();
            guess[row][column] = word;
            guess
        };
        smaller.into_iter().map(with).collect_vec()
    })
}
