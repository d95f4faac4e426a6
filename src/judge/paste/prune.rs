//! Cuts a bundle down to what it uses, by asking the compiler.
//!
//! What the lints call unused goes. What then fails to compile was there only for its sake, and
//! goes too. That repeats until the compiler has nothing more to say.

use super::draft::Draft;
use super::edits::Edits;
use super::parts::Parts;
use crate::toolchain::rustc::{Remark, Rustc};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// This line stands before each module that was a crate, and turns the lints on there.
pub const CRATE_START: &str = "#[deny(unused)] // Was a crate.\n";

#[derive(Clone, Copy)]
pub enum Scope {
    /// The solution keeps all but its imports of what is gone.
    Crates,
    Everything,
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
            Scope::Crates => (text.find(CRATE_START).unwrap_or(text.len()), "-Aunused"),
            Scope::Everything => (0, "-Dunused"),
        };
        let parts = Parts::of(&text)?;
        let empty = parts.empty.iter().filter(|one| one.start >= start).collect_vec();
        if !empty.is_empty() {
            return self.draft(without(&text, empty));
        }
        let remarks = super::check(self.rustc, &text, "2024", &[level, "--cap-lints=warn"])?;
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
                let fixed = next.errors.iter().filter(|error| next.is_in_fixed_code(error));
                let said = fixed.map(|error| &error.message).join(" ");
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
