//! What the judge knows of a problem in one format, and under one judge's limits.

use super::common::{Dice, Framed, Oracle, Scan};
use super::drawing::Draw;
use crate::text::Words;

/// Makes an input in the statement's format and within its limits.
pub type Generator = fn(&mut Dice) -> String;

/// Inputs too large to keep in `testdata/`, each named for its shape. Their cost is known for a
/// fresh `Dice::new(1)`.
pub type Inputs = &'static [(&'static str, Generator)];

/// Each is a cut, worded `KIND: reason`, and an input that takes few states with that cut and very
/// many without. An input may also need the cuts before it in the list.
pub type Needs = &'static [(Words, Generator)];

/// Judges an output, given the input and one right answer. An error says what is wrong.
pub type Checker = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

/// How a judge states the problem.
pub enum Terms {
    /// In this format, and under these limits.
    Own(&'static Kit),
    /// Its format is not known, so AcWing's is assumed.
    Assumed,
    /// It cannot be judged here, for this reason.
    Refused(&'static str),
}

impl Terms {
    /// Why the problem cannot be judged under these terms, in the current locale.
    #[doc(hidden)]
    pub fn refusal(&self) -> Option<&'static str> {
        let &Terms::Refused(english) = self else { return None };
        let mut all = super::KITS.iter().flat_map(|(_, kit)| kit.refusals);
        Some(all.find(|words| words.0 == english).map_or(english, |words| words.get()))
    }
}

/// All that the judge knows of a problem, as one statement words it. Its hidden members are for the
/// judge alone.
pub struct Kit {
    /// The title in English, then in Chinese between brackets. Only the main format needs it.
    #[doc(hidden)]
    pub title: &'static str,
    /// Kits of one problem that agree in this differ only in time and memory. AcWing's is empty.
    #[doc(hidden)]
    pub format: &'static str,
    /// Makes small inputs, for the oracle to answer.
    pub generate: Generator,
    /// Reads an input as strictly as the statement describes it.
    pub(super) read: fn(&mut Scan) -> Option<Oracle>,
    /// A problem has a checker only where several answers are right.
    pub checker: Option<Checker>,
    /// Draws an input in any of the problem's formats, so only the main format needs it.
    pub draw: Option<Draw>,
    /// The statement's time limit, rounded up.
    pub seconds: u64,
    #[doc(hidden)]
    pub milliseconds: u64,
    /// The statement's memory limit, in MiB.
    pub megabytes: u64,
    /// Whether both limits are known to be the judge's own.
    #[doc(hidden)]
    pub are_limits_known: bool,
    /// The inputs that `bench` times.
    pub heavy: Inputs,
    /// Inputs as near each limit as the textbook's method goes in half the time and memory.
    pub full_size: Inputs,
    /// Legal inputs beyond those, which strain or defeat the classic search.
    pub challenges: Inputs,
    /// The stored cases and `heavy` inputs that strain or defeat the classic search. The legal
    /// stored ones are challenges.
    pub beyond_classic: &'static [&'static str],
    /// The stored cases that have more cases than real data, where the statement sets no bound.
    /// They are challenges too.
    #[doc(hidden)]
    pub oversized: &'static [&'static str],
    /// The stored cases and `full_size` inputs that were built against one method, or are harder
    /// than any real data that is known. By the problem's name they decide the verdict. By a
    /// judge's id they are challenges.
    #[doc(hidden)]
    pub contrived: &'static [&'static str],
    /// What a legal input has that real data is known never to have. Only stored cases have it.
    #[doc(hidden)]
    pub rarity: fn(&str) -> Option<&'static str>,
    /// The inputs that show which cut a slow program lacks. None needs a cut from another list.
    /// At most one cut of each list is named.
    #[doc(hidden)]
    pub needs: &'static [Needs],
    /// Whether the oracle can answer `full_size` and `challenges`. If not, `answers` has those that
    /// it cannot.
    pub is_oracle_fast: bool,
    /// The problem's `answers.txt`: each answer under its [`Kit::heading`]. They are our own
    /// solution's output, which `tests/problems/kits.rs` writes and holds to the classic search.
    pub(super) answers: &'static str,
    /// Every id of the problem. Only the kit in `KITS` has them.
    pub judges: &'static [(&'static str, Terms)],
    /// Each reason of a [`Terms::Refused`] in `judges`, in both languages.
    #[doc(hidden)]
    pub refusals: &'static [Words],
}

impl Kit {
    pub(super) const fn new(generate: Generator, read: fn(&mut Scan) -> Option<Oracle>) -> Kit {
        Kit {
            title: "",
            format: "",
            generate,
            read,
            checker: None,
            draw: None,
            seconds: 1,
            milliseconds: 1000,
            megabytes: 64,
            are_limits_known: false,
            heavy: &[],
            full_size: &[],
            challenges: &[],
            beyond_classic: &[],
            oversized: &[],
            contrived: &[],
            rarity: |_| None,
            needs: &[],
            is_oracle_fast: true,
            answers: "",
            judges: &[],
            refusals: &[],
        }
    }

    pub(super) const fn judged_by(self, judges: &'static [(&'static str, Terms)]) -> Kit {
        Kit { judges, ..self }
    }

    pub(super) const fn named(self, format: &'static str) -> Kit {
        Kit { format, ..self }
    }

    /// The same kit, under limits that the judge is known to have.
    pub(super) const fn within(self, milliseconds: u64, megabytes: u64) -> Kit {
        Kit { are_limits_known: true, ..self.assuming(milliseconds, megabytes) }
    }

    /// The same kit, under limits of which one or both are a guess. On Luogu that is 1 s and 125 MB,
    /// as most of its problems have. Elsewhere it is AcWing's, but at least 1 s and 64 MB.
    pub(super) const fn assuming(self, milliseconds: u64, megabytes: u64) -> Kit {
        let seconds = milliseconds.div_ceil(1000);
        Kit { seconds, milliseconds, megabytes, are_limits_known: false, ..self }
    }

    /// The same kit, with the answers to its large inputs on file, as its oracle is too slow for them.
    pub(super) const fn answered_by(self, answers: &'static str) -> Kit {
        Kit { answers, is_oracle_fast: false, ..self }
    }

    fn oracle(&self, input: &str) -> Option<Oracle> {
        let mut scan = Scan::strict(input);
        (self.read)(&mut scan).filter(|_| scan.is_empty())
    }

    /// Whether `input` is in the statement's format and within its limits.
    pub fn is_legal(&self, input: &str) -> bool {
        self.oracle(input).is_some()
    }

    /// The oracle's answer, unless `input` is illegal or the oracle gives up.
    pub fn answer(&self, input: &str) -> Option<String> {
        self.oracle(input)?()
    }

    /// Each case of a legal input that may have several, between the lines that make it a whole input.
    #[doc(hidden)]
    pub fn cases<'a>(&self, input: &'a str) -> Option<Vec<Framed<'a>>> {
        let mut scan = Scan::strict(input);
        (self.read)(&mut scan).filter(|_| scan.is_empty()).map(|_| scan.cases)
    }

    /// The line above an answer in `answers.txt`. Its checksum keeps the answer from being taken for
    /// that of another input, should a generator change.
    pub fn heading(name: &str, input: &str) -> String {
        let sum = input.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(257) ^ u32::from(byte));
        format!("# {name} {sum:08x}\n")
    }

    /// The answer to one of `full_size` or `challenges`.
    #[doc(hidden)]
    pub fn large_answer(&self, name: &str, input: &str) -> Option<String> {
        if !self.answers.contains(&format!("# {name} ")) {
            return self.answer(input);
        }
        self.large_answer_on_file(name, input).map(str::to_owned)
    }

    /// The answer that `answers.txt` has to this very input.
    #[doc(hidden)]
    pub fn large_answer_on_file(&self, name: &str, input: &str) -> Option<&'static str> {
        self.answers.split_once(&Kit::heading(name, input))?.1.split("# ").next()
    }
}
