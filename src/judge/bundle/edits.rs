//! Changes to source text by position, so that all else stays as it was written.

use std::ops::Range;
use syn::spanned::Spanned;

pub fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

pub struct Edits<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Edits<'a> {
        Edits { text, edits: Vec::new() }
    }

    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.edits.push((range, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: impl Into<String>) {
        self.replace(at..at, new);
    }

    /// If `range` has its lines to itself they go too, and so does the second of two blank lines
    /// that would meet.
    pub fn remove(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t']);
        match after.strip_prefix('\n').filter(|_| before.is_empty() || before.ends_with('\n')) {
            Some(after) => {
                let is_spaced = before.ends_with("\n\n") || before.ends_with("{\n");
                let after = if is_spaced { after.trim_start_matches('\n') } else { after };
                self.replace(before.len()..self.text.len() - after.len(), "");
            }
            None => self.replace(range, ""),
        }
    }

    /// An edit inside a part that is already replaced has no effect.
    pub fn apply(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut result, mut done) = (String::new(), 0);
        for (range, new) in self.edits {
            if range.start >= done {
                result += &self.text[done..range.start];
                result += &new;
            }
            done = done.max(range.end);
        }
        result + &self.text[done..]
    }
}
