//! Expands proconio's `#[fastout]` and `#[derive_readable]`, since one file can hold no
//! procedural macro.

use super::edits::{Edits, range};
use super::imports;
use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Block, ItemStruct, ItemUse, Meta, Token};

const FASTOUT: &str = "fastout";
const DERIVE_READABLE: &str = "derive_readable";

pub fn expand(text: &str) -> Result<String> {
    let file = syn::parse_str(text)?;
    let names = [FASTOUT, DERIVE_READABLE].map(|name| (name.to_owned(), name));
    let mut names = Names { known: names.into_iter().collect(), edits: Edits::new(text) };
    // An import can rename what a later one brings in, so the first pass only learns the names.
    names.visit_file(&file);
    names.edits = Edits::new(text);
    names.visit_file(&file);
    let mut expander = Expander { text, edits: names.edits, names: names.known };
    expander.visit_file(&file);
    Ok(expander.edits.apply())
}

/// Finds what the solution calls the two attributes, and removes their imports.
struct Names<'a> {
    known: FxHashMap<String, &'static str>,
    edits: Edits<'a>,
}

impl Visit<'_> for Names<'_> {
    fn visit_item_use(&mut self, import: &ItemUse) {
        imports::remove(import, &mut self.edits, |leaf| {
            let Some((name, alias)) = leaf.names else { return false };
            let Some(&attribute) = self.known.get(&name.to_string()) else { return false };
            self.known.insert(alias.to_string(), attribute);
            true
        });
    }
}

struct Expander<'a> {
    text: &'a str,
    edits: Edits<'a>,
    names: FxHashMap<String, &'static str>,
}

impl Expander<'_> {
    fn is(&self, meta: &Meta, wanted: &str) -> bool {
        let last = meta.path().segments.last();
        last.and_then(|last| self.names.get(&last.ident.to_string())) == Some(&wanted)
    }

    /// The attribute `wanted`, and its condition if it stands in a `cfg_attr`.
    fn find(&self, attributes: &[Attribute], wanted: &str) -> Option<(Range<usize>, Option<Meta>)> {
        attributes.iter().find_map(|attribute| {
            if !attribute.path().is_ident("cfg_attr") {
                return self.is(&attribute.meta, wanted).then(|| (range(attribute), None));
            }
            let parts = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            let (condition, meta) = parts.ok()?.into_iter().collect_tuple()?;
            self.is(&meta, wanted).then(|| (range(attribute), Some(condition)))
        })
    }

    /// As in the crate, the buffer is a local of the function: it is written out when the
    /// function returns, and what other functions print does not go through it.
    fn buffer(&mut self, attributes: &[Attribute], body: &Block) {
        let Some((attribute, condition)) = self.find(attributes, FASTOUT) else { return };
        let line = self.edits.line_break(attribute.start) + "    ";
        let cfg = condition.map(|condition| format!("#[cfg({})] ", &self.text[range(&condition)]));
        let start = line.clone() + &cfg.unwrap_or_default();
        let mut text = format!(
            "{line}// In place of #[fastout].\
             {start}let _fastout = &mut ::std::io::BufWriter::new(::std::io::stdout().lock());"
        );
        for (name, write) in [("print", "write"), ("println", "writeln")] {
            text += &format!(
                "{start}#[allow(unused_macros)]{line}macro_rules! {name} {{ ($($t:tt)*) => \
                 {{{{ use ::std::io::Write as _; ::std::{write}!(_fastout, $($t)*).unwrap(); }}}} }}"
            );
        }
        let inner = attributes.iter().rfind(|one| matches!(one.style, AttrStyle::Inner(_)));
        let at = inner.map_or(range(body).start + 1, |inner| range(inner).end);
        self.edits.remove(attribute);
        self.edits.insert(at, text + "\n");
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.buffer(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.buffer(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        method.default.iter().for_each(|body| self.buffer(&method.attrs, body));
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_item_struct(&mut self, item: &ItemStruct) {
        let Some((attribute, None)) = self.find(&item.attrs, DERIVE_READABLE) else { return };
        let (name, source) = (&item.ident, "crate::proconio::source");
        let mut lines = vec![
            String::new(),
            "// In place of #[derive_readable].".to_owned(),
            format!("impl {source}::Readable for {name} {{"),
            "    type Output = Self;".to_owned(),
            format!(
                "    fn read<R: ::std::io::BufRead, S: {source}::Source<R>>(_s: &mut S) -> Self {{"
            ),
            "        Self {".to_owned(),
        ];
        for (index, field) in item.fields.iter().enumerate() {
            let kind = format!("<{} as {source}::Readable>", &self.text[range(&field.ty)]);
            let member = field.ident.as_ref().map_or(index.to_string(), ToString::to_string);
            lines.push(format!("            {member}: {kind}::read(_s),"));
            self.edits.replace(range(&field.ty), kind + "::Output");
        }
        lines.extend(["        }", "    }", "}"].map(String::from));
        let line = self.edits.line_break(attribute.start);
        self.edits.remove(attribute);
        self.edits.insert(range(item).end, format!("\n{}", lines.join(&line)));
    }
}
