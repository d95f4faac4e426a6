//! `cargo judge show`: its pictures are true, fit the terminal, and read without colour.

mod command;
#[path = "../common/mod.rs"]
mod common;

use common::{root, run, solution};
use itertools::Itertools;
use judge::cases;
use judge::kits::{self, Dice, Terms};
use judge::show::{Page, Undrawn};
use std::time::Duration;

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(900);

/// So wide that nothing wraps.
const WIDE: usize = 10_000;

/// The page without its colours, and why each of its undrawn cases is so.
fn draw(problem: &str, input: &str, answer: &str, width: usize) -> (String, Vec<Undrawn>) {
    let draw = kits::find(problem).unwrap().draw.unwrap();
    let page = Page::new(draw, input, answer, width, PATIENCE);
    (anstream::adapter::strip_str(&page.to_string()).to_string(), page.undrawn().collect())
}

/// The first case's picture, as someone sees it who has only the characters to go by.
struct Seen {
    body: String,
    input: Vec<usize>,
    /// The answer from that case on, and the numbers in it.
    answer: String,
    numbers: Vec<usize>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

impl Seen {
    /// What is inside the last frame of each line.
    fn inside(&self) -> String {
        self.body.lines().filter_map(|line| line.rsplit('│').nth(1)).join("\n")
    }

    fn count(&self, part: &str) -> usize {
        self.body.matches(part).count()
    }

    /// The numbers on each line that has any.
    fn rows(&self) -> Vec<Vec<usize>> {
        self.body.lines().map(numbers).filter(|row| !row.is_empty()).collect()
    }

    /// The pieces of each bar.
    fn bars(&self) -> Vec<Vec<usize>> {
        self.body.lines().map(|line| numbers(line.split_once('[').unwrap_or_default().1)).collect()
    }

    fn first_line(&self) -> &str {
        self.answer.lines().next().unwrap()
    }

    /// Whether the first answer is `number`, if it is a number at all.
    fn is(&self, number: usize) -> bool {
        self.first_line().parse().map_or(true, |answer: usize| answer == number)
    }
}

/// Makes a false answer of a true one, if it can.
type Lie = fn(&str) -> Option<String>;

fn with_first_number(answer: &str, change: fn(usize) -> Option<usize>) -> Option<String> {
    let first = answer.split_whitespace().next()?;
    Some(answer.replacen(first, &change(first.parse().ok()?)?.to_string(), 1))
}

const LESS: Lie = |answer| with_first_number(answer, |number| number.checked_sub(1));
const MORE: Lie = |answer| with_first_number(answer, |number| Some(number + 1));
const SOME_OR_NONE: Lie = |answer| with_first_number(answer, |n| Some(usize::from(n == 0)));
const SHORTER: Lie = |answer| (!answer.starts_with(['0', '\n'])).then(|| answer[1..].into());
const DIGITS_SWAPPED: Lie =
    |answer| Some(answer.replacen('1', "x", 1).replacen('2', "1", 1).replace('x', "2"));
const OPPOSITE: Lie = |answer| {
    let pairs = [("YES", "NO"), ("NO", "YES"), ("Yes", "No"), ("No", "Yes")];
    pairs.iter().find_map(|(said, other)| Some(format!("{other}{}", answer.strip_prefix(said)?)))
};

/// Random inputs in every judge's format, and the small stored ones.
fn inputs(problem: &str) -> Vec<String> {
    let kit = kits::find(problem).unwrap();
    let others = kit.judges.iter().filter_map(|(_, terms)| match terms {
        Terms::Own(kit) => Some((*kit, 8)),
        _ => None,
    });
    let random = [(kit, 40)].into_iter().chain(others).flat_map(|(kit, count)| {
        (0..count).map(move |seed| {
            let mut dice = Dice::new(seed as u64);
            dice.size = 5 + seed * 60 / count;
            (kit.generate)(&mut dice)
        })
    });
    let stored = cases::in_folder(&root().join("testdata").join(problem)).unwrap();
    let stored = stored.iter().filter(|case| !case.name.starts_with("heavy"));
    let stored = stored.filter(|case| !kit.beyond_classic.contains(&&*case.name));
    random.chain(stored.map(|case| String::from_utf8(case.input().unwrap()).unwrap())).collect()
}

fn check(problem: &str, lie: Lie, is_true: fn(&Seen) -> bool) {
    let (mut drawn, mut refuted) = (0, 0);
    for (input, turn) in inputs(problem).into_iter().zip(0..) {
        let answer = run(&mut solution(problem), &input).success();
        let (text, undrawn) = draw(problem, &input, &answer, WIDE);
        if undrawn.contains(&Undrawn::TooLarge) {
            continue;
        }
        assert_eq!(undrawn, [], "{input}\n{text}");
        let first_case = text.split("\n\nCase 2").next().unwrap().lines().collect_vec();
        let body = first_case[1..first_case.len() - 1].join("\n");
        let seen = Seen { body, input: numbers(&input), numbers: numbers(&answer), answer };
        assert!(is_true(&seen), "{input}\n{text}");
        drawn += 1;

        let width = [24, 40, 80][turn % 3];
        let (narrow, undrawn) = draw(problem, &input, &seen.answer, width);
        let fits = narrow.lines().all(|line| line.chars().count() <= width);
        assert!(fits || !undrawn.is_empty(), "{width} columns:\n{narrow}");

        // Whatever the solution reads the same, the picture must too.
        let gap = [" ", "\r\n", "\u{a0}\t\n\n"][turn % 3];
        let respelt = format!("\u{feff}{}", input.split_whitespace().join(gap));
        if run(&mut solution(problem), &respelt).stdout == seen.answer {
            assert_eq!(draw(problem, &respelt, &seen.answer, WIDE).0, text, "{respelt}");
        }

        if let Some(false_answer) = lie(&seen.answer) {
            let (text, undrawn) = draw(problem, &input, &false_answer, WIDE);
            assert_eq!(undrawn.first(), Some(&Undrawn::Untrue), "{input}\n{text}");
            refuted += 1;
        }
    }
    assert!(drawn >= 25 && refuted >= 10, "only {drawn} were drawn and {refuted} refuted");
}

macro_rules! pictures {
    ($($problem:ident: $lie:expr, $is_true:expr;)*) => {
        mod is_drawn_truly {
            use super::*;
            $(#[test]
            fn $problem() {
                check(stringify!($problem), $lie, $is_true);
            })*
        }

        #[test]
        fn every_kit_is_tested() {
            itertools::assert_equal(kits::KITS.iter().map(|kit| kit.0), [$(stringify!($problem)),*]);
        }
    };
}

pictures! {
    addition_chains: MORE, |seen| {
        seen.bars().iter().map(|bar| bar.iter().sum::<usize>()).eq(numbers(seen.first_line()))
    };
    birthday_cake: LESS, |seen| {
        let layers = seen.rows().into_iter().filter(|row| row.len() == 4).collect_vec();
        let volume: usize = layers.iter().map(|row| row[0] * row[0] * row[1]).sum();
        let sides: usize = layers.iter().map(|row| 2 * row[0] * row[1]).sum();
        let tapers = layers.iter().tuple_windows().all(|(a, b)| a[0] < b[0] && a[1] < b[1]);
        let surface = sides + layers.last().unwrap()[0].pow(2);
        tapers && layers.len() == seen.input[1] && (seen.is(0) || seen.is(surface) && volume == seen.input[0])
    };
    booksort: LESS, |seen| seen.is(seen.count("╰"));
    castle: MORE, |seen| seen.body.matches(char::is_uppercase).count() == seen.numbers[1] + 1;
    catch_that_cow: LESS, |seen| {
        let rows = seen.rows();
        let last = rows.last().unwrap();
        seen.is(if rows.len() == 1 { 0 } else { last[last.len() - 3] })
    };
    chivalrous_cow: MORE, |seen| numbers(&seen.inside()).into_iter().sorted().eq(1..seen.numbers[0]);
    circuit_repair: MORE, |seen| seen.is(seen.inside().matches('[').count());
    coprime_groups: LESS, |seen| seen.is(seen.rows().len()) && seen.count("[") == seen.input[0];
    eight_puzzle: SHORTER, |seen| match seen.first_line() {
        "unsolvable" => seen.count("[") == 0,
        answer => seen.count("[") == answer.parse().unwrap_or(answer.len()),
    };
    flood_it: LESS, |seen| {
        let unflooded = seen.inside().replace('░', "");
        seen.is(seen.count("┌") - 1) && !unflooded.contains(' ')
    };
    gifts: MORE, |seen| seen.is(seen.bars()[0].iter().sum()) && seen.count("[") == seen.input[1];
    kitten_cable_cars: LESS, |seen| {
        let cars = seen.bars();
        let fit = cars.iter().all(|car| car.iter().sum::<usize>() <= seen.input[1]);
        fit && seen.is(cars.len()) && cars.concat().iter().sorted().eq(seen.input[2..].iter().sorted())
    };
    knight_tours: SOME_OR_NONE, |seen| {
        let (squares, columns) = (numbers(&seen.inside()), seen.input[2]);
        let tour = (0..squares.len()).sorted_by_key(|&square| squares[square]);
        let is_jump = |(a, b): (usize, usize)| (a / columns).abs_diff(b / columns) * (a % columns).abs_diff(b % columns) == 2;
        squares.len() == if seen.is(0) { 1 } else { seen.input[1] * columns } && tour.tuple_windows().all(is_jump)
    };
    kth_shortest_path: MORE, |seen| {
        let walk = seen.rows().pop().unwrap_or_default();
        let is_whole = !seen.answer.contains("-1") && !seen.body.ends_with("more");
        !is_whole || seen.numbers.last() == Some(&walk.iter().skip(3).step_by(2).sum())
    };
    lake_counting: MORE, |seen| {
        seen.inside().matches(char::is_uppercase).unique().count() == seen.numbers[0].min(26)
    };
    magic_squares: LESS, |seen| {
        let last = numbers(&seen.inside());
        seen.is(seen.count("┌") - 1) && last[..4].iter().chain(last[4..].iter().rev()).eq(&seen.input)
    };
    matrix_distance: MORE, |seen| {
        let distances = numbers(&seen.inside());
        !distances.is_empty() && seen.numbers.starts_with(&distances)
    };
    maze_path: MORE, |seen| {
        seen.inside().matches(['←', '↑', '→', '↓', '●']).count() == seen.answer.lines().count()
    };
    maze_reachable: OPPOSITE, |seen| match seen.first_line() {
        "YES" | "Yes" => !seen.inside().contains('b') && seen.count("blocked") <= 1,
        _ => !seen.inside().contains(['←', '↑', '→', '↓']),
    };
    red_and_black: MORE, |seen| numbers(&seen.inside()).into_iter().eq(1..=seen.numbers[0]);
    ridges_and_valleys: MORE, |seen| {
        let inside = seen.inside();
        let kinds = |mark| inside.split_whitespace().filter(|cell| cell.contains(mark)).unique().count();
        seen.numbers == ['▲', '▼'].map(kinds)
    };
    rotation_game: SHORTER, |seen| {
        let inside = seen.inside();
        let centre = inside.split('[').skip(1).map(|cell| numbers(cell)[0]);
        centre.eq([seen.numbers[0]; 8])
    };
    sticks: LESS, |seen| {
        let pieces = seen.input[1..=seen.input[0]].iter().filter(|&&piece| piece <= 50);
        let sticks = seen.bars();
        sticks.iter().all(|stick| seen.is(stick.iter().sum())) && sticks.concat().iter().sorted().eq(pieces.sorted())
    };
    string_transform: LESS, |seen| seen.is(seen.count("[") / 2);
    sudoku: DIGITS_SWAPPED, |seen| {
        let digits = seen.body.matches(char::is_numeric);
        digits.eq(seen.answer.matches(char::is_numeric).take(81))
    };
    word_chain: MORE, |seen| seen.is(seen.body.rsplit(' ').next().unwrap().len());
}

#[test]
fn having_no_answer_is_drawn_only_where_it_is_true() {
    for (problem, claim, without, with) in [
        ("birthday_cake", "0", "8 2", "100 2"),
        ("booksort", "5 or more", "1\n8\n8 7 6 5 4 3 2 1", "1\n3\n3 2 1"),
        ("circuit_repair", "NO SOLUTION", "1\n1 2\n//", "1\n1 1\n/"),
        ("eight_puzzle", "unsolvable", "2 1 3 4 5 6 7 8 x", "1 2 3 4 5 6 7 x 8"),
        ("kth_shortest_path", "-1", "2 1\n1 2 5\n1 2 2", "2 1\n1 2 5\n1 2 1"),
        ("string_transform", "NO ANSWER!", "a c\na b", "a b\na b"),
    ] {
        let (text, undrawn) = draw(problem, without, claim, 80);
        assert_eq!(undrawn, [], "{text}");
        assert!(
            text.starts_with(&format!("Answer: {claim}")) && text.lines().count() > 2,
            "{text}"
        );
        assert_eq!(draw(problem, with, claim, 80).1, [Undrawn::Untrue], "{problem}");
    }
}

#[test]
fn sticks_that_are_not_found_in_time_leave_the_answer_and_the_easy_cases() {
    // Even pieces make no stick of an odd length, which the search can only learn by trying.
    let pieces = (1..=25).flat_map(|half| [2 * half; 2]).join(" ");
    let input = format!("50\n{pieces}\n2\n3 3\n");
    let draw = kits::find("sticks").unwrap().draw.unwrap();
    let page = Page::new(draw, &input, "325\n3\n", 80, Duration::ZERO);
    assert_eq!(page.undrawn().collect_vec(), [Undrawn::NotFound]);
    let text = page.to_string();
    assert!(
        text.contains(" 325\nNo picture: nothing to draw was found") && text.contains("stick 2")
    );
}
