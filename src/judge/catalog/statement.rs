//! A problem as one judge states it.

use super::cases::Case;
use super::limits::OwnLimits;
use super::names::folded;
use super::project::Problem;
use crate::problems::{self, Kit, Terms};
use crate::text::{escaped, tr};
use anyhow::Result;
use itertools::Itertools;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

type Cases = Vec<Arc<Case>>;

#[derive(Clone)]
pub struct Statement<'a> {
    pub problem: &'a Problem,
    /// The judge's id, if the problem was named by one.
    pub id: Option<String>,
    terms: Option<&'static Terms>,
}

impl<'a> Statement<'a> {
    /// The problem in its main format.
    pub fn of(problem: &'a Problem) -> Statement<'a> {
        Statement { problem, id: None, terms: None }
    }

    /// A statement for each of the problem's ids.
    pub(crate) fn by_id(problem: &'a Problem) -> Result<Vec<Statement<'a>>> {
        let judges = problems::find(&problem.name).map_or(&[][..], |kit| kit.judges);
        let statement = |id: String| {
            let terms = judges.iter().find(|pair| pair.0 == id).map(|pair| &pair.1);
            Statement { problem, id: Some(id), terms }
        };
        Ok(problem.title_and_ids()?.1.into_iter().map(statement).collect())
    }

    /// The problem as the judges state it whose format or bounds are not these, once for each.
    pub fn others(&self) -> Result<Vec<Statement<'a>>> {
        let all = Statement::by_id(self.problem)?.into_iter();
        let known = all.filter(|other| matches!(other.terms, Some(Terms::Own(_))));
        Ok(known.unique_by(Statement::key).filter(|other| other.key() != self.key()).collect())
    }

    /// This statement, and then [`Statement::others`].
    pub(crate) fn formats(&self) -> Result<Vec<Statement<'a>>> {
        Ok([vec![self.clone()], self.others()?].concat())
    }

    /// The key is equal for two statements that have the same inputs and answers.
    pub(crate) fn key(&self) -> (&'a str, &'static str) {
        (&self.problem.name, self.kit().map_or("", |kit| kit.format))
    }

    pub fn kit(&self) -> Option<&'static Kit> {
        match self.terms {
            Some(Terms::Own(kit)) => Some(kit),
            _ => problems::find(&self.problem.name),
        }
    }

    /// Whether it is in the main format.
    pub fn is_main(&self) -> bool {
        self.key().1.is_empty()
    }

    /// Why it cannot be judged here.
    pub(crate) fn refusal(&self) -> Option<&'static str> {
        self.terms?.refusal()
    }

    fn is_assumed(&self) -> bool {
        matches!(self.terms, Some(Terms::Assumed))
    }

    /// Prints a note if the judge's format is a guess.
    pub(crate) fn warn_if_assumed(&self) {
        if self.is_assumed() {
            let name = self.name();
            let note = tr!(
                "note: the format of {name} is not known, so AcWing's is assumed",
                "注意：{name} 的格式不详，这里按 AcWing 的格式处理"
            );
            eprintln!("{note}");
        }
    }

    /// What names this statement in a command.
    pub fn name(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.problem.name)
    }

    /// A faulty file is reported when the cases are read, before anything runs under these limits.
    fn own_limits(&self) -> Option<OwnLimits> {
        self.problem.own_limits().ok().flatten()
    }

    pub fn time_limit(&self) -> Duration {
        let own = || self.own_limits().unwrap_or(OwnLimits::USUAL).time;
        self.kit().map_or_else(own, |kit| Duration::from_millis(kit.milliseconds))
    }

    pub(crate) fn megabytes(&self) -> u64 {
        let least = if self.is_assumed() { 64 } else { 0 };
        let own = || self.own_limits().unwrap_or(OwnLimits::USUAL).megabytes;
        self.kit().map_or_else(own, |kit| kit.megabytes.max(least))
    }

    pub(crate) fn are_limits_known(&self) -> bool {
        let own = || self.own_limits().is_some();
        !self.is_assumed() && self.kit().map_or_else(own, |kit| kit.are_limits_known)
    }

    /// What a legal input has that real data is known never to have.
    pub(crate) fn rarity(&self, input: &[u8]) -> Option<&'static str> {
        (self.kit()?.rarity)(&String::from_utf8_lossy(input))
    }

    /// Whether this judge could send `input`.
    pub fn allows(&self, input: &[u8]) -> bool {
        self.kit().is_none_or(|kit| kit.is_legal(&String::from_utf8_lossy(input)))
    }

    /// The stored cases that this judge could send, its own sample first, and then the others.
    pub(crate) fn stored(&self) -> Result<(Cases, Cases)> {
        let mut all = self.problem.all_stored()?;
        let id = folded(self.id.as_deref().unwrap_or(""));
        all.sort_by_key(|case| !id.starts_with(&folded(&case.name)));
        Ok(all.into_iter().partition(|case| self.allows(&case.input)))
    }

    /// Its own sample, or else the first stored case that it allows.
    pub(crate) fn sample(&self) -> Result<Option<Arc<Case>>> {
        Ok(self.stored()?.0.into_iter().next())
    }
}

impl Display for Statement<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&escaped(&self.problem.name))?;
        self.id.iter().try_for_each(|id| write!(formatter, " ({})", escaped(id)))
    }
}
