//! Mends the paths that break when crates become modules. It works on tokens, to reach into macros.

use super::edits::{Edits, range};
use super::{CRATES, Crate};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{Attribute, Item, ItemMacro};

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// The solution stays at the root, so only its modules and macros need longer paths.
pub fn as_root(text: &str, crates: &[Crate]) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let mut mender = Mender { edits: Edits::new(text), own: None, macros: Vec::new() };
    for item in &file.items {
        if let Item::ExternCrate(item) = item
            && let Some(Crate { name, macros, .. }) =
                crates.iter().find(|one| item.ident == one.name)
        {
            let alias = item.rename.iter().map(|(_, alias)| format!("{name} as {alias}"));
            let macros = macros.iter().filter(|_| has(&item.attrs, "macro_use"));
            match alias.chain(macros.map(|one| format!("{name}::{one}"))).join(", ") {
                names if names.is_empty() => mender.edits.remove(range(item)),
                names => {
                    mender.edits.replace(range(item), format!("#[allow(unused)]\nuse {{{names}}};"))
                }
            }
        }
    }
    mender.mend(file.to_token_stream(), false);
    Ok(mender.edits.apply())
}

/// An exported macro lands at the bundle's root, where it would clash with its own import. So it
/// gets another name there, and its real one inside the module.
pub fn as_module(name: &'static str, text: &str) -> Result<Crate> {
    let file: syn::File = syn::parse_str(text)?;
    let mut mender = Mender { edits: Edits::new(text), own: Some(name), macros: Vec::new() };
    mender.visit_file(&file);
    mender.mend(file.to_token_stream(), true);
    let Mender { edits, macros, .. } = mender;
    let exports = macros.iter().map(|one| format!("\npub use crate::__{name}_{one} as {one};"));
    Ok(Crate { name, text: edits.apply() + &exports.collect::<String>(), macros })
}

struct Mender<'a> {
    edits: Edits<'a>,
    /// The module that `crate` now means.
    own: Option<&'a str>,
    macros: Vec<String>,
}

impl Visit<'_> for Mender<'_> {
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        if let Some((own, name)) = self.own.zip(item.ident.as_ref())
            && has(&item.attrs, "macro_export")
        {
            self.edits.insert(range(name).start, format!("__{own}_"));
            self.macros.push(name.to_string());
        }
    }
}

pub fn is_separator(tokens: &[TokenTree], at: usize) -> bool {
    matches!(tokens.get(at..), Some([TokenTree::Punct(a), TokenTree::Punct(b), ..])
        if (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':'))
}

/// Whether `::` after `token` continues a path, rather than starting one.
fn ends_segment(token: &TokenTree) -> bool {
    let is_name = syn::parse2::<syn::Ident>(token.clone().into()).is_ok();
    is_name || ["crate", "self", "super"].contains(&&*token.to_string())
}

impl Mender<'_> {
    /// `is_nested` says that the root's modules are not in scope.
    fn mend(&mut self, stream: TokenStream, is_nested: bool) {
        let tokens = stream.into_iter().collect_vec();
        let is = |at: usize, word: &str| match tokens.get(at) {
            Some(TokenTree::Ident(ident)) => ident == word,
            Some(TokenTree::Punct(punct)) => word.starts_with(punct.as_char()),
            _ => false,
        };
        for (at, token) in tokens.iter().enumerate() {
            let before = |count: usize| at.wrapping_sub(count);
            let (starts_path, follows_path) =
                (is_separator(&tokens, at + 1), is_separator(&tokens, before(2)));
            if let TokenTree::Group(group) = token {
                let opens = is(before(2), "mod") || is(before(3), "macro_rules");
                self.mend(group.stream(), is_nested || opens);
            } else if CRATES.iter().any(|(name, _)| is(at, name)) {
                if follows_path && !tokens.get(before(3)).is_some_and(ends_segment) {
                    self.edits.insert(range(&tokens[at - 2]).start, "crate");
                } else if !follows_path && is_nested && (starts_path || is(before(1), "use")) {
                    self.edits.insert(range(token).start, "crate::");
                }
            } else if let Some(own) = self.own {
                if is(at, "crate") && starts_path {
                    self.edits.insert(range(token).end, format!("::{own}"));
                } else if !follows_path
                    && is(at + 1, "!")
                    && self.macros.iter().any(|one| is(at, one))
                {
                    self.edits.insert(range(token).start, format!("crate::{own}::"));
                }
            }
        }
    }
}
