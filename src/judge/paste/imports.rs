//! The names that a `use` brings in, and the same `use` with fewer.

use super::edits::{Edits, range};
use itertools::Itertools;
use std::ops::Range;
use syn::{Ident, ItemUse, UseTree};

/// The end of one path in a `use`.
pub struct Leaf<'a> {
    /// What is imported, and what it is then called. A glob has neither.
    pub names: Option<(&'a Ident, &'a Ident)>,
    /// Where each segment of the path stands.
    pub segments: Vec<Range<usize>>,
}

/// Takes out the leaves that `is_unwanted` picks, and the whole `use` if none is left.
pub fn remove(import: &ItemUse, edits: &mut Edits, mut is_unwanted: impl FnMut(&Leaf) -> bool) {
    let mut is_changed = false;
    let rest = remainder(&import.tree, &[], &mut |leaf| {
        let goes = is_unwanted(leaf);
        is_changed |= goes;
        goes
    });
    match rest {
        _ if !is_changed => {}
        Some(rest) => edits.replace(range(&import.tree), rest),
        None => edits.remove(range(import)),
    }
}

fn remainder(
    tree: &UseTree,
    above: &[Range<usize>],
    is_unwanted: &mut impl FnMut(&Leaf) -> bool,
) -> Option<String> {
    let (names, text) = match tree {
        UseTree::Path(path) => {
            let above = [above, &[range(&path.ident)]].concat();
            let rest = remainder(&path.tree, &above, is_unwanted)?;
            return Some(match rest.strip_prefix("self") {
                Some(alias) if alias.is_empty() || alias.starts_with(' ') => {
                    format!("{}{alias}", path.ident)
                }
                _ => format!("{}::{rest}", path.ident),
            });
        }
        UseTree::Group(group) => {
            let rest = group.items.iter().filter_map(|tree| remainder(tree, above, is_unwanted));
            let mut rest = rest.collect_vec();
            return if rest.len() < 2 {
                rest.pop()
            } else {
                Some(format!("{{{}}}", rest.join(", ")))
            };
        }
        UseTree::Name(one) => (Some((&one.ident, &one.ident)), one.ident.to_string()),
        UseTree::Rename(one) => {
            (Some((&one.ident, &one.rename)), format!("{} as {}", one.ident, one.rename))
        }
        UseTree::Glob(_) => (None, "*".to_owned()),
    };
    let leaf = Leaf { names, segments: [above, &[range(tree)]].concat() };
    (!is_unwanted(&leaf)).then_some(text)
}
