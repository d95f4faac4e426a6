//! The marks in one of the course's C++ programs. Nothing acts on them: each gives a mark of the
//! Rust its Chinese words, and its line in the C++. A cut's twin has the same English comment. Any
//! other mark is paired by its order, so that the second `Visit` goes with the second `Visit`.

use crate::text::{Locale, cpp_in};
use itertools::Itertools;

pub struct Twin {
    /// `Cut`, `Visit`, `Push`, `Found`, `Undo` or `Show`.
    pub word: &'static str,
    /// How many lines of code, blank ones included, stand before the one that it marks.
    pub code_line: usize,
    pub english: String,
    pub chinese: String,
}

impl Twin {
    pub fn all_in(cpp: &str) -> Vec<Twin> {
        let [english, chinese] = Locale::ALL.map(|locale| comments(&cpp_in(cpp, locale)));
        let twin = |((code_line, english), (_, chinese)): ((usize, String), (usize, String))| {
            let opening = english.split([',', ':', '.']).next()?;
            let words = ["Cut", "Visit", "Push", "Found", "Undo", "Show"];
            let word = words.into_iter().find(|&it| it == opening)?;
            Some(Twin { word, code_line, english, chinese })
        };
        english.into_iter().zip(chinese).filter_map(twin).collect()
    }
}

/// Two comments for each line of code, each with the line's number: those above it, joined, and the
/// one after it. Either may be empty.
fn comments(cpp: &str) -> Vec<(usize, String)> {
    let (mut all, mut above) = (Vec::new(), Vec::new());
    for line in cpp.lines() {
        let (code, words) = line.split_once("// ").unwrap_or((line, ""));
        if code.trim().is_empty() && !words.is_empty() {
            above.push(words);
            continue;
        }
        let is_english = above.iter().any(|words| words.ends_with(|c: char| c.is_ascii()));
        let (code_line, gap) = (all.len() / 2, if is_english { " " } else { "" });
        all.extend([(code_line, above.drain(..).join(gap)), (code_line, words.into())]);
    }
    all
}
