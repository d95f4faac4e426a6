//! Changes to source text by position, so that all else stays as it was written.

use crate::marks::token_ranges;
use proc_macro2::TokenStream;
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

    /// If `range` has its lines to itself, they go too.
    pub fn remove(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t']);
        match after.strip_prefix('\n').filter(|_| before.is_empty() || before.ends_with('\n')) {
            Some(after) => self.replace(before.len()..self.text.len() - after.len(), ""),
            None => self.replace(range, ""),
        }
    }

    /// Removes an item, and the comment lines right above it.
    pub fn remove_with_comment(&mut self, item: Range<usize>) {
        let mut above = self.text[..item.start].rsplit('\n');
        let mut start = item.start;
        if let Some(indent) = above.next().filter(|indent| indent.trim().is_empty()) {
            let is_comment = |line: &&str| {
                line.trim_start().strip_prefix("//").is_some_and(|rest| !rest.starts_with('!'))
            };
            start -= indent.len();
            start -= above.take_while(is_comment).map(|line| line.len() + 1).sum::<usize>();
        }
        self.remove(start..item.end);
    }

    /// Starts a new line at `at` with the indentation of the line that `at` is in.
    pub fn line_break(&self, at: usize) -> String {
        let line = self.text[..at].rsplit('\n').next().unwrap_or("");
        format!("\n{}", &line[..line.len() - line.trim_start().len()])
    }

    /// An edit inside a part that is already replaced has no effect.
    pub fn apply(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut result, mut done) = (String::new(), 0);
        for (range, new) in self.edits {
            if range.start >= done {
                push_spaced(&mut result, &self.text[done..range.start]);
                result += &new;
            }
            done = done.max(range.end);
        }
        push_spaced(&mut result, &self.text[done..]);
        result
    }
}

/// Appends `text`, without the spare blank line that a removal may have left at the join.
fn push_spaced(result: &mut String, mut text: &str) {
    if result.ends_with("\n\n") || result.ends_with("{\n") {
        text = text.trim_start_matches('\n');
    }
    if result.ends_with("\n\n") && text.trim_start().starts_with('}') {
        result.pop();
    }
    *result += text;
}

/// The whole levels of indentation of each line, but for lines that continue a literal.
pub fn indents(text: &str, tokens: TokenStream) -> Vec<Range<usize>> {
    let tokens = token_ranges(tokens);
    let starts = text.match_indices("\n    ").map(|(at, _)| at + 1);
    starts
        .filter(|at| !tokens.iter().any(|token| token.contains(&(at - 1))))
        .map(|at| at..at + text[at..].bytes().take_while(|&byte| byte == b' ').count() / 4 * 4)
        .collect()
}

/// Indents by tabs, which makes code a tenth smaller.
pub fn with_tabs(text: &str) -> syn::Result<String> {
    let mut edits = Edits::new(text);
    for indent in indents(text, syn::parse_str(text)?) {
        edits.replace(indent.clone(), "\t".repeat(indent.len() / 4));
    }
    Ok(edits.apply())
}
