//! Mends the paths that break when crates become modules. It works on tokens, to reach into macros.

use super::crates::Crate;
use super::edits::{Edits, range};
use super::modules::has;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::Visit;
use syn::{ItemExternCrate, ItemMacro, UseRename};

/// The solution stays at the root, so only its modules and macros need longer paths.
pub fn at_root(text: &str, crates: &[Crate]) -> Result<String> {
    let mut mender = Mender::new(text, crates, None);
    mender.visit_file(&syn::parse_str(text)?);
    mender.mend(syn::parse_str(text)?, false);
    Ok(mender.edits.apply())
}

pub fn in_module(text: &str, own: &Crate, crates: &[Crate]) -> Result<String> {
    let mut mender = Mender::new(text, crates, Some(own.name));
    mender.bring_macros(own);
    mender.mend(syn::parse_str(text)?, true);
    Ok(mender.edits.apply())
}

struct Mender<'a> {
    edits: Edits<'a>,
    crates: &'a [Crate],
    /// The module that `crate` now means.
    own: Option<&'a str>,
    /// What the crates are called, aliases included.
    names: Vec<String>,
    /// The macros that were in scope everywhere, each with its crate.
    macros: Vec<(&'a str, &'a str)>,
    /// The names that the code itself gives to macros, or may.
    shadowed: Vec<String>,
}

impl Visit<'_> for Mender<'_> {
    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let Some(one) = self.crates.iter().find(|one| item.ident == one.name) else { return };
        if has(&item.attrs, "macro_use") {
            self.bring_macros(one);
        }
        match &item.rename {
            Some((_, alias)) => {
                self.names.push(alias.to_string());
                self.edits.replace(range(item), format!("use crate::{} as {alias};", one.name));
            }
            None => self.edits.remove(range(item)),
        }
    }

    fn visit_item_macro(&mut self, item: &ItemMacro) {
        self.shadowed.extend(item.ident.as_ref().map(ToString::to_string));
    }

    fn visit_use_rename(&mut self, rename: &UseRename) {
        self.shadowed.push(rename.rename.to_string());
    }
}

fn is_separator(tokens: &[TokenTree], at: usize) -> bool {
    matches!(tokens.get(at..), Some([TokenTree::Punct(a), TokenTree::Punct(b), ..])
        if (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':'))
}

/// Whether `::` after `token` continues a path, rather than starting one.
fn ends_segment(token: &TokenTree) -> bool {
    let is_name = syn::parse2::<syn::Ident>(token.clone().into()).is_ok();
    is_name || ["crate", "self", "super"].contains(&&*token.to_string())
}

impl<'a> Mender<'a> {
    fn new(text: &'a str, crates: &'a [Crate], own: Option<&'a str>) -> Mender<'a> {
        let (edits, names) = (Edits::new(text), crates.iter().map(|one| one.name.into()).collect());
        Mender { edits, crates, own, names, macros: Vec::new(), shadowed: Vec::new() }
    }

    fn bring_macros(&mut self, from: &'a Crate) {
        self.macros.extend(from.macros.iter().map(|name| (&**name, from.name)));
    }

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
            let is_call =
                is(at + 1, "!") && matches!(tokens.get(at + 2), Some(TokenTree::Group(_)));
            if let TokenTree::Group(group) = token {
                let opens = is(before(2), "mod") || is(before(3), "macro_rules");
                self.mend(group.stream(), is_nested || opens);
            } else if self.names.iter().any(|name| is(at, name)) {
                if follows_path && !tokens.get(before(3)).is_some_and(ends_segment) {
                    self.edits.insert(range(&tokens[at - 2]).start, "crate");
                } else if !follows_path && is_nested && (starts_path || is(before(1), "use")) {
                    self.edits.insert(range(token).start, "crate::");
                }
            } else if let Some(own) = self.own.filter(|_| is(at, "crate") && starts_path) {
                self.edits.insert(range(token).end, format!("::{own}"));
            } else if is_call
                && !follows_path
                && !self.shadowed.iter().any(|name| is(at, name))
                && let Some((_, owner)) = self.macros.iter().find(|(name, _)| is(at, name))
            {
                self.edits.insert(range(token).start, format!("crate::{owner}::"));
            }
        }
    }
}
