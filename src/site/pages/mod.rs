//! The pages of the lessons, and the frame that all pages share.
//!
//! The first page, a problem's page and the index need only a `Project`, so the lone judge can write
//! them too.

mod first;
mod index;
mod listing;
mod problem;
mod solution;

use crate::markdown::Writer;
use crate::{File, links, read};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge::{Locale, Problem, Project, Words, files, in_parallel};
use maud::{DOCTYPE, Markup, html};
use std::collections::{BTreeMap, BTreeSet};

const TITLE: Words = Words("A Course in Search", "搜索算法教程");
const LESSONS: Words = Words("Lessons", "课程");
const PROBLEMS: Words = Words("Problems", "题目");
const MORE_PROBLEMS: Words = Words("More problems", "更多题目");
const LANGUAGE: Words = Words("English", "中文");
const TAG: Words = Words("en", "zh-Hans");
const COMMA: Words = Words(", ", "、");

/// The Rust file to submit, by the problem's name.
type Bundles = BTreeMap<String, String>;

pub struct Book<'a> {
    project: &'a Project,
    /// The name of the lone judge's file, which lies beside the first page.
    judge: &'a str,
    /// The system that it runs on.
    system: &'a str,
    /// Without these, pages have no Rust and no player.
    bundles: Option<&'a Bundles>,
    /// The lessons, and after them the guides.
    chapters: Vec<Chapter>,
}

/// A file of `src/course`. Its titles and its Markdown are in English, then in Chinese.
struct Chapter {
    name: String,
    /// A lesson's name starts with its number, and a guide has none.
    number: Option<u64>,
    titles: [String; 2],
    texts: [String; 2],
}

impl Chapter {
    fn read(project: &Project, name: String) -> Result<Chapter> {
        let (mut titles, mut texts) = <([String; 2], [String; 2])>::default();
        for locale in Locale::ALL {
            let text = read(&project.root.join(format!("src/course/{}/{name}.md", locale.code())))?;
            let parts = text.strip_prefix("# ").and_then(|text| text.split_once('\n'));
            let (title, rest) = parts.with_context(|| format!("{name} has no title"))?;
            titles[locale as usize] = title.replace(['\\', '`'], "");
            texts[locale as usize] = without_navigation(rest);
        }
        let number = name.split('-').next().and_then(|number| number.parse().ok());
        Ok(Chapter { name, number, titles, texts })
    }

    fn entry(&self, locale: Locale) -> Entry<'_> {
        let title = self.titles[locale as usize].clone();
        Entry { file: format!("{}.html", self.name), title, problem: None }
    }
}

/// A page, as other pages name it.
struct Entry<'a> {
    file: String,
    title: String,
    problem: Option<&'a Problem>,
}

impl Entry<'_> {
    /// `folder` leads from the page that holds the link to this one's folder.
    fn link(&self, folder: &str) -> Markup {
        let name = self.problem.map(|problem| &problem.name);
        html! { a href={ (folder) (links::encoded(&self.file)) } data-problem=[name] { (self.title) } }
    }
}

impl<'a> Book<'a> {
    /// `judge` is the name of the lone judge's file: `judge.exe` or `judge`.
    pub fn open(project: &'a Project, judge: &'a str) -> Result<Book<'a>> {
        let all = files::entries(&project.root.join("src/course/en"))?.into_iter();
        let all = all.filter(|file| files::has_extension(file, "md"));
        let chapters = all.map(|file| Chapter::read(project, files::stem(&file))).try_collect()?;
        Ok(Book { project, judge, system: std::env::consts::OS, bundles: None, chapters })
    }

    /// Adds the Rust, and the `target` that the judge was built for if that is another system.
    pub(crate) fn in_checkout(self, bundles: &'a Bundles, target: Option<&'a str>) -> Book<'a> {
        Book { bundles: Some(bundles), system: target.unwrap_or(self.system), ..self }
    }

    fn lessons(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters.iter().filter(|chapter| chapter.number.is_some())
    }

    fn lesson_of(&self, problem: &Problem) -> Option<&Chapter> {
        self.lessons().find(|lesson| lesson.number == problem.facts.lesson)
    }

    /// The problems of this lesson, or else those of none.
    fn problems_of(&self, lesson: Option<&Chapter>, locale: Locale) -> Vec<Entry<'a>> {
        let number = |lesson: Option<&Chapter>| lesson?.number;
        let is_its = |problem: &&Problem| number(self.lesson_of(problem)) == number(lesson);
        self.project.problems.iter().filter(is_its).map(|it| self.entry(it, locale)).collect()
    }

    fn entry(&self, problem: &'a Problem, locale: Locale) -> Entry<'a> {
        let title = problem.title(locale).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| problem.name.clone());
        Entry { file: links::page_of(self.project, problem), title, problem: Some(problem) }
    }

    /// Every page in `en` and `zh`. A fault is reported, and spoils only the part that it is in.
    pub(crate) fn pages(&self) -> Result<Vec<File>> {
        let problems = self.project.problems.iter().cartesian_product(Locale::ALL).collect_vec();
        let pages = in_parallel(problems, |(problem, locale)| self.problem_page(problem, locale));
        let (mut files, faults): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
        let mut faults = faults.concat();
        let rust = self.project.problems.iter().flat_map(|problem| self.rust_files(problem).1);
        let mut listed = BTreeSet::from_iter(rust);
        for (chapter, locale) in self.chapters.iter().cartesian_product(Locale::ALL) {
            let place = format!("in src/course/{}/{}.md", locale.code(), chapter.name);
            let mut writer = Writer::new(self.project, locale, None);
            let body = writer.html(&chapter.texts[locale as usize]).context(place.clone())?;
            files.push(self.framed(locale, &chapter.entry(locale), &writer.sections, body));
            faults.extend(writer.faults.iter().map(|fault| format!("{place}: {fault}")));
            listed.append(&mut writer.listed);
        }
        // A file that either language links to has a page in both, so that the switch works.
        for (path, locale) in listed.iter().cartesian_product(Locale::ALL) {
            files.extend(self.listing(path, locale).map_err(|it| faults.push(format!("{it:#}"))));
        }
        faults.iter().unique().for_each(|fault| eprintln!("note: {fault}"));
        Ok(files)
    }

    /// The page under its bar, with next and previous, and the contents. `sections` are its own.
    fn framed(
        &self,
        locale: Locale,
        page: &Entry,
        sections: &[(String, String)],
        body: Markup,
    ) -> File {
        let order = match page.problem {
            Some(_) => self.project.problems.iter().map(|it| self.entry(it, locale)).collect_vec(),
            None => self.lessons().map(|lesson| lesson.entry(locale)).collect(),
        };
        let at = order.iter().position(|entry| entry.file == page.file);
        let turn = |step: isize, rel: &str, words: Words| {
            let to = at.and_then(|at| order.get(at.checked_add_signed(step)?));
            html! {
                @if let Some(to) = to {
                    a rel=(rel) href=(links::encoded(&to.file)) data-problem=[to.problem.map(|it| &it.name)] {
                        small { (words.of(locale)) } (to.title)
                    }
                }
            }
        };
        let (other, contents) = (other(locale), Words("Contents", "目录").of(locale));
        let translation = format!("../{}/{}", other.code(), links::encoded(&page.file));
        let body = html! {
            header.bar {
                a.home href={ "../index.html#" (locale.code()) } {
                    span.wide { (TITLE.of(locale)) } span.narrow { (Words("Home", "首页").of(locale)) }
                }
                (search_box(locale, "../"))
                a.to-contents href="#book-contents" { (contents) }
                a.translation href=(translation) lang=(TAG.of(other)) { (LANGUAGE.of(other)) }
            }
            main.text data-resumes[at.is_some()] {
                h1 { (page.title) }
                (body)
                nav.turn {
                    (turn(-1, "prev", Words("Previous", "上一篇")))
                    (turn(1, "next", Words("Next", "下一篇")))
                }
            }
            nav #book-contents aria-label=(contents) { (self.contents(locale, page, sections)) }
        };
        let title = format!("{} · {}", page.title, TITLE.of(locale));
        (format!("{}/{}", locale.code(), page.file), document(locale, "../", &title, body))
    }

    /// The lessons. Beside a problem each has its problems, and beside a lesson that one is opened.
    fn contents(&self, locale: Locale, page: &Entry, sections: &[(String, String)]) -> Markup {
        let current = |entry: &Entry| (entry.file == page.file).then_some("page");
        let problems = |lesson| {
            html! {
                @for it in self.problems_of(lesson, locale) {
                    li.problem aria-current=[current(&it)] { (it.link("")) }
                }
            }
        };
        let more = problems(None);
        html! {
            h2 { (if page.problem.is_some() { PROBLEMS } else { LESSONS }.of(locale)) }
            ul {
                @for chapter in &self.chapters {
                    @let entry = chapter.entry(locale);
                    @let is_here = current(&entry).is_some();
                    li aria-current=[current(&entry)] {
                        (entry.link(""))
                        ul {
                            @if is_here {
                                @for (id, title) in sections { li { a href={ "#" (id) } { (title) } } }
                            }
                            @if chapter.number.is_some() && (is_here || page.problem.is_some()) {
                                (problems(Some(chapter)))
                            }
                        }
                    }
                }
            }
            @if !more.0.is_empty() { h2 { (MORE_PROBLEMS.of(locale)) } ul { (more) } }
        }
    }
}

/// A whole HTML file. `up` leads from its folder to the site's.
fn document(locale: Locale, up: &str, title: &str, body: Markup) -> Vec<u8> {
    let asset = |name: &str| format!("{up}assets/{name}");
    let has_player = body.0.contains("<div class=\"stage\">");
    let document = html! {
        (DOCTYPE)
        html lang=(TAG.of(locale)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href=(asset("book.css"));
                // The tab is chosen before the page is drawn, so that nothing jumps.
                script src=(asset("tabs.js")) {}
                @for name in ["copy.js", "place.js", "search.js"] { script defer src=(asset(name)) {} }
                @if has_player {
                    link rel="stylesheet" href=(asset("player.css"));
                    @for name in ["programs.js", "player.js"] { script defer src=(asset(name)) {} }
                }
            }
            body { (body) }
        }
    };
    document.0.into()
}

/// What `assets/search.js` brings to life. `up` leads from the page's folder to the site's.
fn search_box(locale: Locale, up: &str) -> Markup {
    let label = Words("Search", "查找").of(locale);
    let prompt = Words("Search words, titles, ids", "查找知识点、题目、题号").of(locale);
    let none = Words("Nothing was found.", "没有找到。").of(locale);
    html! {
        form.search role="search" data-up=(up) data-language=(locale.code()) data-none=(none) {
            input type="search" aria-label=(label) placeholder=(prompt) autocomplete="off";
            .results {}
        }
    }
}

fn other(locale: Locale) -> Locale {
    if locale == Locale::En { Locale::Zh } else { Locale::En }
}

/// A lesson without its line of links and its closing "Next", which the frame has.
fn without_navigation(lesson: &str) -> String {
    let starts = ["[English](", "[中文](", "Next: [", "下一课：["];
    let is_navigation = |text: &str| {
        starts.iter().any(|start| text.starts_with(start))
            && text.trim_end_matches(['.', '。']).ends_with(')')
    };
    lesson.split("\n\n").filter(|paragraph| !is_navigation(paragraph.trim())).join("\n\n")
}
