//! Oracle: tries every next word with every overlap, remembering the best end for each state.

mod picture;

use super::common::*;
use rustc_hash::FxHashMap;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    full_size: &[
        ("longest_chain", |dice| linked(dice, |_, i| [i, (i + 1) % 20])),
        ("each_follows_itself", |dice| linked(dice, |_, i| [i / 2, i.div_ceil(2)])),
        ("tangled", |dice| linked(dice, |dice, i| [i % 10, (i + dice.int(1..=9)) % 10])),
        ("longest_overlaps", longest_overlaps),
        ("one_letter", |_| text(&(16..=20).map(|length| "z".repeat(length)).collect_vec())),
    ],
    ..Kit::new(generate, solve)
};

/// The last word, and two bits for how often each word has been used.
type State = (usize, u64);

fn most_added(words: &[String], (last, uses): State, known: &mut FxHashMap<State, usize>) -> usize {
    if let Some(&most) = known.get(&(last, uses)) {
        return most;
    }
    let mut most = 0;
    for (next, word) in words.iter().enumerate().filter(|(next, _)| uses >> (2 * next) & 3 < 2) {
        for overlap in 1..word.len().min(words[last].len()) {
            if words[last].ends_with(&word[..overlap]) {
                let later = most_added(words, (next, uses + (1 << (2 * next))), known);
                most = most.max(word.len() - overlap + later);
            }
        }
    }
    known.insert((last, uses), most);
    most
}

/// The chain starts with the first letter of the last word.
fn text(words: &[String]) -> String {
    line([words.len()]) + &column(words) + &line([&words[words.len() - 1][..1]])
}

/// The most and longest words. They can overlap only in their end letters, which `ends` numbers.
fn linked(dice: &mut Dice, ends: fn(&mut Dice, usize) -> [usize; 2]) -> String {
    let word = |i| {
        let [first, last] = ends(dice, i).map(|end| char::from(b"zZyYxXwWvVuUtTsSrRqQ"[end]));
        format!("{first}{}{last}", dice.word("abcdefgABCDEFG", 18..=18))
    };
    text(&(0..20).rev().map(word).collect_vec())
}

/// Windows on one string. The only way into the last of them is an overlap of 19 letters.
fn longest_overlaps(dice: &mut Dice) -> String {
    let letters = String::from_iter(dice.shuffled(('a'..='z').chain('A'..='Z')));
    text(&[30, 29, 10, 0].map(|start| letters[start..][..20].to_owned()))
}

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=10);
    // More words get more letters, or there would be too many chains for a textbook search.
    let fewest = if n <= 5 { 1 } else { n - 3 };
    let letters = &"abAcdBefg"[..dice.int(fewest..=fewest + 2)];
    let longest = dice.pick(&[3, 5, 5, 20]);
    let mut words = dice.many(n, |dice| dice.word(letters, 2..=longest));
    if dice.chance(30) {
        // A word inside another, or equal to it.
        let outer = dice.pick(&words);
        let cut = dice.int(1..=outer.len());
        words[0] = dice.pick(&[&outer[..cut], &outer[cut - 1..]]).to_owned();
    }
    line([n]) + &column(&words) + &line([&dice.pick(&words)[..1]])
}

/// The words, and the first letter.
fn read(input: &mut Scan, longest: usize) -> Option<(Vec<String>, String)> {
    let n = input.int(1..=20)?;
    let is_word =
        |word: &String| word.len() <= longest && word.chars().all(|c| c.is_ascii_alphabetic());
    let mut word = || Some(input.words::<1>()?[0].to_owned()).filter(is_word);
    let words: Vec<String> = (0..n).map(|_| word()).collect::<Option<_>>()?;
    Some((words, word().filter(|letter| letter.len() == 1)?))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let (words, letter) = read(input, 20)?;
    let firsts = words.iter().positions(|word| word.starts_with(&letter)).collect_vec();
    firsts.first()?;
    oracle(move || {
        let mut known = FxHashMap::default();
        let mut length =
            |i: usize| words[i].len() + most_added(&words, (i, 1 << (2 * i)), &mut known);
        firsts.into_iter().fold(0, |longest, first| length(first).max(longest))
    })
}
