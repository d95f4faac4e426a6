//! `// Cut, KIND: reason` with the statement under it, and `// Visit: EXPR`.

use super::comments::{self, Comment};
use crate::text::escaped;
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use regex_lite::Regex;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

const KINDS: [&str; 6] =
    ["order", "redundancy", "dominance", "feasibility", "optimality", "estimate"];

/// The word, the mark after it, and the rest. Chinese keyboards type wide punctuation.
const OPENING: &str = r"(?i)^(cut|visit)\b\s*([,，:：]?)\s*(.*)";

pub struct Mark {
    pub file: PathBuf,
    /// Where the comment starts.
    pub line: usize,
    pub role: Role,
    /// A cut's statement, or a visit's comment.
    pub(super) place: Range<usize>,
}

pub enum Role {
    Cut { kind: &'static str, reason: String },
    Visit { state: String },
}

impl Mark {
    /// An error starts with the line that is at fault. A comment that may only be prose is no error,
    /// and adds such a line to `doubts`.
    pub(super) fn all_in(file: &Path, source: &str, doubts: &mut Vec<String>) -> Result<Vec<Mark>> {
        let opening = Regex::new(OPENING).expect("the pattern is valid");
        // What `include!` or `include_str!` brings in need not be a file of items.
        let Ok(syntax) = syn::parse_str(source) else { return Ok(Vec::new()) };
        let mut statements = Statements(Vec::new());
        statements.visit_file(&syntax);
        let comments = comments::all(source, syn::parse_str(source)?);
        let mut marks = Vec::new();
        for (at, comment) in comments.iter().enumerate() {
            let Some(found) = opening.captures(comment.text) else { continue };
            let (_, [word, punctuation, rest]) = found.extract();
            let read = match word.len() {
                3 => cut(rest, comment, &comments[at + 1..], &statements.0),
                _ => state(rest, punctuation).map(|role| (role, comment.place.clone())),
            };
            match read.with_context(|| format!("line {}", comment.line)) {
                Ok((role, place)) => {
                    marks.push(Mark { file: file.into(), line: comment.line, role, place })
                }
                Err(error) if is_surely_a_cut(comment) => return Err(error),
                Err(error) if !punctuation.is_empty() || rest.contains([':', '：', '(']) => {
                    doubts.push(format!("{error:#}"));
                }
                Err(_) => {}
            }
        }
        Ok(marks)
    }

    /// `None` for a visit.
    pub fn kind(&self) -> Option<&'static str> {
        if let Role::Cut { kind, .. } = self.role { Some(kind) } else { None }
    }
}

fn is_surely_a_cut(comment: &Comment) -> bool {
    ["Cut,", "Cut，"].iter().any(|start| comment.text.starts_with(start))
}

fn state(text: &str, punctuation: &str) -> Result<Role> {
    let is_state = [":", "："].contains(&punctuation) && syn::parse_str::<syn::Expr>(text).is_ok();
    ensure!(is_state, "expected `// Visit: EXPR`, with one Rust expression");
    Ok(Role::Visit { state: text.into() })
}

fn cut(
    label: &str,
    first: &Comment,
    later: &[Comment],
    statements: &[Range<usize>],
) -> Result<(Role, Range<usize>)> {
    let (typed, reason) =
        label.split_once([':', '：']).context("expected `// Cut, KIND: reason`")?;
    let kind = KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(typed.trim())).ok_or_else(
        || {
            anyhow!(
                "`{}` is no kind of cut; the kinds are {}",
                escaped(typed.trim()),
                KINDS.join(", ")
            )
        },
    )?;
    ensure!(!first.follows_code, "a cut's comment goes on its own line, above the statement");
    let below = later.iter().take_while(|other| other.next_token == first.next_token);
    let statement = statements.iter().find(|statement| statement.start == first.next_token);
    let Some(statement) = statement.filter(|_| !below.clone().any(is_surely_a_cut)) else {
        bail!("there is no statement under this cut's comment");
    };
    let more = below.zip(first.line + 1..).take_while(|(other, line)| other.line == *line);
    let more = more.map(|(other, _)| other.text).take_while(|text| !text.starts_with("Visit:"));
    let reason = [reason].into_iter().chain(more).flat_map(str::split_whitespace).join(" ");
    Ok((Role::Cut { kind, reason }, statement.clone()))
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
