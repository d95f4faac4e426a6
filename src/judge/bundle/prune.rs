//! Cuts a bundle down to what it uses, by asking the compiler.
//!
//! What the lints call unused goes. What then fails to compile was there only for its sake, and
//! goes too. That repeats until the compiler has nothing more to say.

use super::edits::{Edits, range};
use super::imports;
use super::parts::Parts;
use super::rustc::{Remark, Rustc};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// Stands before each module that was a crate, and turns the lints on there.
pub const MARK: &str = "#[deny(unused)] // Was a crate.\n";

#[derive(Clone, Copy)]
pub enum Scope {
    /// The solution keeps all but its imports of what is gone.
    Crates,
    Everything,
}

/// A text, and what the compiler says of it.
struct Draft {
    text: String,
    parts: Parts,
    /// Where the text that may be cut starts.
    start: usize,
    errors: Vec<Remark>,
    lints: Vec<Remark>,
}

/// Returns the compiler's errors if `bundle` has any.
pub fn prune(bundle: String, scope: Scope, rustc: &Rustc) -> Result<Result<String, Vec<Remark>>> {
    let pruner = Pruner { scope, rustc };
    let draft = pruner.draft(bundle)?;
    if !draft.errors.is_empty() {
        return Ok(Err(draft.errors));
    }
    let draft = pruner.follow_lints(draft)?;
    let impls = draft.parts.optional_impls().filter(|one| one.start >= draft.start);
    let fields = draft.lint_places().filter_map(|(_, place)| draft.parts.plain_field(place));
    let guesses = impls.map(|one| vec![one]).chain(fields).collect_vec();
    let mut best = None;
    pruner.try_without(&draft.text, &guesses, &mut Vec::new(), &mut best)?;
    let draft = pruner.follow_lints(best.unwrap_or(draft))?;
    Ok(Ok(draft.allowing(|_| true)))
}

struct Pruner<'a> {
    scope: Scope,
    rustc: &'a Rustc,
}

impl Pruner<'_> {
    fn draft(&self, text: String) -> Result<Draft> {
        // Code in which `dead_code` is allowed counts as used, with all that it calls.
        let (start, level) = match self.scope {
            Scope::Crates => (text.find(MARK).unwrap_or(text.len()), "-Aunused"),
            Scope::Everything => (0, "-Dunused"),
        };
        let parts = Parts::of(&text)?;
        let empty = parts.empty.iter().filter(|one| one.start >= start).collect_vec();
        if !empty.is_empty() {
            return self.draft(without(&text, empty));
        }
        let remarks = self.rustc.check(&text, "2024", &[level, "--cap-lints=warn"])?;
        let (errors, mut lints): (Vec<_>, _) = remarks.into_iter().partition(|one| one.is_error);
        lints.retain(|lint| lint.code == "dead_code" || lint.code.starts_with("unused_"));
        Ok(Draft { text, parts, start, errors, lints })
    }

    fn follow_lints(&self, mut draft: Draft) -> Result<Draft> {
        loop {
            let text = draft.without_unused();
            if text == draft.text {
                return Ok(draft);
            }
            let mut next = self.draft(text)?;
            while let Some(text) = next.without_broken() {
                next = self.draft(text)?;
            }
            if !next.errors.is_empty() {
                // Something that has to stay names an unused part, so that stays too.
                let said = next.errors.iter().map(|error| &error.message).join(" ");
                let words = said.split(|c: char| !c.is_alphanumeric() && c != '_').collect_vec();
                let text = draft.allowing(|place| {
                    draft.parts.named(place).is_some()
                        && words.contains(&&draft.text[place.clone()])
                });
                if text == draft.text {
                    return Ok(draft);
                }
                next = self.draft(text)?;
            }
            draft = next;
        }
    }

    /// Adds to `gone` the `guesses` that `text` compiles without. `best` is what then remains.
    fn try_without(
        &self,
        text: &str,
        guesses: &[Vec<Range<usize>>],
        gone: &mut Vec<Range<usize>>,
        best: &mut Option<Draft>,
    ) -> Result<()> {
        if guesses.is_empty() {
            return Ok(());
        }
        let draft = self.draft(without(text, guesses.iter().flatten().chain(&*gone)))?;
        if draft.errors.is_empty() {
            gone.extend(guesses.concat());
            *best = Some(draft);
        } else if guesses.len() > 1 {
            // A later `impl` may need an earlier one, so it is tried first.
            let (earlier, later) = guesses.split_at(guesses.len() / 2);
            self.try_without(text, later, gone, best)?;
            self.try_without(text, earlier, gone, best)?;
        }
        Ok(())
    }
}

fn without<'a>(text: &str, parts: impl IntoIterator<Item = &'a Range<usize>>) -> String {
    let mut edits = Edits::new(text);
    parts.into_iter().for_each(|part| edits.remove_with_comment(part.clone()));
    edits.apply()
}

impl Draft {
    fn lint_places(&self) -> impl Iterator<Item = (&str, &Range<usize>)> {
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

    fn without_unused(&self) -> String {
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

    /// The text without what has errors, if there are any and all of that may go.
    fn without_broken(&self) -> Option<String> {
        let (mut edits, mut imports) = (Edits::new(&self.text), Vec::new());
        for error in &self.errors {
            for place in &error.places {
                let part = self.parts.round(place).next()?;
                // A macro that implements a method which is gone may implement others too.
                let is_shared = error.code == "E0407" && !part.takes_attributes;
                if self.parts.imports.iter().any(|one| range(one) == part.whole) {
                    imports.push(place);
                } else if place.start < self.start || is_shared {
                    return None;
                } else {
                    edits.remove_with_comment(part.whole.clone());
                }
            }
        }
        self.remove_imports(&imports, &mut edits);
        Some(edits.apply()).filter(|text| *text != self.text)
    }

    /// The text with an `allow` for each lint whose place `is_wanted`, so that `-Dwarnings` passes.
    fn allowing(&self, is_wanted: impl Fn(&Range<usize>) -> bool) -> String {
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
