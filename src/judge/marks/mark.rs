//! Reads the marks of a Rust file.

use super::Twin;
use super::comments::{self, Comment};
use crate::catalog::{Problem, files::read_text};
use crate::text::{Locale, Usage, Words, escaped, path, tr};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use regex_lite::Regex;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

const KINDS: [Words; 6] = [
    Words("order", "优化搜索顺序"),
    Words("redundancy", "排除等效冗余"),
    Words("dominance", "支配性剪枝"),
    Words("feasibility", "可行性剪枝"),
    Words("optimality", "最优性剪枝"),
    Words("estimate", "估价"),
];

/// Matches a mark's word, the punctuation after it, and the rest. Chinese keyboards type wide
/// punctuation.
const OPENING: &str = r"(?i)^(cut|visit)\b\s*([,，:：]?)\s*(.*)";

pub struct Mark {
    pub file: PathBuf,
    /// Where the comment starts.
    pub line: usize,
    pub role: Role,
    /// A cut's statement, or any other mark's comment.
    pub(super) place: Range<usize>,
}

pub enum Role {
    Cut { kind: &'static str, reason: String, stand_in: Option<String> },
    Visit { state: String },
    Note { note: Note, state: String },
}

/// A mark that records a value and counts nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    Given,
    Push,
    Found,
    Undo,
    Show,
}

impl Note {
    pub(super) fn word(self) -> &'static str {
        match self {
            Note::Given => "Given",
            Note::Push => "Push",
            Note::Found => "Found",
            Note::Undo => "Undo",
            Note::Show => "Show",
        }
    }

    /// The note that a comment is, and its expression.
    fn of(comment: &str) -> Option<(Note, String)> {
        let (word, rest) = comment.split_once(": ")?;
        let notes = [Note::Given, Note::Push, Note::Found, Note::Undo, Note::Show];
        notes.into_iter().find(|it| it.word() == word).zip(expression(rest))
    }
}

/// `source` without the lines of its notes and stand-ins, which only a program reads.
pub fn without_recording_comments(source: &str) -> String {
    let is_recording = |line: &str| {
        let comment = line.trim().strip_prefix("// ");
        comment.is_some_and(|text| Note::of(text).is_some() || stand_in(text).is_some())
    };
    source.split_inclusive('\n').filter(|line| !is_recording(line)).collect()
}

impl Mark {
    /// The marks of a problem's classic search, in the order of the files. Those of a strong search
    /// are left out, and so are a user's notes, which may be prose.
    pub fn of_search(problem: &Problem, files: &[PathBuf]) -> Result<Vec<Mark>> {
        let strong = problem.strong_search().map(|file| file.with_extension(""));
        let is_strong =
            |file: &Path| strong.iter().any(|it| file.with_extension("").starts_with(it));
        let mut marks = Vec::new();
        for file in
            files.iter().filter(|it| it.extension() == Some("rs".as_ref()) && !is_strong(it))
        {
            let found = Mark::all_in(file, &read_text(file)?);
            marks.extend(found.map_err(|error| anyhow!(Usage(format!("{error:#}"))))?);
        }
        marks.retain(|mark| problem.is_in_course() || !matches!(mark.role, Role::Note { .. }));
        Ok(marks)
    }

    /// An error starts with the file and the line. A comment that may only be prose gets a note.
    pub fn all_in(file: &Path, source: &str) -> Result<Vec<Mark>> {
        let opening = Regex::new(OPENING).expect("the pattern is valid");
        // What `include!` or `include_str!` brings in need not be a file of items.
        let Ok(syntax) = syn::parse_str(source) else { return Ok(Vec::new()) };
        let mut statements = Statements(Vec::new());
        statements.visit_file(&syntax);
        let comments = comments::all(source, syn::parse_str(source)?);
        let mut marks = Vec::new();
        for (at, comment) in comments.iter().enumerate() {
            let mark = |role, place| Mark { file: file.into(), line: comment.line, role, place };
            if let Some((note, state)) = Note::of(comment.text) {
                marks.push(mark(Role::Note { note, state }, comment.place.clone()));
            }
            let Some(found) = opening.captures(comment.text) else { continue };
            let (_, [word, punctuation, rest]) = found.extract();
            let read = match word.len() {
                3 => cut(rest, comment, &comments[at + 1..], &statements.0),
                _ => state(rest, punctuation).map(|role| (role, comment.place.clone())),
            };
            match read.with_context(|| tr!("{}, line {}", "{}，第 {} 行", path(file), comment.line))
            {
                Ok((role, place)) => marks.push(mark(role, place)),
                Err(error) if is_surely_a_cut(comment) => return Err(error),
                Err(error) if !punctuation.is_empty() || rest.contains([':', '：', '(']) => {
                    eprintln!("{}", tr!("note: {error:#}", "注意：{error:#}"));
                }
                Err(_) => {}
            }
        }
        Ok(marks)
    }

    /// The word that its comment opens with.
    pub fn word(&self) -> &'static str {
        match self.role {
            Role::Cut { .. } => "Cut",
            Role::Visit { .. } => "Visit",
            Role::Note { note, .. } => note.word(),
        }
    }

    /// The twin of this mark, which is one of a search's `marks`.
    pub fn twin<'a>(&self, marks: &[Mark], twins: &'a [Twin]) -> Option<&'a Twin> {
        let mut twins = twins.iter().filter(|twin| twin.word == self.word());
        if let Role::Cut { kind, reason, .. } = &self.role {
            return twins.find(|twin| twin.english == format!("Cut, {kind}: {reason}"));
        }
        let before = marks.iter().take_while(|other| !std::ptr::eq(*other, self));
        twins.nth(before.filter(|other| other.word() == self.word()).count())
    }

    /// A cut's kind and reason in `locale`. With no twin, the reason stays as it is written.
    pub fn wording<'a>(&'a self, twin: Option<&'a Twin>, locale: Locale) -> Option<[&'a str; 2]> {
        let Role::Cut { kind, reason, .. } = &self.role else { return None };
        let twin = twin.filter(|_| locale == Locale::Zh);
        let chinese = twin.and_then(|twin| twin.chinese.split_once('：'));
        let kind = KINDS.into_iter().find(|words| words.0 == *kind)?;
        Some([kind.of(locale), chinese.map_or(reason, |(_, reason)| reason)])
    }

    /// The kind of a cut, and `None` for any other mark.
    pub fn kind(&self) -> Option<&'static str> {
        if let Role::Cut { kind, .. } = self.role { Some(kind) } else { None }
    }
}

fn is_surely_a_cut(comment: &Comment) -> bool {
    ["Cut,", "Cut，"].iter().any(|start| comment.text.starts_with(start))
}

/// `text` without any comment after it, if it is one expression.
fn expression(text: &str) -> Option<String> {
    Some(text[syn::parse_str::<syn::Expr>(text).ok()?.span().byte_range()].into())
}

fn state(text: &str, punctuation: &str) -> Result<Role> {
    let state = expression(text).filter(|_| [":", "："].contains(&punctuation));
    let form = Words(
        "expected `// Visit: EXPR`, with one Rust expression",
        "应写成 `// Visit: 表达式`，其中只有一个 Rust 表达式",
    );
    Ok(Role::Visit { state: state.context(form)? })
}

/// The code of a line `Without it: CODE`. A reason may also go on with those words, as prose.
fn stand_in(comment: &str) -> Option<String> {
    let text = comment.strip_prefix("Without it:")?;
    let is_code = |code: &&str| {
        let closing = if code.ends_with('{') { "}" } else { "" };
        code.ends_with([';', '{', '}'])
            && syn::parse_str::<syn::Block>(&format!("{{{code}{closing}}}")).is_ok()
    };
    // A comment may follow the code, and a string in the code may hold two slashes.
    let ends = text.match_indices("//").map(|found| found.0).chain([text.len()]);
    ends.map(|end| text[..end].trim()).find(is_code).map(String::from)
}

fn cut(
    label: &str,
    first: &Comment,
    later: &[Comment],
    statements: &[Range<usize>],
) -> Result<(Role, Range<usize>)> {
    let form = Words("expected `// Cut, KIND: reason`", "应写成 `// Cut, 种类: 理由`");
    let (typed, reason) = label.split_once([':', '：']).context(form)?;
    let (typed, kinds) = (typed.trim(), KINDS.map(|kind| kind.0));
    let kind =
        kinds.into_iter().find(|kind| kind.eq_ignore_ascii_case(typed)).with_context(|| {
            let (typed, all) = (escaped(typed), kinds.join(Words(", ", "、").get()));
            tr!(
                "`{typed}` is no kind of cut; the kinds are {all}",
                "`{typed}` 不是剪枝的种类；种类有 {all}"
            )
        })?;
    let misplaced = tr!(
        "a cut's comment goes on its own line, above the statement",
        "剪枝的注释应单独成行，写在语句上方"
    );
    ensure!(!first.follows_code, misplaced);
    let below = later.iter().take_while(|other| other.next_token == first.next_token);
    let statement = statements.iter().find(|statement| statement.start == first.next_token);
    let Some(statement) = statement.filter(|_| !below.clone().any(is_surely_a_cut)) else {
        bail!(tr!("there is no statement under this cut's comment", "这条剪枝注释下面没有语句"));
    };
    let more = below.zip(first.line + 1..).take_while(|(other, line)| other.line == *line);
    let more = more.map(|(other, _)| other.text).take_while(|text| !text.starts_with("Visit:"));
    let said = more.clone().take_while(|text| stand_in(text).is_none());
    let reason = [reason].into_iter().chain(said).flat_map(str::split_whitespace).join(" ");
    let stand_in = more.clone().find_map(stand_in);
    Ok((Role::Cut { kind, reason, stand_in }, statement.clone()))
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
