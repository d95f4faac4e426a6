//! The marks of one of the course's C++ programs. Each is the twin of a mark in the Rust: the one
//! with the same word, and as many of that word before it.

use crate::text::{Locale, cpp_in};
use itertools::Itertools;

pub struct Twin {
    /// `Cut`, `Visit`, `Push` or `Found`.
    pub word: &'static str,
    /// How many lines of code, blank ones included, stand before the one that it marks.
    pub code_line: usize,
    pub english: String,
    pub chinese: String,
}

impl Twin {
    pub fn all_in(cpp: &str) -> Vec<Twin> {
        let [english, chinese] = Locale::ALL.map(|locale| comments(&cpp_in(cpp, locale)));
        let twin = |(code_line, (english, chinese)): (usize, (String, String))| {
            let opening = english.split([',', ':']).next()?;
            let word = ["Cut", "Visit", "Push", "Found"].into_iter().find(|&it| it == opening)?;
            Some(Twin { word, code_line, english, chinese })
        };
        english.into_iter().zip(chinese).enumerate().filter_map(twin).collect()
    }
}

/// For each line of code, the comments above it and after it, joined.
fn comments(cpp: &str) -> Vec<String> {
    let (mut all, mut comment) = (Vec::new(), Vec::new());
    for line in cpp.lines() {
        let (code, words) = line.split_once("// ").unwrap_or((line, ""));
        comment.extend(Some(words).filter(|words| !words.is_empty()));
        if words.is_empty() || !code.trim().is_empty() {
            let is_english = comment.iter().any(|words| words.ends_with(|c: char| c.is_ascii()));
            all.push(comment.drain(..).join(if is_english { " " } else { "" }));
        }
    }
    all
}
