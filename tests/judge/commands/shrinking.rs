//! The shrinker's guesses, on inputs of any shape that a user's generator might print.

#[path = "../../../src/judge/engine/shrink/guesses.rs"]
mod guesses;

use crate::common::{Trial, trials};
use itertools::Itertools;

pub fn all() -> Vec<Trial> {
    trials![no_guess_is_longer_than_its_input, guesses_lead_down_to_the_one_item_that_matters]
}

const PIECES: [&str; 14] = [
    "\n",
    "\n",
    "\r\n",
    " ",
    " ",
    "\t",
    "0",
    "1",
    "25",
    "-3",
    "#.#",
    "é",
    "木棒",
    "18446744073709551615",
];

fn no_guess_is_longer_than_its_input() {
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let input = (0..seed % 20).map(|_| PIECES[random.usize(..PIECES.len())]).join("");
        for guess in guesses::trimmed(&input) {
            // A guess ends its last line, which the input may not have done.
            assert!(guess.len() <= input.len() + 1, "{input:?} gave {guess:?}");
        }
    }
}

fn guesses_lead_down_to_the_one_item_that_matters() {
    let is_failure = |input: &str| {
        let words = input.split_whitespace().collect_vec();
        words.len() > 1 && words[0].parse() == Ok(words.len() - 1) && words[1..].contains(&"777")
    };
    for (seed, gap) in (0..30).cartesian_product([" ", "\n"]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut items = (0..seed).map(|_| random.u32(..500)).chain([777]).collect_vec();
        random.shuffle(&mut items);
        let mut input = format!("{}\n{}\n", items.len(), items.iter().join(gap));
        while let Some(smaller) = guesses::trimmed(&input)
            .collect_vec()
            .into_iter()
            .find(|guess| guess.len() < input.len() && is_failure(guess))
        {
            input = smaller;
        }
        assert_eq!(input, "1\n777\n", "seed {seed}");
    }
}
