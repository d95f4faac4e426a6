//! The fold of a problem's page that holds its solutions, and the files to submit.

use super::{Book, COMMA};
use crate::code::{self, Syntax};
use crate::{links, read};
use anyhow::Result;
use itertools::Itertools;
use judge::{Language, Locale, Problem, Statement, Words, without_recording_comments};
use maud::{Markup, PreEscaped, html};
use std::path::Path;
use walkdir::WalkDir;

const COPY: Words = Words("Copy the file to submit", "复制可提交的代码");

/// A reference program, and the ids of the judges whose format it reads and prints.
struct Offer<'a> {
    language: Language,
    text: String,
    ids: Vec<&'a str>,
}

impl Book<'_> {
    /// It is empty for a problem that has no solution to show.
    pub(super) fn solution(&self, problem: &Problem, locale: Locale) -> Result<Markup> {
        let (mut offers, mut unsuited) = (Vec::<Offer>::new(), Vec::new());
        for statement in [vec![Statement::of(problem)], Statement::by_id(problem)].concat() {
            let is_known = statement.refusal().is_none() && !statement.is_format_unknown();
            let Some((language, text)) = statement.solution(locale)?.filter(|_| is_known) else {
                unsuited.extend(statement.id());
                continue;
            };
            match offers.iter_mut().find(|offer| offer.text == text) {
                Some(offer) => offer.ids.extend(statement.id()),
                None => offers.push(Offer { language, text, ids: Vec::from_iter(statement.id()) }),
            }
        }
        let (std, rust) = (reference(&offers, locale)?, self.rust(problem, locale)?);
        let is_cpp = offers.first().is_some_and(|offer| offer.language == Language::Cpp);
        let warning = Words(
            "Compare the format and change the reading and printing before you submit at ",
            "提交到以下 OJ 之前，须先对照那里的题面修改程序：",
        );
        Ok(html! {
            @if !std.0.is_empty() || !rust.0.is_empty() {
                details {
                    summary { (Words("Solution", "参考程序").of(locale)) }
                    @if !unsuited.is_empty() {
                        p { small { (warning.of(locale)) (unsuited.join(COMMA.of(locale))) } }
                    }
                    @if is_cpp && !rust.0.is_empty() { (PreEscaped(code::tabs(&std.0, &rust.0))) }
                    @else { (std) (rust) }
                }
            }
        })
    }

    fn rust(&self, problem: &Problem, locale: Locale) -> Result<Markup> {
        let ((shown, linked), name) = (self.rust_files(problem), &problem.name);
        Ok(html! {
            @if !shown.is_empty() { #rust {
                @if let Some(bundle) = self.bundles.and_then(|all| all.get(name)) {
                    p.actions {
                        (code::copy_button(COPY, Some(bundle), locale))
                        small {
                            (Words("With what it uses of the library: ", "已并入用到的库代码：").of(locale))
                            a href={ "../rust/" (links::encoded(name)) ".rs" } { (name) ".rs" }
                        }
                    }
                }
                @for path in &shown {
                    @let source = read(&self.project.root.join(path))?;
                    p.file { (path) }
                    (code::block(&without_recording_comments(&source), Syntax::Rust)?)
                }
                @for path in &linked {
                    p.file { a href=(links::encoded(&links::listing(path))) { (path) } }
                }
            } }
        })
    }

    /// The paths in the checkout of the Rust that the page shows, and of the rest, which it links to.
    pub(super) fn rust_files(&self, problem: &Problem) -> (Vec<String>, Vec<String>) {
        let Some((main, _)) = problem.source.as_ref().zip(self.bundles) else {
            return Default::default();
        };
        let whole = if main.ends_with("main.rs") { &main.with_file_name("") } else { main };
        let path_of = |file: &Path| {
            file.strip_prefix(&self.project.root)
                .unwrap_or(file)
                .iter()
                .map(|it| it.display())
                .join("/")
        };
        let all = WalkDir::new(whole).sort_by_file_name().into_iter().flatten();
        let all = all.map(|entry| path_of(entry.path()));
        let shown = [main.with_file_name("classic.rs"), main.clone()].map(|file| path_of(&file));
        all.filter(|path| path.ends_with(".rs") && !path.ends_with("/tests.rs"))
            .partition(|path| shown.contains(path))
    }
}

/// A button for each program, the first of them in full, and the others in folds.
fn reference(offers: &[Offer], locale: Locale) -> Result<Markup> {
    let Some((first, others)) = offers.split_first() else { return Ok(html! {}) };
    let ids = |offer: &Offer| match &offer.ids[..] {
        [] => Words("For the task above", "适用于本页的题面").of(locale).to_owned(),
        ids => Words("For ", "适用于 ").of(locale).to_owned() + &ids.join(COMMA.of(locale)),
    };
    let block = |offer: &Offer| match offer.language {
        Language::C | Language::Cpp => code::block(&offer.text, Syntax::Cpp),
        Language::Rust => code::block(&offer.text, Syntax::Rust),
        _ => Ok(html! { pre.source { code { (offer.text) } } }),
    };
    Ok(html! {
        #cpp {
            @for offer in offers {
                p.actions { (code::copy_button(COPY, Some(&offer.text), locale)) small { (ids(offer)) } }
            }
            (block(first)?)
            @for offer in others { details { summary { (ids(offer)) } (block(offer)?) } }
        }
    })
}
