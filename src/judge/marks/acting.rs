//! The text of a source file in which the marks act.

use super::{Mark, Note, Role};
use itertools::Itertools;
use quote::ToTokens;
use std::ops::Range;
use std::path::Path;

/// What a copy makes of the marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Recording {
    Off,
    /// It counts the visits.
    Count,
    /// It records the visits, the cuts and the answers.
    Draw,
    /// It records all the marks, and makes a cut only if `is_on(index of its mark)` at the root.
    Play,
}

impl Recording {
    /// The module that the marks call. It goes at the root of the crate.
    pub fn recorder(self) -> String {
        let recorder = include_str!("recorder.rs");
        let is_drawn = matches!(self, Recording::Draw | Recording::Play);
        format!("\nmod __recorder {{\n{recorder}const IS_DRAWN: bool = {is_drawn};\n}}\n")
    }
}

/// An expression that prints as `state` does. A tuple would move its parts, so they are borrowed.
fn borrowed(state: &syn::Expr) -> String {
    match state {
        syn::Expr::Tuple(tuple) => {
            format!("({})", tuple.elems.iter().map(|it| borrowed(it) + ",").join(""))
        }
        _ => format!("&({})", state.to_token_stream()),
    }
}

/// One file of a solution, and how to copy it.
pub struct Acting<'a> {
    pub file: &'a Path,
    pub source: &'a str,
    /// The marks of the whole solution. A record names a mark by its index here.
    pub marks: &'a [Mark],
    pub deleted: Option<&'a Mark>,
    pub recording: Recording,
}

impl Acting<'_> {
    /// Every line keeps its number, except under [`Recording::Play`].
    pub fn text(&self) -> String {
        self.part(0..self.source.len())
    }

    fn part(&self, range: Range<usize>) -> String {
        let (mut text, mut done) = (String::new(), range.start);
        let own = self.marks.iter().enumerate().filter(|(_, mark)| mark.file == self.file);
        for (index, mark) in own.sorted_by_key(|(_, mark)| mark.place.start) {
            if mark.place.start >= done && mark.place.end <= range.end && mark.place != range {
                text = text + &self.source[done..mark.place.start] + &self.acted(index, mark);
                done = mark.place.end;
            }
        }
        text + &self.source[done..range.end]
    }

    fn acted(&self, index: usize, mark: &Mark) -> String {
        let printer = |state: &str| {
            let state = syn::parse_str(state).map_or(state.into(), |state| borrowed(&state));
            format!("&|__to| __to.write_fmt(format_args!(\"{{:?}}\", {state}))")
        };
        match (&mark.role, self.recording) {
            (Role::Cut { stand_in, .. }, _) => self.cut(index, mark, stand_in.as_deref()),
            (_, Recording::Off) => String::new(),
            (Role::Visit { state }, _) => {
                format!("let __visit = crate::__recorder::visit({index}, {});", printer(state))
            }
            (Role::Note { note: note @ Note::Found, state }, Recording::Draw)
            | (Role::Note { note, state }, Recording::Play) => {
                let kind = note.word().to_lowercase();
                format!("crate::__recorder::note({kind:?}, {index}, {});", printer(state))
            }
            (Role::Note { .. }, _) => String::new(),
        }
    }

    fn cut(&self, index: usize, mark: &Mark, stand_in: Option<&str>) -> String {
        let statement = &self.source[mark.place.clone()];
        let without = match (stand_in, statement.find('\n')) {
            (Some(opening), Some(first_line)) if opening.ends_with('{') => {
                opening.to_owned() + &self.part(mark.place.start + first_line..mark.place.end)
            }
            _ => statement.matches('\n').fold(stand_in.unwrap_or("").into(), |it, end| it + end),
        };
        if self.deleted.is_some_and(|deleted| std::ptr::eq(deleted, mark)) {
            return without;
        }
        let mut with = self.part(mark.place.clone());
        let jumps = ["return", "continue", "break"].iter().any(|word| statement.contains(word));
        let is_drawn = matches!(self.recording, Recording::Draw | Recording::Play);
        if is_drawn && jumps && stand_in.is_none() {
            let guard = format!("let __cut = crate::__recorder::CutGuard({index});");
            with = format!("{guard} {with}; ::std::mem::forget(__cut);");
        }
        if self.recording != Recording::Play {
            return with;
        }
        // A `let` has to stay in its own block, so the choice is made in its value.
        let name = with.split_once(" = ").filter(|_| statement.starts_with("let "));
        match name.zip(without.split_once(" = ")) {
            Some(((name, with), (_, without))) => {
                let [with, without] = [with, without].map(|it| it.trim().trim_end_matches(';'));
                format!("{name} = if crate::is_on({index}) {{ {with} }} else {{ {without} }};")
            }
            None => format!("if crate::is_on({index}) {{ {with} }} else {{ {without} }}"),
        }
    }
}
