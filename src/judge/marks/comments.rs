//! The `//` comments of a source file. The compiler's tokens drop them, so they are looked for in
//! the gaps between tokens, where no string can be.

use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

pub struct Comment<'a> {
    /// Its words, without the slashes and the blanks round them.
    pub text: &'a str,
    pub place: Range<usize>,
    pub line: usize,
    pub follows_code: bool,
    /// Where the next token starts.
    pub next_token: usize,
}

/// Doc comments are tokens, and what is inside a block comment is not looked at.
pub fn all(source: &str, tokens: TokenStream) -> Vec<Comment<'_>> {
    let (mut comments, mut done) = (Vec::new(), 0);
    for token in token_ranges(tokens).into_iter().chain(std::iter::once(source.len()..source.len()))
    {
        let (mut at, mut depth) = (done, 0);
        while at < token.start {
            match source.as_bytes()[at..token.start] {
                [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
                [b'*', b'/', ..] if depth > 0 => (at, depth) = (at + 2, depth - 1),
                [b'/', b'/', ..] if depth == 0 => {
                    let text = source[at..].lines().next().unwrap_or_default();
                    comments.push(Comment {
                        text: text[2..].trim(),
                        place: at..at + text.len(),
                        line: 1 + source[..at].matches('\n').count(),
                        follows_code: done > 0 && !source[done..at].contains('\n'),
                        next_token: token.start,
                    });
                    at += text.len();
                }
                _ => at += 1,
            }
        }
        done = done.max(token.end);
    }
    comments
}

/// Where each token stands, in order. Each bracket counts as one.
pub fn token_ranges(tokens: TokenStream) -> Vec<Range<usize>> {
    let of_one = |token: TokenTree| match token {
        TokenTree::Group(group) => {
            let [open, close] = [group.span_open(), group.span_close()].map(|at| at.byte_range());
            [vec![open], token_ranges(group.stream()), vec![close]].concat()
        }
        _ => vec![token.span().byte_range()],
    };
    tokens.into_iter().flat_map(of_one).collect()
}
