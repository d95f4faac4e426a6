//! A bundle in the middle of pruning, and the edits that the compiler's remarks call for.

use super::edits::{Edits, range};
use super::imports;
use super::parts::Parts;
use crate::toolchain::rustc::Remark;
use itertools::Itertools;
use std::ops::Range;

/// A text, and what the compiler says of it.
pub struct Draft {
    pub text: String,
    pub parts: Parts,
    /// Where the text that may be cut starts.
    pub start: usize,
    pub errors: Vec<Remark>,
    pub lints: Vec<Remark>,
}

impl Draft {
    pub fn lint_places(&self) -> impl Iterator<Item = (&str, &Range<usize>)> {
        let places =
            self.lints.iter().flat_map(|lint| lint.places.iter().map(|at| (&*lint.code, at)));
        places.filter(|(_, place)| place.start >= self.start)
    }

    fn remove_imports(&self, places: &[&Range<usize>], edits: &mut Edits) {
        let is_hit =
            |segment: &Range<usize>| places.iter().any(|at| segment.contains(&(at.end - 1)));
        for import in &self.parts.imports {
            imports::remove(import, edits, |leaf| leaf.segments.iter().any(is_hit));
        }
    }

    pub fn without_unused(&self) -> String {
        let (mut edits, mut imports) = (Edits::new(&self.text), Vec::new());
        for (lint, place) in self.lint_places() {
            if lint == "unused_imports" {
                imports.push(place);
            } else if let Some(part) = self.parts.named(place) {
                edits.remove_with_comment(part.whole.clone());
            }
        }
        self.remove_imports(&imports, &mut edits);
        edits.apply()
    }

    fn is_in_import(&self, place: &Range<usize>) -> bool {
        self.parts.imports.iter().any(|import| range(import).contains(&place.start))
    }

    /// Whether `error` is in code that may not go.
    pub fn is_in_fixed_code(&self, error: &Remark) -> bool {
        // A macro that implements a member which is gone implements others too.
        let is_stray_member = ["E0407", "E0438"].contains(&&*error.code);
        error.places.iter().filter(|place| !self.is_in_import(place)).any(|place| {
            let is_macro = self.parts.round(place).next().is_some_and(|one| !one.takes_attributes);
            place.start < self.start || is_stray_member && is_macro
        })
    }

    /// The text without what has errors, if there are any and all of that may go.
    pub fn without_broken(&self) -> Option<String> {
        if self.errors.iter().any(|error| self.is_in_fixed_code(error)) {
            return None;
        }
        let places = self.errors.iter().flat_map(|error| &error.places);
        let (imports, others): (Vec<_>, _) = places.partition(|place| self.is_in_import(place));
        let mut edits = Edits::new(&self.text);
        self.remove_imports(&imports, &mut edits);
        for place in others {
            edits.remove_with_comment(self.parts.round(place).next()?.whole.clone());
        }
        Some(edits.apply()).filter(|text| *text != self.text)
    }

    /// The text with an `allow` for each lint whose place `is_wanted`, so that `-Dwarnings` passes.
    pub fn allowing(&self, is_wanted: impl Fn(&Range<usize>) -> bool) -> String {
        let mut edits = Edits::new(&self.text);
        let item = |place| self.parts.round(place).find(|part| part.takes_attributes);
        let wanted = self.lint_places().filter(|(_, place)| is_wanted(place));
        let allows = wanted.filter_map(|(lint, place)| Some((lint, item(place)?.whole.start)));
        for (lint, at) in allows.unique() {
            edits.insert(at, format!("#[allow({lint})]{}", edits.line_break(at)));
        }
        edits.apply()
    }
}
