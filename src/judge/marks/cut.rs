//! A `// Cut, KIND: reason` comment and the statement under it.

use super::comments::{self, Comment};
use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use itertools::Itertools;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Kind {
    Order,
    Redundancy,
    Dominance,
    Feasibility,
    Optimality,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}

pub struct Cut {
    pub kind: Kind,
    /// Where the comment starts.
    pub line: usize,
    pub reason: String,
    statement: Range<usize>,
}

impl Cut {
    /// An error starts with the line that is at fault.
    pub fn all_in(source: &str) -> Result<Vec<Cut>> {
        // What `include!` or `include_str!` brings in need not be a file of items.
        if !source.contains("Cut") {
            return Ok(Vec::new());
        }
        let at_line = |error: syn::Error| anyhow!("line {}: {error}", error.span().start().line);
        let mut statements = Statements(Vec::new());
        statements.visit_file(&syn::parse_str(source).map_err(at_line)?);
        let comments = comments::all(source, syn::parse_str(source).map_err(at_line)?);
        let read = |at: usize| {
            let context = || format!("line {}", comments[at].line);
            Cut::read(&comments[at], &comments[at + 1..], &statements.0).with_context(context)
        };
        comments.iter().positions(|comment| label(comment).is_some()).map(read).collect()
    }

    fn read(first: &Comment, later: &[Comment], statements: &[Range<usize>]) -> Result<Cut> {
        let (kind, reason) = label(first)
            .and_then(|label| label.split_once([':', '：']))
            .context("expected `// Cut, KIND: reason`, but there is no colon")?;
        let kind = Kind::from_str(kind.trim(), true).map_err(|_| {
            let kinds = Kind::value_variants().iter().join(", ");
            anyhow!("`{}` is no kind of cut; the kinds are {kinds}", kind.trim().escape_debug())
        })?;
        ensure!(!first.follows_code, "a cut's comment goes on its own line, above the statement");
        let below = later.iter().take_while(|other| other.next_token == first.next_token);
        let statement = statements
            .iter()
            .find(|statement| statement.start == first.next_token)
            .filter(|_| below.clone().all(|other| label(other).is_none()))
            .context("there is no statement under this cut's comment")?;
        let more = below.zip(first.line + 1..).take_while(|(other, line)| other.line == *line);
        let lines = std::iter::once(reason).chain(more.map(|(other, _)| other.text));
        let reason = lines.flat_map(str::split_whitespace).join(" ");
        Ok(Cut { kind, line: first.line, reason, statement: statement.clone() })
    }

    /// `source` without the statement. What follows keeps its line numbers.
    pub fn deleted_from(&self, source: &str) -> String {
        let Range { start, end } = self.statement;
        let newlines: String = source[start..end].matches('\n').collect();
        [&source[..start], &newlines, &source[end..]].concat()
    }
}

/// `KIND: reason`, if the comment is a cut's. Chinese keyboards type wide punctuation.
fn label<'a>(comment: &Comment<'a>) -> Option<&'a str> {
    comment.text.strip_prefix("Cut")?.strip_prefix([',', '，'])
}

struct Statements(Vec<Range<usize>>);

impl Visit<'_> for Statements {
    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.0.push(statement.span().byte_range());
        visit::visit_stmt(self, statement);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for statement in call.parse_body_with(syn::Block::parse_within).unwrap_or_default() {
            self.visit_stmt(&statement);
        }
    }
}
