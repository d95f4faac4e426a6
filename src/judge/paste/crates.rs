//! The crates that a solution may use, as modules of a bundle.

use super::edits::{Edits, range};
use super::modules::{self, has};
use super::paths;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;
use syn::visit::{self, Visit};

/// Each crate's name, and the source that takes its place.
pub const LIBRARY: (&str, &str) = ("classic_search", "src/lib.rs");
pub const PROCONIO: (&str, &str) = ("proconio", "src/judge/stand_ins/proconio/mod.rs");
pub const ITERTOOLS: (&str, &str) = ("itertools", "src/judge/stand_ins/itertools/mod.rs");
pub const ALL: [(&str, &str); 4] =
    [LIBRARY, PROCONIO, ITERTOOLS, ("rustc_hash", "src/judge/stand_ins/rustc_hash.rs")];

/// A crate on its way to becoming a module.
pub struct Crate {
    pub name: &'static str,
    /// Its source, without doc comments. Each exported macro is at the end, with the crate's name
    /// before its own.
    text: String,
    pub macros: Vec<String>,
}

/// Those of `crates` that `solution` or an earlier one of them names.
pub fn named(root: &Path, solution: &str, crates: &[(&'static str, &str)]) -> Result<Vec<Crate>> {
    let mut named: Vec<Crate> = Vec::new();
    for &(name, path) in crates {
        if solution.contains(name) || named.iter().any(|one| one.text.contains(name)) {
            named.push(Crate::read(root, name, path)?);
        }
    }
    Ok(named)
}

impl Crate {
    fn read(root: &Path, name: &'static str, path: &str) -> Result<Crate> {
        let text = modules::library(&root.join(path))?;
        let mut survey = Survey { edits: Edits::new(&text), exported: Vec::new() };
        let file = syn::parse_str(&text)?;
        survey.visit_file(&file);
        let (mut moved, mut macros) = (String::new(), Vec::new());
        for item in survey.exported {
            let own = item.ident.as_ref().context("`#[macro_export]` is for `macro_rules!`")?;
            let conditions = item.attrs.iter().filter(|one| one.path().is_ident("cfg"));
            let conditions = conditions.map(|one| format!("{}\n", &text[range(one)])).join("");
            let rules = &text[range(own).end..range(item).end];
            moved += &format!("\n{conditions}macro_rules! {name}_{own}{rules}\n");
            moved += &format!("{conditions}pub(crate) use {name}_{own} as {own};\n");
            macros.push(own.to_string());
        }
        Ok(Crate { name, text: survey.edits.apply() + &moved, macros })
    }

    pub fn as_module(&self, all: &[Crate]) -> Result<String> {
        let body = paths::in_module(&self.text, self, all)?;
        Ok(format!("mod {} {{\n{}\n}}\n", self.name, body.trim()))
    }

    /// The compiler lints only private macros, but edition 2015 can import only exported ones.
    /// Those land at the bundle's root, where their real names would clash with their imports.
    pub fn export_macros(&self, bundle: &str) -> String {
        let prefix = format!("{}_", self.name);
        let definition = format!("macro_rules! {prefix}");
        bundle
            .replace(&definition, &format!("#[macro_export]\n{definition}"))
            .replace(&format!("pub(crate) use {prefix}"), &format!("pub use crate::{prefix}"))
    }
}

struct Survey<'a> {
    edits: Edits<'a>,
    exported: Vec<&'a syn::ItemMacro>,
}

impl<'a> Visit<'a> for Survey<'a> {
    fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
        if has(&item.attrs, "macro_export") {
            self.edits.remove_with_comment(range(item));
            self.exported.push(item);
        }
        visit::visit_item_macro(self, item);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if ["doc", "forbid"].iter().any(|name| attribute.path().is_ident(name)) {
            self.edits.remove(range(attribute));
        }
    }
}
