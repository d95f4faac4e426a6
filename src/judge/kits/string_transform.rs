//! Oracle: BFS from the start alone, with no cuts. It gives up on rules that make too many strings.

use super::common::*;
use rustc_hash::FxHashSet;

pub const KIT: Kit = Kit::new(generate, read);

const MOST_STRINGS: usize = 20_000;

type Pair = [String; 2];

fn rewrites(text: &str, rules: &[Pair]) -> Vec<String> {
    let rewrite = |(at, [old, new]): (usize, &Pair)| {
        Some([&text[..at], new, text[at..].strip_prefix(old)?].concat())
    };
    (0..text.len()).cartesian_product(rules).filter_map(rewrite).collect()
}

/// The strings first reached in 0, 1, 2… steps, as far as `steps` or until there are too many.
fn levels(start: &str, rules: &[Pair], steps: usize) -> Vec<Vec<String>> {
    let mut seen = FxHashSet::from_iter([start.to_owned()]);
    let mut levels = vec![vec![start.to_owned()]];
    while levels.len() <= steps && seen.len() < MOST_STRINGS {
        let next = levels[levels.len() - 1].iter().flat_map(|text| rewrites(text, rules));
        levels.push(next.filter(|text| seen.insert(text.clone())).collect());
    }
    levels
}

fn answer([start, goal]: &Pair, rules: &[Pair]) -> Option<String> {
    let levels = levels(start, rules, 10);
    match levels.iter().position(|level| level.contains(goal)) {
        Some(steps) => Some(line([steps])),
        None => (levels.len() > 10).then(|| line(["NO ANSWER!"])),
    }
}

/// Takes the goal from a chosen level, often the 10th or the 11th.
fn generate(dice: &mut Dice) -> String {
    let steps =
        if dice.size > 30 && dice.chance(40) { dice.int(10..=11) } else { dice.grown(0..=9) };
    let is_stray = dice.chance(20);
    dice.retry(|dice| {
        let letters = dice.pick(&["ab", "abc", "abc", "abcd", "aA1+"]);
        let (count, longest) = (dice.grown(0..=5) + dice.int(0..=1), dice.grown(2..=14));
        let rules = dice.many(count, |dice| [0; 2].map(|_| dice.word(letters, 1..=3)));
        let start = dice.word(letters, 1..=longest);
        let goal = if is_stray {
            dice.word(letters, 1..=longest)
        } else {
            dice.pick(levels(&start, &rules, steps).get(steps).filter(|level| !level.is_empty())?)
        };
        let ends = Some([start, goal]).filter(|ends| ends[1].len() <= 20)?;
        answer(&ends, &rules).map(|_| line(&ends) + &rules.iter().map(line).join(""))
    })
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let mut pairs = Vec::new();
    while !input.is_empty() {
        let is_short = |text: &&str| text.len() <= 20 && text.is_ascii();
        pairs.push(input.words().filter(|pair| pair.iter().all(is_short))?.map(str::to_owned));
    }
    (1..=7).contains(&pairs.len()).then(|| Box::new(move || answer(&pairs[0], &pairs[1..])) as _)
}
