//! Cuts the library and the stand-ins down to what a solution uses.
//!
//! It goes by names alone: an item stays if code that stays mentions its name. That may keep a
//! little too much, and needs no type checker.

use super::Crate;
use super::edits::{Edits, range};
use super::mentions::{Mention, mentions};
use super::paths::has;
use anyhow::Result;
use proc_macro2::TokenStream;
use quote::ToTokens;
use rustc_hash::FxHashSet;
use std::ops::Range;
use syn::visit::Visit;
use syn::{Ident, ImplItem, Item, TraitItem, UseTree, Visibility};

type Names = FxHashSet<String>;

/// When a part stays, given that the part round it does.
enum Need {
    All(Vec<String>),
    Any(Vec<String>),
    /// A public module, and the module round it. Its name alone could be any variable's.
    Module {
        name: String,
        parent: String,
        /// What it exports to the crate's root, where no path through it is needed.
        macros: Vec<String>,
    },
}

impl Need {
    fn name(name: Option<&Ident>) -> Need {
        Need::All(name.iter().map(ToString::to_string).collect())
    }

    fn is_met(&self, names: &Names) -> bool {
        match self {
            Need::All(needed) => needed.iter().all(|name| names.contains(name)),
            Need::Any(needed) => needed.iter().any(|name| names.contains(name)),
            Need::Module { name, parent, macros } => {
                [parent, "self", "super"]
                    .iter()
                    .any(|way| names.contains(&format!("{way}::{name}")))
                    || ["*", "self"].iter().any(|all| names.contains(&format!("{parent}::{all}")))
                        && names.contains(name)
                    || macros.iter().any(|one| names.contains(one))
            }
        }
    }
}

/// A crate, an item, or a member of a trait or an `impl`.
struct Part {
    range: Range<usize>,
    need: Need,
    inner: Vec<Part>,
    is_kept: bool,
}

impl Part {
    fn new(range: Range<usize>, need: Need, inner: Vec<Part>) -> Part {
        Part { range, need, inner, is_kept: false }
    }

    /// `types` are the crate's own types and traits.
    fn of(item: &Item, parent: &str, types: &Names) -> Part {
        let own_types = |syntax: TokenStream| {
            mentions(syntax).into_iter().map(|(_, name)| name).filter(|name| types.contains(name))
        };
        let method = |range, name| Part::new(range, Need::name(Some(name)), Vec::new());
        let mut inner = Vec::new();
        let need = match item {
            Item::Mod(module) => {
                let (name, items) = (module.ident.to_string(), module.content.iter());
                inner.extend(
                    items.flat_map(|body| &body.1).map(|item| Part::of(item, &name, types)),
                );
                match module.vis {
                    Visibility::Public(_) => {
                        let mut survey = Survey::default();
                        survey.visit_item(item);
                        Need::Module { name, parent: parent.into(), macros: survey.exported_macros }
                    }
                    _ => Need::name(None),
                }
            }
            Item::Trait(definition) => {
                // After a glob import, only its methods are named.
                let mut names = vec![definition.ident.to_string()];
                for member in &definition.items {
                    if let TraitItem::Fn(function) = member {
                        inner.push(method(range(member), &function.sig.ident));
                        names.push(function.sig.ident.to_string());
                    }
                }
                Need::Any(names)
            }
            Item::Impl(block) => {
                let of_trait = block.trait_.as_ref().map(|(path, _)| path);
                // Another crate's trait decides which methods there must be.
                let is_foreign = of_trait
                    .and_then(|path| path.segments.last())
                    .is_some_and(|last| !types.contains(&last.ident.to_string()));
                inner.extend(block.items.iter().filter_map(|member| match member {
                    ImplItem::Fn(function) if !is_foreign => {
                        Some(method(range(member), &function.sig.ident))
                    }
                    _ => None,
                }));
                let subjects = [block.self_ty.to_token_stream(), of_trait.to_token_stream()];
                Need::All(subjects.into_iter().flat_map(own_types).collect())
            }
            Item::Use(import) if matches!(import.vis, Visibility::Public(_)) => {
                Need::name(only_name(&import.tree))
            }
            Item::Fn(function) => Need::name(Some(&function.sig.ident)),
            Item::Const(constant) => Need::name(Some(&constant.ident).filter(|name| *name != "_")),
            Item::Static(variable) => Need::name(Some(&variable.ident)),
            Item::Struct(definition) => Need::name(Some(&definition.ident)),
            Item::Enum(definition) => Need::name(Some(&definition.ident)),
            Item::Type(alias) => Need::name(Some(&alias.ident)),
            Item::Macro(definition) => Need::name(definition.ident.as_ref()),
            _ => Need::name(None),
        };
        Part::new(range(item), need, inner)
    }

    /// Keeps what `names` call for, adds what that mentions, and returns whether anything changed.
    fn grow(&mut self, mentions: &[Mention], names: &mut Names) -> bool {
        let is_new = !self.is_kept && self.need.is_met(names);
        if is_new {
            self.is_kept = true;
            let is_own = |at| {
                self.range.contains(at) && !self.inner.iter().any(|part| part.range.contains(at))
            };
            names
                .extend(mentions.iter().filter(|(at, _)| is_own(at)).map(|(_, name)| name.clone()));
        }
        self.is_kept
            && self.inner.iter_mut().fold(is_new, |any, part| part.grow(mentions, names) | any)
    }

    fn cut(&self, edits: &mut Edits) {
        if !self.is_kept {
            edits.remove(self.range.clone());
        }
        self.inner.iter().for_each(|part| part.cut(edits));
    }
}

/// The name that an import brings in, if it is just one.
fn only_name(tree: &UseTree) -> Option<&Ident> {
    match tree {
        UseTree::Path(path) => only_name(&path.tree),
        UseTree::Name(name) => Some(&name.ident),
        UseTree::Rename(rename) => Some(&rename.rename),
        _ => None,
    }
}

/// What a walk over a crate collects.
#[derive(Default)]
struct Survey {
    types: Names,
    exported_macros: Vec<String>,
    docs: Vec<Range<usize>>,
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        self.types.extend(match item {
            Item::Struct(definition) => Some(definition.ident.to_string()),
            Item::Enum(definition) => Some(definition.ident.to_string()),
            Item::Trait(definition) => Some(definition.ident.to_string()),
            Item::Type(alias) => Some(alias.ident.to_string()),
            _ => None,
        });
        syn::visit::visit_item(self, item);
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let name = item.ident.as_ref().filter(|_| has(&item.attrs, "macro_export"));
        self.exported_macros.extend(name.map(Ident::to_string));
        syn::visit::visit_item_macro(self, item);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.docs.extend(attribute.path().is_ident("doc").then(|| range(attribute)));
    }
}

/// The name and the remaining text of each crate that is used, without doc comments.
pub fn used_parts(solution: &str, crates: &[Crate]) -> Result<Vec<(&'static str, String)>> {
    let used = mentions(syn::parse_str(solution)?).into_iter().map(|(_, name)| name);
    // `write!` calls `write_fmt` without naming it.
    let mut names: Names = used.chain(["write_fmt".into()]).collect();
    let mut wholes = Vec::new();
    for Crate { name, text, .. } in crates {
        let (file, mut survey) = (syn::parse_str(text)?, Survey::default());
        survey.visit_file(&file);
        let items = file.items.iter().map(|item| Part::of(item, name, &survey.types));
        let whole = Part::new(0..text.len(), Need::All(vec![name.to_string()]), items.collect());
        let mut mentions = mentions(file.to_token_stream());
        mentions.retain(|(at, _)| !survey.docs.iter().any(|doc| doc.contains(at)));
        wholes.push((whole, mentions, survey.docs));
    }
    while wholes.iter_mut().any(|(whole, mentions, _)| whole.grow(mentions, &mut names)) {}

    let used = crates.iter().zip(wholes).filter(|(_, (whole, ..))| whole.is_kept);
    let remains = used.map(|(one, (whole, _, docs))| {
        let mut edits = Edits::new(&one.text);
        whole.cut(&mut edits);
        docs.into_iter().for_each(|doc| edits.remove(doc));
        (one.name, edits.apply())
    });
    Ok(remains.collect())
}
