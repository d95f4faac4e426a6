//! Where the parts of a bundle stand that pruning may take out.

use super::edits::range;
use super::modules::has;
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Expr, ExprStruct, ImplItem, Item, ItemImpl, ItemStruct, Member, TraitItem, Type};

/// An item, a member of a trait or an `impl`, or a rule of a macro.
pub struct Part {
    pub whole: Range<usize>,
    /// What a lint points at if the part is unused.
    pub name: Option<Range<usize>>,
    /// An `allow` on a macro's call or on a rule has no effect.
    pub takes_attributes: bool,
}

/// A named field, with its comma, where it is declared or given its value.
struct Field {
    whole: Range<usize>,
    name: syn::Ident,
    /// Whether it is a value that does nothing when it is made or dropped.
    is_plain_value: bool,
}

#[derive(Default)]
pub struct Parts {
    pub all: Vec<Part>,
    pub imports: Vec<syn::ItemUse>,
    /// Modules and inherent `impl`s with nothing in them.
    pub empty: Vec<Range<usize>>,
    /// Where each `impl` of a trait is, the trait, and the type.
    impls: Vec<(Range<usize>, String, Type)>,
    fields: Vec<Field>,
}

impl Parts {
    pub fn of(text: &str) -> syn::Result<Parts> {
        let mut parts = Parts::default();
        parts.visit_file(&syn::parse_str(text)?);
        Ok(parts)
    }

    pub fn named(&self, place: &Range<usize>) -> Option<&Part> {
        self.all.iter().find(|part| part.name.as_ref() == Some(place))
    }

    /// The parts round `place`, from the inside out.
    pub fn round(&self, place: &Range<usize>) -> impl Iterator<Item = &Part> {
        self.all.iter().rev().filter(|part| part.whole.contains(&place.start))
    }

    /// The `impl`s that a program either needs in order to compile, or does not use. No lint
    /// tells which. A type is there for the sake of its first one. `Drop` acts unseen, and of two
    /// such as `From<u8>` and `From<i32>` each steers inference.
    pub fn optional_impls(&self) -> impl Iterator<Item = Range<usize>> {
        let text = |kind: &Type| match kind {
            Type::Path(kind) => kind.path.segments.last().map(|last| last.ident.to_string()),
            _ => None,
        };
        let keys = self.impls.iter().map(|(_, name, kind)| (name, text(kind))).collect_vec();
        self.impls.iter().enumerate().filter_map(move |(at, (whole, name, _))| {
            let kind = &keys[at].1;
            let is_later = kind.is_none() || keys[..at].iter().any(|key| key.1 == *kind);
            let is_alone = keys.iter().filter(|key| **key == keys[at]).count() == 1;
            (is_later && is_alone && name != "Drop").then(|| whole.clone())
        })
    }

    /// The field declared at `place`, and each value given to it, if all those are plain.
    pub fn plain_field(&self, place: &Range<usize>) -> Option<Vec<Range<usize>>> {
        let declared = self.fields.iter().find(|field| range(&field.name) == *place)?;
        let namesakes = self.fields.iter().filter(|field| field.name == declared.name);
        let is_plain = |field: &Field| field.whole == declared.whole || field.is_plain_value;
        namesakes.map(|field| is_plain(field).then(|| field.whole.clone())).collect()
    }

    fn add(&mut self, whole: Range<usize>, name: Option<&syn::Ident>) {
        self.all.push(Part { whole, name: name.map(range), takes_attributes: true });
    }

    fn add_macro(&mut self, item: &syn::ItemMacro) {
        let name = item.ident.as_ref().map(range);
        self.all.push(Part { whole: range(item), takes_attributes: name.is_some(), name });
        let tokens = item.mac.tokens.clone().into_iter().filter(|_| item.ident.is_some());
        // A rule is `(…) => {…};`, which is five tokens.
        for rule in tokens.collect_vec().chunks(5) {
            if let [TokenTree::Group(pattern), .., last] = rule {
                let (whole, name) = (range(pattern).start..range(last).end, Some(range(pattern)));
                self.all.push(Part { whole, name, takes_attributes: false });
            }
        }
    }
}

fn is_plain(value: &Expr) -> bool {
    let text = || value.to_token_stream().to_string();
    matches!(value, Expr::Lit(_))
        || ["None", "Vec :: new ()", "String :: new ()"].contains(&&*text())
}

impl Visit<'_> for Parts {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Macro(item) => return self.add_macro(item),
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        let whole = range(item);
        let is_empty = match item {
            Item::Mod(module) => module.content.as_ref().is_some_and(|body| body.1.is_empty()),
            Item::Impl(block) => block.trait_.is_none() && block.items.is_empty(),
            _ => false,
        };
        self.empty.extend(is_empty.then(|| whole.clone()));
        self.add(whole, name);
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.imports.push(import.clone());
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        if let Some(last) = block.trait_.as_ref().and_then(|(path, _)| path.segments.last()) {
            self.impls.push((range(block), last.ident.to_string(), (*block.self_ty).clone()));
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        match member {
            ImplItem::Fn(method) => self.add(range(member), Some(&method.sig.ident)),
            ImplItem::Const(constant) => self.add(range(member), Some(&constant.ident)),
            _ => {}
        }
        visit::visit_impl_item(self, member);
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        match member {
            TraitItem::Fn(method) => self.add(range(member), Some(&method.sig.ident)),
            TraitItem::Const(constant) => self.add(range(member), Some(&constant.ident)),
            _ => {}
        }
        visit::visit_trait_item(self, member);
    }

    fn visit_item_struct(&mut self, item: &ItemStruct) {
        // A derived `Debug` prints a field that the lint calls unread.
        if let syn::Fields::Named(fields) = &item.fields
            && !has(&item.attrs, "derive")
        {
            self.fields.extend(fields.named.pairs().filter_map(|pair| {
                let name = pair.value().ident.clone()?;
                Some(Field { whole: range(&pair), name, is_plain_value: false })
            }));
        }
    }

    fn visit_expr_struct(&mut self, literal: &ExprStruct) {
        for pair in literal.fields.pairs() {
            if let Member::Named(name) = &pair.value().member {
                let is_plain_value = is_plain(&pair.value().expr);
                self.fields.push(Field { whole: range(&pair), name: name.clone(), is_plain_value });
            }
        }
        visit::visit_expr_struct(self, literal);
    }
}
