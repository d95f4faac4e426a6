//! A lesson, a task or a hint as HTML.

use crate::code::{self, Syntax};
use crate::links::{self, Target};
use crate::{player, read};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judge::{Locale, Problem, Project};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream,
};
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;
use unicode_width::UnicodeWidthChar;

/// Turns the Markdown of one page into HTML.
pub struct Writer<'a> {
    project: &'a Project,
    locale: Locale,
    /// The problem whose task and hints it writes. Without one it writes a lesson.
    task: Option<&'a Problem>,
    /// The id and the title of each `##` section so far.
    pub sections: Vec<(String, String)>,
    /// The linked files that need a page of their own, by their paths in the checkout.
    pub listed: BTreeSet<String>,
    /// What is wrong with each link, picture or player that has been left out.
    pub faults: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn new(project: &'a Project, locale: Locale, task: Option<&'a Problem>) -> Writer<'a> {
        let (sections, listed, faults) = Default::default();
        Writer { project, locale, task, sections, listed, faults }
    }

    pub fn html(&mut self, markdown: &str) -> Result<Markup> {
        self.blocks(&events(markdown, self.locale)).map(PreEscaped)
    }

    fn blocks(&mut self, mut rest: &[Event]) -> Result<String> {
        let mut out = Vec::new();
        while let Some(event) = rest.split_off_first() {
            let html = match event {
                Event::Start(Tag::CodeBlock(kind)) => self.code(kind, &mut rest)?,
                Event::Html(line) | Event::InlineHtml(line) => {
                    self.or_else(self.raw(line), html! {})
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let words = take_until(&mut rest, |it| *it == Event::End(TagEnd::Image));
                    let words = words.iter().filter_map(text_of).join("");
                    let picture = self.picture(dest_url, &words);
                    self.or_else(picture, html! { (words) })
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let words = take_until(&mut rest, |it| *it == Event::End(TagEnd::Link));
                    let words = PreEscaped(self.blocks(words)?);
                    let link = self.link(dest_url, &words);
                    self.or_else(link, words)
                }
                Event::Start(Tag::Heading { level, id: Some(id), .. }) => {
                    let section = (id.to_string(), heading_of(rest));
                    self.sections.extend((*level == HeadingLevel::H2).then_some(section));
                    format!("<{level} id=\"{}{id}\">", self.id_prefix())
                }
                Event::Text(text) => with_powers(&code::escaped(text)),
                _ => {
                    out.push(event.clone());
                    continue;
                }
            };
            out.push(Event::InlineHtml(html.into()));
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, out.into_iter());
        Ok(html)
    }

    /// It keeps a task's headings from taking the ids of the page round them.
    fn id_prefix(&self) -> &'static str {
        if self.task.is_some() { "task-" } else { "" }
    }

    fn or_else(&mut self, markup: Result<Markup>, words: Markup) -> String {
        markup.map_err(|fault| self.faults.push(format!("{fault:#}"))).unwrap_or(words).0
    }

    fn target(&self, link: &str) -> Result<Target<'a>> {
        let folder = match self.task {
            Some(problem) => format!("testdata/{}", problem.name),
            None => format!("src/course/{}", self.locale.code()),
        };
        links::target(self.project, &folder, link)
    }

    fn picture(&self, link: &str, words: &str) -> Result<Markup> {
        let address = match (self.target(link), self.task) {
            (Ok(Target::Address(address)), _) => address,
            (_, Some(problem)) => links::embedded(problem, link, true)?,
            (_, None) => bail!("{link} is no file of src/course/figures"),
        };
        Ok(html! { img.figure src=(address) alt=(words); })
    }

    fn link(&mut self, link: &str, words: &Markup) -> Result<Markup> {
        Ok(match (self.target(link), self.task) {
            _ if link.starts_with('#') => {
                html! { a href={ "#" (self.id_prefix()) (link[1..]) } { (words) } }
            }
            (Ok(Target::Address(address)), _) => html! { a href=(address) { (words) } },
            (Ok(Target::Problem(problem, place)), _) => {
                let page = links::encoded(&links::page_of(self.project, problem));
                let name = place.is_empty().then_some(&problem.name);
                html! { a href={ (page) (place) } data-problem=[name] { (words) } }
            }
            // A task's page is whole in itself, since the lone judge may write it alone.
            (_, Some(problem)) => {
                let (address, name) =
                    (links::embedded(problem, link, false)?, link.rsplit('/').next());
                html! { a href=(address) download=[name] { (words) } }
            }
            (Ok(Target::Listing(path)), None) => {
                let page = links::encoded(&links::listing(&path));
                self.listed.insert(path);
                html! { a href=(page) { (words) } }
            }
            (Err(fault), None) => return Err(fault),
        })
    }

    /// The code block that `rest` starts in. With the fold of the other language, it makes tabs.
    fn code(&mut self, kind: &CodeBlockKind, rest: &mut &[Event]) -> Result<String> {
        let text = take_until(rest, |it| *it == Event::End(TagEnd::CodeBlock));
        let text = text.iter().filter_map(text_of).join("");
        let (syntax, other) = match syntax_of(kind) {
            Some(Syntax::Cpp) => (Syntax::Cpp, "<details><summary>Rust</summary>"),
            Some(Syntax::Rust) => (Syntax::Rust, "<details><summary>C++</summary>"),
            // In a task, text is a sample.
            None if self.task.is_some() => return Ok(code::copyable(&text, self.locale).0),
            None => return Ok(code::figure(&text).0),
        };
        let first = code::block(&text, syntax)?.0;
        match *rest {
            [_, Event::Html(line), inside @ ..] if line.trim() == other && self.task.is_none() => {
                *rest = inside;
            }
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
    fn raw(&self, html: &str) -> Result<Markup> {
        static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = "<!--.*?-->|(</?(?:details|summary|code|kbd|sub|sup|br)>)|`([^`<]+)`|<";
            Regex::new(pattern).expect("the pattern is valid")
        });
        if let (Some(words), None) = (html.trim().strip_prefix("<!-- player:"), self.task) {
            let mut words = words.trim_end_matches("-->").split_whitespace();
            let name = words.next().unwrap_or_default();
            let problem = self.project.problems.iter().find(|problem| problem.name == name);
            let problem = problem.with_context(|| format!("no problem is called `{name}`"))?;
            let input = problem.data.join(format!("{}.in", words.next().unwrap_or("watch")));
            return self.player(problem, &input);
        }
        let safe = |found: &Captures| match (found.get(1), found.get(2)) {
            (Some(tag), _) => tag.as_str().to_owned(),
            (_, Some(code)) => html! { code { (code.as_str()) } }.0,
            _ => if &found[0] == "<" { "&lt;" } else { "" }.into(),
        };
        Ok(PreEscaped(MARKUP.replace_all(html, safe).into()))
    }

    /// The player, on the input in this file. It is empty if the problem has none.
    pub fn player(&self, problem: &Problem, input: &Path) -> Result<Markup> {
        let player = player::html(problem, self.locale, &read(input)?)?;
        Ok(html! { @if !player.is_empty() { .stage { (PreEscaped(player)) } } })
    }
}

/// The parsed text, in which each heading has an id of its own.
pub(crate) fn events(markdown: &str, locale: Locale) -> Vec<Event<'_>> {
    let mut options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_SMART_PUNCTUATION, locale == Locale::En);
    let mut events = TextMergeStream::new(Parser::new_ext(markdown, options)).collect_vec();
    close_up_chinese(&mut events);
    let (mut rest, mut slugs) = (&mut events[..], Vec::new());
    while let Some(event) = rest.split_off_first_mut() {
        if let Event::Start(Tag::Heading { id, .. }) = event {
            let slug = slug(&heading_of(rest));
            let earlier = slugs.iter().filter(|&it| *it == slug).count();
            *id =
                Some(if earlier == 0 { slug.clone() } else { format!("{slug}-{earlier}") }.into());
            slugs.push(slug);
        }
    }
    events
}

/// Takes from `events` those before the first that `is_last`, and drops that one.
pub(crate) fn take_until<'a, 'b>(
    events: &mut &'a [Event<'b>],
    is_last: impl FnMut(&Event<'b>) -> bool,
) -> &'a [Event<'b>] {
    let (taken, rest) = events.split_at(events.iter().position(is_last).unwrap_or(events.len()));
    *events = rest.get(1..).unwrap_or_default();
    taken
}

pub(crate) fn syntax_of(block: &CodeBlockKind) -> Option<Syntax> {
    let CodeBlockKind::Fenced(fence) = block else { return None };
    match fence.split(' ').next()? {
        "cpp" => Some(Syntax::Cpp),
        "rust" => Some(Syntax::Rust),
        _ => None,
    }
}

/// The title of the heading that `rest` starts in.
pub(crate) fn heading_of(rest: &[Event]) -> String {
    let inside = rest.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
    inside.filter_map(text_of).join("")
}

pub(crate) fn text_of<'a>(event: &'a Event) -> Option<&'a str> {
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
