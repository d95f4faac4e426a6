//! For each problem: how to falsify its answer, and how to read the answer back from its picture.

use super::check;
use crate::common::{Trial, trial};
use itertools::Itertools;

/// The first case's picture, as someone sees it who has only the characters to go by.
pub struct Seen {
    body: String,
    input: Vec<usize>,
    /// The answer to all the cases, and the numbers in it.
    answer: String,
    numbers: Vec<usize>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

impl Seen {
    /// `page` must be wide enough for the headline and the caption to be a line each.
    pub fn new(page: &str, input: &str, answer: &str) -> Seen {
        let lines = page.split("\n\nCase 2").next().unwrap().lines().collect_vec();
        let body = lines[1..lines.len() - 1].join("\n");
        Seen { body, input: numbers(input), answer: answer.into(), numbers: numbers(answer) }
    }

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

    /// The pieces in brackets on each line.
    fn pieces(&self) -> Vec<Vec<usize>> {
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
pub type Lie = fn(&str) -> Option<String>;

fn with_first_number(answer: &str, change: fn(usize) -> Option<usize>) -> Option<String> {
    let first = answer.split_whitespace().next()?;
    Some(answer.replacen(first, &change(first.parse().ok()?)?.to_string(), 1))
}

const LESS: Lie = |answer| with_first_number(answer, |number| number.checked_sub(1));
const MORE: Lie = |answer| with_first_number(answer, |number| Some(number + 1));
const SHORTER: Lie = |answer| (!answer.starts_with(['0', '\n'])).then(|| answer[1..].into());
const DIGITS_SWAPPED: Lie =
    |answer| Some(answer.replacen('1', "x", 1).replacen('2', "1", 1).replace('x', "2"));
const OPPOSITE: Lie = |answer| {
    let pairs = [("YES", "NO"), ("NO", "YES"), ("Yes", "No"), ("No", "Yes")];
    pairs.iter().find_map(|(said, other)| Some(format!("{other}{}", answer.strip_prefix(said)?)))
};

macro_rules! pictures {
    ($($problem:ident($lie:expr, $is_true:expr $(,)?)),* $(,)?) => {
        pub fn all() -> Vec<Trial> {
            let every_picture_is_tested = || {
                let names = crate::common::with_kits();
                itertools::assert_equal(names.sorted(), [$(stringify!($problem)),*]);
            };
            vec![
                trial("pictures::every_picture_is_tested", every_picture_is_tested),
                $(trial(concat!(stringify!($problem), "::picture"), || {
                    check(stringify!($problem), $lie, $is_true)
                })),*
            ]
        }
    };
}

pictures!(
    addition_chains(MORE, |seen| {
        let rows = seen.rows();
        rows[1..].iter().all(|row| row[0] == row[1] + row[2])
            && rows.iter().map(|row| row[0]).eq(numbers(seen.first_line()))
    }),
    birthday_cake(LESS, |seen| {
        let layers = seen.rows();
        let Some(bottom) = layers.last() else { return seen.is(0) };
        let volume: usize = layers.iter().map(|row| row[0] * row[0] * row[1]).sum();
        let sides: usize = layers.iter().map(|row| 2 * row[0] * row[1]).sum();
        let tapers = layers.iter().tuple_windows().all(|(a, b)| a[0] < b[0] && a[1] < b[1]);
        let surface = sides + bottom[0].pow(2);
        tapers && layers.len() == seen.input[1] && seen.is(surface) && volume == seen.input[0]
    }),
    booksort(LESS, |seen| seen.is(seen.count("["))),
    castle(MORE, |seen| seen.body.matches(char::is_uppercase).count() == seen.numbers[1]),
    catch_that_cow(LESS, |seen| {
        let places = numbers(&seen.body);
        let is_move = |(&from, &to): (&usize, &usize)| from.abs_diff(to) == 1 || to == 2 * from;
        seen.is(places.len() - 1) && places.iter().tuple_windows().all(is_move)
    }),
    chivalrous_cow(MORE, |seen| {
        let digits = (1..seen.numbers[0]).map(|jump| jump % 10);
        numbers(&seen.inside()).into_iter().sorted().eq(digits.sorted())
    }),
    circuit_repair(MORE, |seen| seen.is(seen.inside().matches('[').count())),
    coprime_groups(LESS, |seen| seen.is(seen.rows().len()) && seen.count("[") == seen.input[0]),
    eight_puzzle(SHORTER, |seen| match seen.first_line() {
        "unsolvable" => seen.count("[") == 0,
        answer => seen.count("[") == answer.parse().unwrap_or(answer.len()),
    }),
    flood_it(LESS, |seen| {
        let unflooded = seen.inside().replace('░', "");
        seen.is(seen.count("┌") - 1) && !unflooded.contains(' ')
    }),
    gifts(MORE, |seen| seen.is(seen.pieces()[0].iter().sum()) && seen.count("[") == seen.input[1]),
    kitten_cable_cars(LESS, |seen| {
        let cars = seen.pieces();
        let fit = cars.iter().all(|car| car.iter().sum::<usize>() <= seen.input[1]);
        fit && seen.is(cars.len())
            && cars.concat().iter().sorted().eq(seen.input[2..].iter().sorted())
    }),
    knight_tours(MORE, |seen| {
        // Only the tour of a single square ends where it starts.
        let has_one_square = seen.input[1] * seen.input[2] == 1;
        seen.is(numbers(&seen.inside()).iter().sum::<usize>() + usize::from(has_one_square))
    }),
    kth_shortest_path(MORE, |seen| {
        let walk = seen.rows().pop().unwrap_or_default();
        let is_whole = !seen.answer.contains("-1");
        !is_whole || seen.numbers.last() == Some(&walk.iter().skip(3).step_by(2).sum())
    }),
    lake_counting(MORE, |seen| {
        seen.inside().matches(char::is_uppercase).unique().count() == seen.numbers[0].min(26)
    }),
    magic_squares(LESS, |seen| {
        let last = numbers(&seen.inside());
        seen.is(seen.count("┌") - 1)
            && last[..4].iter().chain(last[4..].iter().rev()).eq(&seen.input)
    }),
    matrix_distance(MORE, |seen| {
        let distances = numbers(&seen.inside());
        !distances.is_empty() && seen.numbers.starts_with(&distances)
    }),
    maze_path(MORE, |seen| {
        seen.inside().matches(['←', '↑', '→', '↓', '●']).count() == seen.answer.lines().count()
    }),
    maze_reachable(OPPOSITE, |seen| match seen.first_line() {
        "YES" | "Yes" => !seen.inside().contains('a'),
        _ => !seen.inside().contains(['←', '↑', '→', '↓']),
    }),
    red_and_black(MORE, |seen| seen.is(seen.inside().matches(['o', '@']).count())),
    ridges_and_valleys(MORE, |seen| {
        let inside = seen.inside();
        let labels = inside.split_whitespace().unique().join(" ");
        seen.numbers == ['▲', '▼'].map(|mark| labels.matches(mark).count())
    }),
    rotation_game(SHORTER, |seen| {
        let cells = numbers(&seen.inside());
        [6, 7, 8, 11, 12, 15, 16, 17].iter().all(|&cell| cells[cell] == seen.numbers[0])
    }),
    sticks(LESS, |seen| {
        let pieces = seen.input[1..=seen.input[0]].iter().filter(|&&piece| piece <= 50);
        let sticks = seen.pieces();
        sticks.iter().all(|stick| seen.is(stick.iter().sum()))
            && sticks.concat().iter().sorted().eq(pieces.sorted())
    }),
    string_transform(LESS, |seen| seen.is(seen.count("[") / 2)),
    sudoku(DIGITS_SWAPPED, |seen| {
        let digits = seen.body.matches(char::is_numeric);
        digits.eq(seen.answer.matches(char::is_numeric).take(81))
    }),
    word_chain(MORE, |seen| {
        let added = seen.body.lines().skip(1).flat_map(|line| line.rsplit([' ', ']']).next());
        seen.is(added.map(str::len).sum())
    }),
);
