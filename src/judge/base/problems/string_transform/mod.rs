//! Oracle: BFS from the start alone, with no cuts. It gives up on rules that make too many strings.

mod picture;

use super::common::*;
use rustc_hash::FxHashSet;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    // No answer ranks after the longest, which has ten steps.
    measure: |_, answer| nth_number(answer, 1).unwrap_or(11),
    full_size: &[
        ("widest_ten_steps", |dice| substitutions(dice, 13, 10)),
        ("widest_eleven_steps", |dice| substitutions(dice, 11, 11)),
        ("narrow_at_the_goal", one_sided::<0>),
        ("narrow_at_the_start", one_sided::<1>),
    ],
    needs: &[&[(SMALLER_SIDE, one_sided::<0>), (SMALLER_SIDE, one_sided::<1>)]],
    rarity,
    ..Kit::new(generate, solve).answered_by(include_str!("answers.txt"))
};

/// Where the oracle gives up, and where the generator does, which tries many rules for each input.
const MOST_STRINGS: usize = 20_000;
const MOST_GENERATED: usize = 300;

const SMALLER_SIDE: Words = Words(
    "order: search from both ends, and always grow the side whose last level \
    is smaller. A level from either side makes the routes one step longer",
    "优化搜索顺序：从两端同时搜索，每次扩展最新一层状态较少的一端。无论扩展哪一端的一层，路径都加长一步",
);

type Pair = [String; 2];

fn rewrites(text: &str, rules: &[Pair]) -> Vec<String> {
    let rewrite = |(at, [old, new]): (usize, &Pair)| {
        Some([&text[..at], new, text[at..].strip_prefix(old)?].concat())
    };
    (0..text.len()).cartesian_product(rules).filter_map(rewrite).collect()
}

/// The strings first reached in 0, 1, 2… steps, as far as `steps` or until there are `most`.
fn levels(start: &str, rules: &[Pair], steps: usize, most: usize) -> Vec<Vec<String>> {
    let mut seen = FxHashSet::from_iter([start.to_owned()]);
    let mut levels = vec![vec![start.to_owned()]];
    while levels.len() <= steps && seen.len() < most {
        let next = levels[levels.len() - 1].iter().flat_map(|text| rewrites(text, rules));
        levels.push(next.filter(|text| seen.insert(text.clone())).collect());
    }
    levels
}

fn answer([start, goal]: &Pair, rules: &[Pair], most: usize) -> Option<String> {
    let levels = levels(start, rules, 10, most);
    match levels.iter().position(|level| level.contains(goal)) {
        Some(steps) => Some(line([steps])),
        None => (levels.len() > 10).then(|| line(["NO ANSWER!"])),
    }
}

fn rarity(input: &str) -> Option<&'static str> {
    let ([start, goal], rules) = read(&mut Scan::strict(input))?;
    if start == goal || rules.is_empty() {
        return Some(
            Words("no rules, or a start that is the goal", "没有规则，或起点就是终点").get(),
        );
    }
    // The statement leaves open whether its bound of 20 holds on the way too.
    let all = levels(&start, &rules, 10, MOST_GENERATED);
    let steps = all.iter().position(|level| level.contains(&goal))?;
    let short = |text: String| rewrites(&text, &rules).into_iter().filter(|next| next.len() <= 20);
    let is_short = ball(start, steps, short).contains_key(&goal);
    let long = Words(
        "a best route through strings of over 20 characters",
        "最优解要经过长度超过 20 的字符串",
    );
    (!is_short).then(|| long.get())
}

/// Any of three letters can become any other. Of 20 characters, `letters` are such letters.
fn substitutions(dice: &mut Dice, letters: usize, steps: usize) -> String {
    let start = dice.word("abc", letters..=letters);
    let changed = start[..steps].chars().map(|old| if old == 'a' { 'c' } else { 'a' });
    let goal = String::from_iter(changed) + &start[steps..];
    format!("{start:+>20} {goal:+>20}\n") + &"abc".chars().permutations(2).map(line).join("")
}

/// The start has 96 rewrites, but only one string leads to the goal, and so on back. If
/// `FIRST` is 1, all is the other way round.
fn one_sided<const FIRST: usize>(_: &mut Dice) -> String {
    let ends = ["aaaaaaaaaaaaaaaaaaaX", "aaaaaaaaaXaaaaaaaaaa"];
    let pairs = [ends, ["a", "b"], ["a", "c"], ["a", "d"], ["a", "e"], ["a", "f"], ["aX", "Xa"]];
    pairs.map(|pair| line([pair[FIRST], pair[1 - FIRST]])).concat()
}

/// Takes the goal from a chosen level, often the 10th or the 11th.
fn generate(dice: &mut Dice) -> String {
    let steps =
        if dice.size > 30 && dice.chance(40) { dice.int(10..=11) } else { dice.grown(1..=9) };
    let is_stray = dice.chance(20);
    dice.retry(|dice| {
        let letters = dice.pick(&["ab", "abc", "abc", "abcd", "aA1+"]);
        let (count, longest) = (dice.grown(1..=5) + dice.int(0..=1), dice.grown(2..=14));
        let rules = dice.many(count, |dice| [0; 2].map(|_| dice.word(letters, 1..=3)));
        let start = dice.word(letters, 1..=longest);
        let goal = if is_stray {
            dice.word(letters, 1..=longest)
        } else {
            dice.pick(
                levels(&start, &rules, steps, MOST_GENERATED)
                    .get(steps)
                    .filter(|level| !level.is_empty())?,
            )
        };
        let ends = Some([start, goal]).filter(|ends| ends[1].len() <= 20)?;
        answer(&ends, &rules, MOST_GENERATED)?;
        Some(line(&ends) + &rules.iter().map(line).join("")).filter(|input| rarity(input).is_none())
    })
}

/// The start and the goal, and the rules.
fn read(input: &mut Scan) -> Option<(Pair, Vec<Pair>)> {
    let mut pairs = Vec::new();
    while input.peek().is_some() {
        let is_short = |text: &&str| text.len() <= 20 && text.is_ascii();
        pairs.push(input.words().filter(|pair| pair.iter().all(is_short))?.map(str::to_owned));
    }
    (1..=7).contains(&pairs.len()).then(|| (pairs.remove(0), pairs))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let (ends, rules) = read(input)?;
    Some(Box::new(move || answer(&ends, &rules, MOST_STRINGS)))
}
