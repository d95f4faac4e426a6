//! Reads a source file, with the files that it names in `include!` and its kin written out.

use super::edits::{Edits, range};
use crate::catalog::files::read_text;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::fs;
use std::ops::Range;
use std::path::Path;

#[derive(Clone, Copy)]
enum Content {
    Code,
    Text,
    Bytes,
}

struct Call {
    content: Content,
    place: Range<usize>,
    /// Where it ends with its semicolon, if it has one.
    item_end: usize,
    /// `None` if other macros work the name out.
    file: Option<String>,
}

pub fn resolved(path: &Path, depth: usize) -> Result<String> {
    ensure!(depth < 32, "{} includes itself", path.display());

    // The compiler too drops a BOM and turns CRLF into LF, even in string literals.
    let text = read_text(path)?;
    let mut edits = Edits::new(&text);
    // Text that has no tokens is for the parser to report.
    for Call { content, mut place, item_end, file } in calls(text.parse().unwrap_or_default()) {
        // A missing file may be under a `cfg` that is off. If not, the compiler reports it.
        let file = file.map(|name| path.with_file_name(name));
        let Some(file) = file.filter(|file| file.exists()) else { continue };
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        let code = match content {
            Content::Text => Literal::string(&String::from_utf8_lossy(&bytes)).to_string(),
            Content::Bytes => Literal::byte_string(&bytes).to_string(),
            Content::Code => match resolved(&file, depth + 1)? {
                items if syn::parse_str::<syn::File>(&items).is_ok() => {
                    place.end = item_end;
                    items.trim_end().to_owned() + "\n"
                }
                expression => as_operand(&expression),
            },
        };
        edits.replace(place, code);
    }
    Ok(edits.apply())
}

pub fn refuse_computed_paths(text: &str) -> Result<()> {
    if let Some(call) = calls(syn::parse_str(text)?).into_iter().find(|call| call.file.is_none()) {
        bail!(
            "cannot bundle {:?}: write the path as one plain string, relative to the file that \
             has the call",
            &text[call.place]
        );
    }
    Ok(())
}

fn calls(stream: TokenStream) -> Vec<Call> {
    let tokens = stream.into_iter().collect_vec();
    let in_groups = tokens.iter().flat_map(|token| match token {
        TokenTree::Group(group) => calls(group.stream()),
        _ => Vec::new(),
    });
    (0..tokens.len()).filter_map(|at| call_at(&tokens, at)).chain(in_groups).collect()
}

fn call_at(tokens: &[TokenTree], at: usize) -> Option<Call> {
    use TokenTree::{Group, Ident, Punct};
    let [Ident(name), Punct(bang), Group(arguments), rest @ ..] = &tokens[at..] else {
        return None;
    };
    let content = match &*format!("{name}{bang}") {
        "include!" => Content::Code,
        "include_str!" => Content::Text,
        "include_bytes!" => Content::Bytes,
        _ => return None,
    };
    let mut place = range(name).start..range(arguments).end;
    if let [.., Ident(root), Punct(a), Punct(b)] = &tokens[..at]
        && ["std::", "core::"].contains(&&*format!("{root}{a}{b}"))
    {
        place.start = range(root).start;
    }
    let semicolon = rest.first().filter(|next| matches!(next, Punct(one) if one.as_char() == ';'));
    let item_end = semicolon.map_or(place.end, |semicolon| range(semicolon).end);
    let file = syn::parse2::<syn::LitStr>(arguments.stream().into_iter().take(1).collect());
    Some(Call { content, place, item_end, file: file.ok().map(|name| name.value()) })
}

/// An included expression binds as one token does. Its last line may end in a comment.
fn as_operand(code: &str) -> String {
    match code.parse().map(TokenStream::into_iter).map(Itertools::exactly_one) {
        Ok(Ok(token)) => code[range(&token)].to_owned(),
        _ => format!("({}\n)", code.trim_end()),
    }
}
