//! A problem as one judge states it.

use crate::kits::{self, Kit, Terms};
use crate::names::folded;
use crate::project::Problem;
use crate::trial::Trial;
use anyhow::Result;
use itertools::Itertools;
use std::fmt::Display;
use std::time::Duration;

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

    /// One for each id in the problem's header or in its kit.
    pub(crate) fn by_id(problem: &'a Problem) -> Result<Vec<Statement<'a>>> {
        let [_, _, in_header] = problem.header()?;
        let in_kit = kits::find(&problem.name).map_or(&[][..], |kit| kit.judges);
        let ids = in_header.split(',').map(str::trim).chain(in_kit.iter().map(|pair| pair.0));
        let statement = |id: &str| {
            let terms = in_kit.iter().find(|pair| pair.0 == id).map(|pair| &pair.1);
            Statement { problem, id: Some(id.to_owned()), terms }
        };
        Ok(ids.filter(|id| !id.is_empty()).unique().map(statement).collect())
    }

    /// The problem as the judges state it whose format or limits are not these, once for each kit.
    pub fn others(&self) -> Result<Vec<Statement<'a>>> {
        let all = Statement::by_id(self.problem)?.into_iter();
        let known = all.filter(|other| matches!(other.terms, None | Some(Terms::Own(_))));
        Ok(known.unique_by(Statement::key).filter(|other| other.key() != self.key()).collect())
    }

    /// Equal for two statements that are judged alike.
    pub(crate) fn key(&self) -> (&'a str, Option<*const Kit>) {
        (&self.problem.name, self.kit().map(std::ptr::from_ref))
    }

    pub fn kit(&self) -> Option<&'static Kit> {
        match self.terms {
            Some(Terms::Own(kit)) => Some(kit),
            _ => kits::find(&self.problem.name),
        }
    }

    pub fn is_main(&self) -> bool {
        !matches!(self.terms, Some(Terms::Own(_)))
    }

    /// Why it cannot be judged here.
    pub(crate) fn refusal(&self) -> Option<&'static str> {
        if let Some(Terms::Refused(why)) = self.terms { Some(why) } else { None }
    }

    /// Says so if the judge's format is a guess.
    pub(crate) fn warn_if_assumed(&self) {
        if let Some(Terms::Assumed) = self.terms {
            eprintln!("note: the format of {} is not known, so AcWing's is assumed", self.name());
        }
    }

    /// What to type for it.
    pub fn name(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.problem.name)
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.kit().map_or(1, |kit| kit.seconds))
    }

    /// Whether this judge could send `input`.
    pub fn allows(&self, input: &[u8]) -> bool {
        self.kit().is_none_or(|kit| kit.is_legal(&String::from_utf8_lossy(input)))
    }

    /// The stored cases that this judge could send, its own sample first, and then the others.
    pub(crate) fn stored(&self) -> Result<(Vec<Trial>, Vec<Trial>)> {
        let mut all = Trial::all_stored(self.problem)?;
        let id = folded(self.id.as_deref().unwrap_or(""));
        all.sort_by_key(|trial| !id.starts_with(&folded(&trial.name)));
        Ok(all.into_iter().partition(|trial| self.allows(&trial.input)))
    }
}

impl Display for Statement<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.problem.name)?;
        self.id.iter().try_for_each(|id| write!(formatter, " ({id})"))
    }
}
