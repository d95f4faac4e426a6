//! What `assets/search.js` looks through: the prose of the lessons and the tasks, with no code and no
//! hints. A page that is opened from a file cannot fetch another, so the index is a script.

use super::{Book, Entry, problem};
use crate::{File, links, markdown};
use itertools::Itertools;
use judge::Locale;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::{Value, json};

/// A heading's id and title, and the text under it: what shows, and what is in folds.
#[derive(Default)]
struct Section {
    id: String,
    heading: String,
    texts: [String; 2],
}

impl Book<'_> {
    pub fn search_index(&self) -> File {
        let mut passages = Vec::new();
        for locale in Locale::ALL {
            let mut add = |page: &Entry, names: &str, ids: &str, Section { id, heading, texts }| {
                let title = [&page.title, &heading].iter().filter(|it| !it.is_empty()).join(" › ");
                let [text, folded] = texts.map(|text| text.split_whitespace().join(" "));
                passages.push(json!({
                    "language": locale.code(), "page": links::encoded(&page.file), "id": id,
                    "title": title, "names": names, "ids": ids, "text": text, "folded": folded,
                }));
            };
            for chapter in &self.chapters {
                for section in sections(&chapter.texts[locale as usize], locale) {
                    let titles = chapter.titles.join("\n");
                    let names =
                        if section.id.is_empty() { titles } else { section.heading.clone() };
                    add(&chapter.entry(locale), &names, "", section);
                }
            }
            for it in &self.project.problems {
                let ids = it.facts.judges.iter().map(|judge| &judge.id).join(" · ");
                let nicknames = ids.replace("Luogu", "洛谷").replace("YBT", "一本通");
                let titles = Locale::ALL.map(|locale| self.entry(it, locale).title).join("\n");
                let names = format!("{}\n{titles}\n{ids}\n{nicknames}", it.name);
                let task = sections(&problem::story(it, locale).unwrap_or_default(), locale);
                let texts = [task.iter().map(|it| &it.texts[0]).join(" "), String::new()];
                add(&self.entry(it, locale), &names, &ids, Section { texts, ..Section::default() });
            }
        }
        let script = format!("window.SEARCH_INDEX = {};\n", Value::from(passages));
        ("assets/index.js".into(), script.into())
    }
}

fn sections(text: &str, locale: Locale) -> Vec<Section> {
    let (mut sections, mut section, mut depth) = (Vec::new(), Section::default(), 0);
    let mut rest = &markdown::events(text, locale)[..];
    while let Some(event) = rest.split_off_first() {
        let mut take = |end| markdown::take_until(&mut rest, |it| *it == Event::End(end));
        match event {
            Event::Start(Tag::CodeBlock(_)) => drop(take(TagEnd::CodeBlock)),
            Event::Start(Tag::Image { .. }) => drop(take(TagEnd::Image)),
            Event::Start(Tag::Heading { level, id: Some(id), .. }) if depth == 0 => {
                let heading = markdown::heading_of(take(TagEnd::Heading(*level)));
                sections.push(section);
                section = Section { id: id.to_string(), heading, texts: Default::default() };
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                depth += html.matches("<details>").count();
                depth = depth.saturating_sub(html.matches("</details>").count());
                section.texts[1].extend(html.split(['<', '>']).step_by(2));
            }
            Event::Text(text) | Event::Code(text) => section.texts[depth.min(1)] += text,
            Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                section.texts[depth.min(1)] += " ";
            }
            _ => {}
        }
    }
    sections.into_iter().chain([section]).collect()
}
