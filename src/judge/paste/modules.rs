//! Turns a crate's files into one text, without its tests.

use super::edits::{Edits, range};
use super::includes;
use anyhow::{Result, anyhow, ensure};
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, Item, ItemMod, Lit, Meta, Token, UseTree};

/// `main.rs` comes first, and the files of its modules follow it.
pub fn solution(path: &Path) -> Result<String> {
    flatten(path, &folder_of(path), Place::Main, 0)
}

pub fn library(path: &Path) -> Result<String> {
    flatten(path, &folder_of(path), Place::Module, 0)
}

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

#[derive(PartialEq)]
enum Place {
    Main,
    Module,
}

fn folder_of(path: &Path) -> PathBuf {
    path.with_file_name("")
}

/// `folder` is where the files of this file's modules are.
fn flatten(path: &Path, folder: &Path, place: Place, depth: usize) -> Result<String> {
    ensure!(depth < 32, "{} is a module of itself", path.display());
    let text = includes::resolved(path, 0)?;
    let file: syn::File = syn::parse_str(&text).map_err(|error| {
        anyhow!("{}, line {}: {error}", path.display(), error.span().start().line)
    })?;
    let mut walk = Walk { edits: Edits::new(&text), inline: Vec::new(), declared: Vec::new() };
    if place == Place::Module {
        walk.anchor_imports(&file.items);
    }
    walk.visit_file(&file);

    let (mut edits, mut appended) = (walk.edits, String::new());
    for (inline, module) in walk.declared {
        let (path, folder) = file_of(module, path, folder, &inline);
        let body = flatten(&path, &folder, Place::Module, depth + 1)?;
        let head = text[range(module)].trim_end_matches(';');
        let whole = format!("{head} {{\n{}\n}}", body.trim_end());
        // Macros are visible only below their definition, so their module has to stay put.
        if place == Place::Main && inline.is_empty() && !has(&module.attrs, "macro_use") {
            edits.remove(range(module));
            appended += &format!("\n{whole}\n");
        } else {
            edits.replace(range(module), whole);
        }
    }
    let whole = edits.apply() + &appended;
    includes::refuse_computed_paths(&whole)?;
    Ok(whole)
}

/// The file of a module that `parent` declares inside its `inline` modules, and its own folder.
fn file_of(
    module: &ItemMod,
    parent: &Path,
    folder: &Path,
    inline: &[String],
) -> (PathBuf, PathBuf) {
    let folder = folder.join(PathBuf::from_iter(inline));
    let given = module.attrs.iter().find_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("path") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
            _ => None,
        },
        _ => None,
    });
    if let Some(given) = given {
        let path = if inline.is_empty() { folder_of(parent) } else { folder }.join(given);
        return (path.clone(), folder_of(&path));
    }
    let own = folder.join(syn::ext::IdentExt::unraw(&module.ident).to_string());
    let nested = Some(own.join("mod.rs")).filter(|path| path.exists());
    (nested.unwrap_or(own.with_extension("rs")), own)
}

/// Whether a `cfg` condition can hold only in tests, in the player, or in what is not pasted.
fn is_never_pasted(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|parts| parts.iter().any(is_never_pasted)),
        Meta::List(list) => list.path.is_ident("not") && list.tokens.to_string() == "pasted",
        _ => ["test", "player"].iter().any(|name| condition.path().is_ident(name)),
    }
}

struct Walk<'a> {
    edits: Edits<'a>,
    /// The inline modules round the current item.
    inline: Vec<String>,
    /// Each `mod name;`.
    declared: Vec<(Vec<String>, &'a ItemMod)>,
}

impl Walk<'_> {
    /// Removes `item` if it is not for a paste, and returns whether it stays.
    fn keeps(&mut self, item: &(impl Spanned + quote::ToTokens)) -> bool {
        let attributes = |input: syn::parse::ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
        };
        let attributes = syn::parse::Parser::parse2(attributes, item.to_token_stream());
        let goes = attributes.unwrap_or_default().iter().any(|one| is_never_pasted(&one.meta));
        if goes {
            self.edits.remove(range(item));
        }
        !goes
    }

    /// Edition 2015 looks for an import at the root, unless it starts with `self`.
    fn anchor_imports(&mut self, items: &[Item]) {
        let is_local = |name: &syn::Ident| {
            items.iter().any(|item| match item {
                Item::Mod(module) => module.ident == *name,
                Item::Enum(choices) => choices.ident == *name,
                _ => false,
            })
        };
        for item in items {
            if let Item::Use(import) = item
                && let UseTree::Path(path) = &import.tree
                && import.leading_colon.is_none()
                && is_local(&path.ident)
            {
                self.edits.insert(range(path).start, "self::");
            }
        }
    }
}

impl<'a> Visit<'a> for Walk<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        if self.keeps(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &'a syn::Stmt) {
        if self.keeps(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_impl_item(&mut self, item: &'a syn::ImplItem) {
        if self.keeps(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_trait_item(&mut self, item: &'a syn::TraitItem) {
        if self.keeps(item) {
            visit::visit_trait_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &'a ItemMod) {
        let Some((_, items)) = &module.content else {
            return self.declared.push((self.inline.clone(), module));
        };
        self.anchor_imports(items);
        self.inline.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.inline.pop();
    }
}
