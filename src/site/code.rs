//! Highlighted code, text figures, and the C++ and Rust tabs.

use anyhow::{Context, Result};
use itertools::Itertools;
use judge::{Locale, Problem, Words};
use maud::{Markup, PreEscaped, html};
use std::sync::LazyLock;
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Cpp,
    Rust,
}

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// The grammars' scopes, and the class that each is shown in. The first that applies is taken.
static CLASSES: LazyLock<[(Scope, &str); 7]> = LazyLock::new(|| {
    [
        ("comment", "hl-comment"),
        ("string", "hl-literal"),
        ("constant", "hl-literal"),
        ("keyword.operator", ""),
        ("keyword", "hl-keyword"),
        ("storage", "hl-keyword"),
        ("entity.name", "hl-name"),
    ]
    .map(|(scope, class)| (Scope::new(scope).expect("the scope is valid"), class))
});

/// `text` as HTML, for an element or for an attribute in double quotes.
pub fn escaped(text: &str) -> String {
    html! { (text) }.into()
}

/// Each line of `source` as highlighted HTML that is well-formed alone, without its line end.
pub fn lines(source: &str, syntax: Syntax) -> Result<Vec<String>> {
    let extension = if syntax == Syntax::Cpp { "cpp" } else { "rs" };
    let grammar = GRAMMARS.find_syntax_by_extension(extension).context("a grammar is missing")?;
    let (mut parser, mut scopes) = (ParseState::new(grammar), ScopeStack::new());
    let highlighted = |line: &str| {
        let line = format!("{line}\n");
        let changes = parser.parse_line(&line, &GRAMMARS)?;
        let mut runs: Vec<(&str, String)> = Vec::new();
        for (text, change) in ScopeRegionIterator::new(&changes, &line) {
            scopes.apply(change)?;
            let applies = |scope: Scope| scopes.scopes.iter().any(|&it| scope.is_prefix_of(it));
            let class = CLASSES.iter().find(|pair| applies(pair.0)).map_or("", |pair| pair.1);
            match (runs.last_mut(), text.trim_end_matches('\n')) {
                (_, "") => {}
                (Some(run), text) if run.0 == class => run.1 += text,
                (_, text) => runs.push((class, text.into())),
            }
        }
        let spans = html! {
            @for (class, text) in runs {
                @if class.is_empty() { (text) } @else { span class=(class) { (text) } }
            }
        };
        Ok(spans.into())
    };
    source.lines().map(highlighted).collect()
}

pub fn block(source: &str, syntax: Syntax) -> Result<Markup> {
    Ok(html! { pre.source { code { (PreEscaped(lines(source, syntax)?.join("\n"))) } } })
}

/// Text whose columns must line up. A browser takes each character outside ASCII from whichever
/// font has it, so each is given the width that it has in a terminal.
pub fn figure(text: &str) -> Markup {
    let columns = format!("--columns: {}", text.lines().map(str::width).max().unwrap_or(1));
    html! {
        pre.text-figure.boxed[text.contains(|c| ('─'..='▟').contains(&c))] style=(columns) { code {
            @for (is_ascii, run) in &text.chars().chunk_by(char::is_ascii) {
                @if is_ascii {
                    (run.collect::<String>())
                } @else {
                    @for c in run { i.two[c.width() == Some(2)] { (c) } }
                }
            }
        } }
    }
}

/// Text in full, under a button that copies it.
pub fn copyable(text: &str, locale: Locale) -> Markup {
    html! { .copyable { (copy_button(Words("Copy", "复制"), None, locale)) pre { code { (text) } } } }
}

/// A button that copies `text`, or else the element that follows it.
pub fn copy_button(label: Words, text: Option<&str>, locale: Locale) -> Markup {
    let done = Words("Copied", "已复制").of(locale);
    let failed = Words("Copying is not allowed", "浏览器不允许复制").of(locale);
    html! {
        button.copy type="button" data-text=[text] data-done=(done) data-failed=(failed) {
            (label.of(locale))
        }
    }
}

/// Two panels, of which the reader's choice of language shows one. Without scripts both show.
pub fn tabs(cpp_html: &str, rust_html: &str) -> String {
    let panels = [("cpp", "C++", cpp_html), ("rust", "Rust", rust_html)];
    let tabs = html! {
        .tabs {
            .tab-bar {
                @for (code, name, _) in panels { button type="button" data-tab=(code) { (name) } }
            }
            @for (code, name, panel) in panels {
                div data-panel=(code) data-name=(name) { (PreEscaped(panel)) }
            }
        }
    };
    tabs.into()
}

/// The problem's C++ program, with its comments in both languages.
pub fn cpp_source(problem: &Problem) -> Result<String> {
    crate::read(&problem.data.join("std.cpp"))
}
