//! A lesson, a task or a hint as HTML.

use crate::code::{self, Syntax};
use crate::links::{self, Command};
use crate::{player, read};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge::{Locale, Words};
use judge::{Problem, Project};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream,
};
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use unicode_width::UnicodeWidthChar;

/// Turns the Markdown of one page into HTML.
pub struct Writer<'a> {
    project: &'a Project,
    locale: Locale,
    /// The folder of the checkout that links start from.
    folder: String,
    /// The id and the title of each `##` section so far.
    pub sections: Vec<(String, String)>,
    /// The linked files that need a page of their own, by their paths in the checkout.
    pub listed: BTreeSet<String>,
}

impl<'a> Writer<'a> {
    pub fn new(project: &'a Project, locale: Locale, folder: String) -> Writer<'a> {
        Writer { project, locale, folder, sections: Vec::new(), listed: BTreeSet::new() }
    }

    pub fn html(&mut self, markdown: &str) -> Result<Markup> {
        let mut options = Options::ENABLE_TABLES;
        options.set(Options::ENABLE_SMART_PUNCTUATION, self.locale == Locale::En);
        let mut events = TextMergeStream::new(Parser::new_ext(markdown, options)).collect_vec();
        close_up_chinese(&mut events);
        self.blocks(&events).map(PreEscaped)
    }

    fn blocks(&mut self, mut rest: &[Event]) -> Result<String> {
        let mut out = Vec::new();
        // The players that the commands of this paragraph ask for.
        let mut offered = String::new();
        let mut is_in_link = false;
        while let Some(event) = rest.split_off_first() {
            let html = match event {
                Event::Start(Tag::CodeBlock(kind)) => self.code(kind, &mut rest)?,
                Event::Html(line) | Event::InlineHtml(line) => self.raw(line)?,
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let words = take_until(&mut rest, |it| *it == Event::End(TagEnd::Image));
                    let words = words.iter().filter_map(text_of).join("");
                    let to = links::address(self.project, &self.folder, dest_url, &mut self.listed);
                    html! { img.figure src=(to?) alt=(words); }.0
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    is_in_link = true;
                    let to = links::address(self.project, &self.folder, dest_url, &mut self.listed);
                    format!("<a href=\"{}\">", code::escaped(&to?))
                }
                Event::End(TagEnd::Link) => {
                    is_in_link = false;
                    "</a>".into()
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let inside =
                        rest.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
                    let title = inside.filter_map(text_of).join("");
                    let id = slug(&title);
                    self.sections.extend((*level == HeadingLevel::H2).then(|| (id.clone(), title)));
                    format!("<{level} id=\"{id}\">")
                }
                Event::Code(text) => {
                    offered += &self.offer(text)?;
                    let code = html! { code { (links::for_lone_judge(text)) } };
                    match Command::of(self.project, text).filter(|it| it.is_task() && !is_in_link) {
                        Some(task) => html! { a href={ (task.problem.name) ".html" } { (code) } }.0,
                        None => code.0,
                    }
                }
                Event::Text(text) => with_powers(&code::escaped(text)),
                Event::End(TagEnd::Paragraph) => format!("</p>{}\n", std::mem::take(&mut offered)),
                Event::End(TagEnd::Item) => format!("{}</li>\n", std::mem::take(&mut offered)),
                _ => {
                    out.push(event.clone());
                    continue;
                }
            };
            out.push(Event::InlineHtml(html.into()));
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, out.into_iter());
        Ok(html + &offered)
    }

    /// The code block that `rest` starts in. With the fold of the other language, it makes tabs.
    fn code(&mut self, kind: &CodeBlockKind, rest: &mut &[Event]) -> Result<String> {
        let text = take_until(rest, |it| *it == Event::End(TagEnd::CodeBlock));
        let text = text.iter().filter_map(text_of).join("");
        let fence = if let CodeBlockKind::Fenced(fence) = kind { fence } else { "" };
        let (syntax, other) = match fence.split(' ').next() {
            Some("cpp") => (Syntax::Cpp, "<details><summary>Rust</summary>"),
            Some("rust") => (Syntax::Rust, "<details><summary>C++</summary>"),
            // In a task, text is a sample.
            _ if self.folder.starts_with("testdata") => {
                return Ok(code::copyable(&text, self.locale).0);
            }
            _ => {
                let offers: String = text.lines().map(|line| self.offer(line)).try_collect()?;
                return Ok(code::figure(&links::for_lone_judge(&text)).0 + &offers);
            }
        };
        let first = code::block(&text, syntax)?.0;
        match *rest {
            [_, Event::Html(line), inside @ ..] if line.trim() == other => *rest = inside,
            _ => return Ok(first),
        }
        let mut depth = 1;
        let second = self.blocks(take_until(rest, |event| {
            if let Event::Html(html) | Event::InlineHtml(html) = event {
                depth += html.matches("<details>").count();
                depth = depth.saturating_sub(html.matches("</details>").count());
            }
            depth == 0
        }))?;
        Ok(if syntax == Syntax::Cpp {
            code::tabs(&first, &second)
        } else {
            code::tabs(&second, &first)
        })
    }

    /// Raw HTML. A player's comment, and a few tags with no attributes, act. The rest is text.
    fn raw(&self, html: &str) -> Result<String> {
        static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = "<!--.*?-->|(</?(?:details|summary|code|kbd|sub|sup|br)>)|`([^`<]+)`|<";
            Regex::new(pattern).expect("the pattern is valid")
        });
        if let Some(words) = html.trim().strip_prefix("<!-- player:") {
            let mut words = words.trim_end_matches("-->").split_whitespace();
            let problem = self.project.problem(words.next().context("a player has no problem")?)?;
            return Ok(self.player(problem, words.next().unwrap_or("watch"))?.0);
        }
        let safe = |found: &Captures| match (found.get(1), found.get(2)) {
            (Some(tag), _) => tag.as_str().to_owned(),
            (_, Some(code)) => html! { code { (code.as_str()) } }.0,
            _ => if &found[0] == "<" { "&lt;" } else { "" }.into(),
        };
        Ok(MARKUP.replace_all(html, safe).into())
    }

    /// A fold with the player on the input of this command, if it shows a search.
    fn offer(&self, command: &str) -> Result<String> {
        let Some(command) = Command::of(self.project, command) else { return Ok(String::new()) };
        let Some(case) = command.searched_case() else { return Ok(String::new()) };
        let summary = Words("Step through this search", "单步观看这次搜索").of(self.locale);
        Ok(html! { details.plays { summary { (summary) } (self.player(command.problem, case)?) } }
            .0)
    }

    /// The player, on the stored case of this name.
    pub fn player(&self, problem: &Problem, case: &str) -> Result<Markup> {
        let input = read(&problem.data.join(format!("{case}.in")))?;
        Ok(html! { .stage { (PreEscaped(player::html(problem, self.locale, &input)?)) } })
    }
}

/// Takes from `events` those before the first that `is_last`, and drops that one.
fn take_until<'a, 'b>(
    events: &mut &'a [Event<'b>],
    is_last: impl FnMut(&Event<'b>) -> bool,
) -> &'a [Event<'b>] {
    let (taken, rest) = events.split_at(events.iter().position(is_last).unwrap_or(events.len()));
    *events = rest.get(1..).unwrap_or_default();
    taken
}

fn text_of<'a>(event: &'a Event) -> Option<&'a str> {
    if let Event::Text(text) | Event::Code(text) = event { Some(text) } else { None }
}

/// Raises the exponents of `10^6` and `2^(n/2)`.
fn with_powers(html: &str) -> String {
    static POWER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"([\w)])\^(?:(\w+)|\(([^()]+)\))").expect("the pattern is valid")
    });
    POWER.replace_all(html, "$1<sup>$2$3</sup>").into()
}

/// A heading's id, as GitHub makes it, so that a link to a section works in both places.
fn slug(title: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || "-_".contains(*c);
    title.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

/// Drops the blanks that Chinese has only for Markdown's sake: where a line was wrapped, and
/// between `**` and a sentence, without which emphasis that ends in punctuation would not close.
fn close_up_chinese(events: &mut [Event]) {
    let is_wide = |c: char| c.width() == Some(2);
    let is_joined = |before: Option<char>, after: Option<char>| {
        let Some(pair) = before.zip(after).map(<[char; 2]>::from) else { return false };
        let is_punctuation = |c: char| is_wide(c) && !c.is_alphanumeric();
        let is_chinese = |c: char| is_wide(c) || "“”…—".contains(c);
        pair.into_iter().any(is_punctuation)
            || pair.into_iter().all(is_chinese) && pair.into_iter().any(is_wide)
    };
    for at in 1..events.len() {
        let before = || events[..at].iter().rev().find_map(text_of)?.chars().next_back();
        let after = || events[at + 1..].iter().find_map(text_of)?.chars().next();
        let kept = match (&events[at - 1], &events[at]) {
            (_, Event::SoftBreak) if is_joined(before(), after()) => "",
            (Event::End(TagEnd::Strong | TagEnd::Emphasis), Event::Text(text))
                if is_joined(before(), text.trim_start().chars().next().or_else(after)) =>
            {
                text.trim_start()
            }
            _ => continue,
        };
        events[at] = Event::Text(kept.to_owned().into());
    }
}
