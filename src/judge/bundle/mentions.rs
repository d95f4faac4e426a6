//! The names that a piece of code mentions.

use super::edits::range;
use super::paths::is_separator;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

/// A name, or two names of a path as `a::b`, and where it stands.
pub type Mention = (usize, String);

pub fn mentions(stream: TokenStream) -> Vec<Mention> {
    let tokens = stream.into_iter().collect_vec();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let mut note = |name: String| found.push((range(token).start, name));
        match token {
            TokenTree::Group(group) => found.extend(mentions(group.stream())),
            TokenTree::Ident(name) => {
                note(name.to_string());
                match tokens.get(at + 3).filter(|_| is_separator(&tokens, at + 1)) {
                    Some(TokenTree::Group(list)) => {
                        list.stream().into_iter().for_each(|next| note(format!("{name}::{next}")));
                    }
                    Some(next) => note(format!("{name}::{next}")),
                    // Under another name, anything in it could be used.
                    None if tokens.get(at + 1).is_some_and(|next| next.to_string() == "as") => {
                        note(format!("{name}::*"));
                    }
                    None => {}
                }
            }
            // A format string can name a constant.
            TokenTree::Literal(text) => text.to_string().split('{').skip(1).for_each(|field| {
                field.split(['}', ':', '$']).take(2).map_into().for_each(&mut note);
            }),
            TokenTree::Punct(_) => {}
        }
    }
    found
}
