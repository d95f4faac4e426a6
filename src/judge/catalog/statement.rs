//! A problem as one judge states it.

use super::names::folded;
use super::{Case, Listing, Problem, Stored};
use crate::problems::Kit;
use crate::text::{self, Locale, Usage, escaped, quoted, tr};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

type Cases = Vec<Arc<Case>>;

/// The limits of a problem that states none.
const USUAL_SECONDS: f64 = 1.0;
const USUAL_MEGABYTES: u64 = 256;

#[derive(Clone)]
pub struct Statement<'a> {
    pub problem: &'a Problem,
    /// The online judge, if the problem was named by its id there.
    pub listing: Option<&'a Listing>,
    format: &'a str,
}

impl<'a> Statement<'a> {
    /// The problem as our own task states it.
    pub fn of(problem: &'a Problem) -> Statement<'a> {
        Statement { problem, listing: None, format: "" }
    }

    /// A statement for each of the problem's ids.
    pub fn by_id(problem: &'a Problem) -> Vec<Statement<'a>> {
        let statement =
            |it: &'a Listing| Statement { problem, listing: Some(it), format: &it.format };
        problem.facts.judges.iter().map(statement).collect()
    }

    /// The problem as the judges state it whose format or bounds are not these, once for each.
    pub fn others(&self) -> Vec<Statement<'a>> {
        let all = Statement::by_id(self.problem).into_iter();
        let known = all.filter(|other| other.refusal().is_none() && !other.is_format_unknown());
        known.unique_by(Statement::format).filter(|other| other.format != self.format).collect()
    }

    /// This statement, and then [`Statement::others`].
    pub fn formats(&self) -> Vec<Statement<'a>> {
        [vec![self.clone()], self.others()].concat()
    }

    /// This judge, if it had the format of the `other`.
    pub(crate) fn in_format_of(&self, other: &Statement<'a>) -> Statement<'a> {
        Statement { format: other.format, ..self.clone() }
    }

    pub fn id(&self) -> Option<&'a str> {
        self.listing.map(|listing| &*listing.id)
    }

    /// It is equal for two statements of a problem that have the same inputs and answers.
    pub fn format(&self) -> &'a str {
        self.format
    }

    pub fn is_main(&self) -> bool {
        self.format.is_empty()
    }

    pub fn kit(&self) -> Option<&'static Kit> {
        self.problem.kits().iter().copied().find(|kit| kit.format == self.format)
    }

    /// Why it cannot be judged here.
    pub fn refusal(&self) -> Option<&'a str> {
        Some(self.listing?.refused.as_ref()?.of(Locale::current()))
    }

    pub fn is_format_unknown(&self) -> bool {
        self.listing.is_some_and(|listing| listing.format_unknown)
    }

    /// Prints a note if the judge's format is a guess.
    pub(crate) fn warn_if_assumed(&self) {
        if self.is_format_unknown() {
            let name = self.name();
            let note = tr!(
                "note: the format of {name} is not known, so AcWing's is assumed",
                "注意：{name} 的格式不详，这里按 AcWing 的格式处理"
            );
            eprintln!("{note}");
        }
    }

    /// The judge's id, or else the problem's name.
    pub fn name(&self) -> &'a str {
        self.id().unwrap_or(&self.problem.name)
    }

    /// What names this statement in a command.
    pub(crate) fn typed(&self) -> String {
        match self.id() {
            None if self.problem.is_named_by_path => {
                quoted(Path::new(".").join(&self.problem.data))
            }
            _ => quoted(self.name()),
        }
    }

    pub fn time_limit(&self) -> Duration {
        let seconds = self.listing.and_then(|it| it.seconds).or(self.problem.facts.seconds);
        Duration::from_secs_f64(seconds.unwrap_or(USUAL_SECONDS))
    }

    pub fn megabytes(&self) -> u64 {
        let megabytes = self.listing.and_then(|it| it.megabytes).or(self.problem.facts.megabytes);
        megabytes.unwrap_or(USUAL_MEGABYTES)
    }

    pub fn are_limits_known(&self) -> bool {
        let facts = &self.problem.facts;
        let is_stated = facts.seconds.is_some() || facts.megabytes.is_some();
        !self.listing.and_then(|it| it.assumed).unwrap_or(facts.assumed || !is_stated)
    }

    /// What a legal input has that real data is known never to have.
    pub(crate) fn rarity(&self, input: &[u8]) -> Option<&'static str> {
        (self.kit()?.rarity)(&String::from_utf8_lossy(input))
    }

    /// Whether this judge could send `input`.
    pub fn allows(&self, input: &[u8]) -> bool {
        self.kit().is_none_or(|kit| kit.is_legal(&String::from_utf8_lossy(input)))
    }

    /// Fails unless this judge could send the `input` in `file`.
    pub(crate) fn admit(&self, file: &Path, input: &[u8]) -> Result<()> {
        if self.allows(input) {
            return Ok(());
        }
        let file = text::path(file);
        let other = self.others().into_iter().find(|other| other.allows(input));
        let other = other.map(|it| tr!(" It suits {}.", "它符合 {} 的格式。", it.name()));
        bail!(Usage(tr!(
            "{file} breaks the task's limits or its format, so no program can be judged by it.{}",
            "{file} 不符合题目的数据范围或输入格式，不能用它来评测程序。{}",
            other.unwrap_or_default()
        )))
    }

    /// Whether the stored case of this name comes from a judge's own statement.
    pub(crate) fn is_sample(&self, case: &str) -> bool {
        let is_its_own = |listing: &Listing| folded(&listing.id).starts_with(&folded(case));
        Stored::is_sample(case) || self.problem.facts.judges.iter().any(is_its_own)
    }

    /// The stored cases that this judge could send, its own sample first, and then the others.
    pub(crate) fn stored(&self) -> Result<(Cases, Cases)> {
        let mut all = self.problem.all_stored()?;
        let id = folded(self.id().unwrap_or(""));
        all.sort_by_key(|case| !id.starts_with(&folded(&case.name)));
        Ok(all.into_iter().partition(|case| self.allows(&case.input)))
    }

    /// Its own sample, or else the first stored case that it allows.
    pub fn sample(&self) -> Result<Option<Arc<Case>>> {
        Ok(self.stored()?.0.into_iter().next())
    }
}

impl Display for Statement<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&escaped(&self.problem.name))?;
        self.id().iter().try_for_each(|id| write!(formatter, " ({})", escaped(id)))
    }
}
