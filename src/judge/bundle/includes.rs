//! Reads a source file, with the files that it names in `include!` and its kin written out.

use super::edits::{Edits, range};
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::fs;
use std::path::Path;

pub fn resolved(path: &Path, depth: usize) -> Result<String> {
    ensure!(depth < 32, "{} includes itself", path.display());
    let text = fs::read_to_string(path).with_context(|| unreadable(path))?;
    // The compiler does both before it reads anything, string literals included.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut edits = Edits::new(&text);
    // Text that has no tokens is for the parser to report.
    resolve(text.parse().unwrap_or_default(), path, depth, &mut edits)?;
    Ok(edits.apply())
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn resolve(stream: TokenStream, path: &Path, depth: usize, edits: &mut Edits) -> Result<()> {
    let tokens = stream.into_iter().collect_vec();
    for (at, token) in tokens.iter().enumerate() {
        match &tokens[at..] {
            [TokenTree::Group(group), ..] => resolve(group.stream(), path, depth, edits)?,
            [
                TokenTree::Ident(name),
                TokenTree::Punct(bang),
                TokenTree::Group(group),
                rest @ ..,
            ] if bang.as_char() == '!'
                && ["include", "include_str", "include_bytes"].iter().any(|one| name == one) =>
            {
                let file = path.with_file_name(file_name(group.stream()).ok_or_else(|| {
                    anyhow!(
                        "{}, line {}: to be bundled, `{name}!` needs its path as one plain \
                         string, relative to this file",
                        path.display(),
                        name.span().start().line
                    )
                })?);
                // It may be under a `cfg` that is off. If not, the compiler reports it.
                if !file.exists() {
                    continue;
                }
                let mut call = range(token).start..range(group).end;
                if let [.., root, a, b] = &tokens[..at]
                    && ["std::", "core::"].contains(&&*format!("{root}{a}{b}"))
                {
                    call.start = range(root).start;
                }
                let text = if name == "include" {
                    let code = resolved(&file, depth + 1)?;
                    if syn::parse_str::<syn::Expr>(&code).is_ok() {
                        as_operand(&code)
                    } else {
                        let semicolon = rest.first().filter(|next| next.to_string() == ";");
                        call.end = semicolon.map_or(call.end, |next| range(next).end);
                        code
                    }
                } else if name == "include_str" {
                    let text = fs::read_to_string(&file).with_context(|| unreadable(&file))?;
                    Literal::string(&text).to_string()
                } else {
                    let bytes = fs::read(&file).with_context(|| unreadable(&file))?;
                    Literal::byte_string(&bytes).to_string()
                };
                edits.replace(call, text);
            }
            _ => {}
        }
    }
    Ok(())
}

fn file_name(arguments: TokenStream) -> Option<String> {
    let first = arguments.into_iter().next()?;
    Some(syn::parse2::<syn::LitStr>(first.into()).ok()?.value())
}

/// An included expression binds as one token does. Its last line may end in a comment.
fn as_operand(code: &str) -> String {
    match code.parse().map(TokenStream::into_iter).map(Itertools::exactly_one) {
        Ok(Ok(token)) => code[range(&token)].to_owned(),
        _ => format!("({}\n)", code.trim_end()),
    }
}
