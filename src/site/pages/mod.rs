//! The pages of the lessons, and the frame that all pages share.

mod first;
mod problem;

use crate::markdown::Writer;
use crate::{File, links, read};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge::Project;
use judge::{Locale, Words, in_parallel};
use maud::{DOCTYPE, Markup, html};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const TITLE: Words = Words("A Course in Search", "搜索算法教程");
const LESSONS: Words = Words("Lessons", "课程");
const PROBLEMS: Words = Words("Problems", "题目");
const LANGUAGE: Words = Words("English", "中文");
const TAG: Words = Words("en", "zh-Hans");

pub struct Book<'a> {
    project: &'a Project,
    /// The Rust file to submit, by the problem's name.
    bundles: &'a BTreeMap<String, String>,
    lessons: Vec<Chapter>,
    /// By name, since the order of the course would tell which technique each needs.
    problems: Vec<Chapter>,
}

/// A lesson or a problem. Its titles and its Markdown are in English, then in Chinese.
struct Chapter {
    name: String,
    titles: [String; 2],
    texts: [String; 2],
}

impl Chapter {
    fn read(name: &str, text: impl Fn(Locale) -> Result<String>) -> Result<Chapter> {
        let (mut titles, mut texts) = <([String; 2], [String; 2])>::default();
        for locale in Locale::ALL {
            let text = text(locale)?;
            let parts = text.strip_prefix("# ").and_then(|text| text.split_once('\n'));
            let (title, rest) = parts.with_context(|| format!("{name} has no title"))?;
            titles[locale as usize] = title.replace(['\\', '`'], "");
            texts[locale as usize] = rest.into();
        }
        Ok(Chapter { name: name.into(), titles, texts })
    }

    fn title(&self, locale: Locale) -> &str {
        &self.titles[locale as usize]
    }

    fn text(&self, locale: Locale) -> &str {
        &self.texts[locale as usize]
    }

    fn file(&self) -> String {
        format!("{}.html", self.name)
    }
}

/// What a page has of its own.
struct Page<'a> {
    file: String,
    title: &'a str,
    /// The ids and titles of its sections, for the contents.
    sections: &'a [(String, String)],
    body: Markup,
}

impl<'a> Book<'a> {
    pub fn open(project: &'a Project, bundles: &'a BTreeMap<String, String>) -> Result<Book<'a>> {
        let course = project.root.join("src/course");
        let files: Vec<_> =
            fs::read_dir(course.join("en"))?.map_ok(|it| it.file_name()).try_collect()?;
        let names = files.iter().filter_map(|file| file.to_str()?.strip_suffix(".md")).sorted();
        let lessons = names.map(|name| {
            Chapter::read(name, |locale| read(&course.join(format!("{}/{name}.md", locale.code()))))
        });
        let problems = project.problems.iter().sorted_by_key(|it| &it.name).map(|it| {
            Chapter::read(&it.name, |locale| {
                read(&it.data.join(format!("task.{}.md", locale.code())))
            })
        });
        Ok(Book {
            project,
            bundles,
            lessons: lessons.try_collect()?,
            problems: problems.try_collect()?,
        })
    }

    /// Every page in `en` and `zh`.
    pub fn pages(&self) -> Result<Vec<File>> {
        let (mut files, mut listed) = (Vec::new(), BTreeSet::new());
        for chapters in in_parallel(Locale::ALL, |locale| self.chapters(locale)) {
            let (pages, linked) = chapters?;
            files.extend(pages);
            listed.extend(linked);
        }
        // A file that either language links to has a page in both, so that the switch works.
        for (path, locale) in listed.iter().cartesian_product(Locale::ALL) {
            let (title, body) = self.listing(path, locale)?;
            let page = Page { file: links::listing(path), title: &title, sections: &[], body };
            files.push(self.framed(locale, LESSONS, page));
        }
        Ok(files)
    }

    /// The pages of the lessons and the problems, and the files that they link to.
    fn chapters(&self, locale: Locale) -> Result<(Vec<File>, BTreeSet<String>)> {
        let (mut files, mut listed) = (Vec::new(), BTreeSet::new());
        let folder = format!("src/course/{}", locale.code());
        for lesson in &self.lessons {
            let mut writer = Writer::new(self.project, locale, folder.clone());
            let body = writer.html(&without_navigation(lesson.text(locale)));
            let body = body.with_context(|| format!("in {folder}/{}.md", lesson.name))?;
            let (title, sections) = (lesson.title(locale), &writer.sections);
            files.push(self.framed(
                locale,
                LESSONS,
                Page { file: lesson.file(), title, sections, body },
            ));
            listed.append(&mut writer.listed);
        }
        for task in &self.problems {
            let body = self.problem(task, locale, &mut listed);
            let body = body.with_context(|| format!("in the page of {}", task.name))?;
            let page = Page { file: task.file(), title: task.title(locale), sections: &[], body };
            files.push(self.framed(locale, PROBLEMS, page));
        }
        Ok((files, listed))
    }

    /// The page under its bar, with next and previous, and the contents of its `part` of the book.
    fn framed(&self, locale: Locale, part: Words, page: Page) -> File {
        let (chapters, other_part, anchor) = match part == LESSONS {
            true => (&self.lessons, PROBLEMS, "-problems"),
            false => (&self.problems, LESSONS, ""),
        };
        let at = chapters.iter().position(|chapter| chapter.file() == page.file);
        let turn = |step: isize, rel: &str, words: Words| {
            let to = at.and_then(|at| chapters.get(at.checked_add_signed(step)?));
            html! {
                @if let Some(to) = to {
                    a rel=(rel) href=(to.file()) { small { (words.of(locale)) } (to.title(locale)) }
                }
            }
        };
        let (other, contents) = (other(locale), Words("Contents", "目录").of(locale));
        let translation = format!("../{}/{}", other.code(), page.file);
        let home = format!("../index.html#{}", locale.code());
        let sections = html! {
            @for (id, title) in page.sections { li { a href={ "#" (id) } { (title) } } }
        };
        let body = html! {
            header.bar {
                a.home href=(home) { (TITLE.of(locale)) }
                a.to-contents href="#book-contents" { (contents) }
                a href=(translation) lang=(TAG.of(other)) { (LANGUAGE.of(other)) }
            }
            main.text {
                h1 { (page.title) }
                (page.body)
                nav.turn {
                    (turn(-1, "prev", Words("Previous", "上一篇")))
                    (turn(1, "next", Words("Next", "下一篇")))
                }
            }
            nav #book-contents aria-label=(contents) {
                h2 { (part.of(locale)) }
                ul {
                    @for chapter in chapters {
                        @let is_here = chapter.file() == page.file;
                        li aria-current=[is_here.then_some("page")] {
                            (link(chapter, "", locale))
                            @if is_here && !page.sections.is_empty() { ul { (sections) } }
                        }
                    }
                }
                h2 { a href={ (home) (anchor) } { (other_part.of(locale)) " →" } }
            }
        };
        let title = format!("{} · {}", page.title, TITLE.of(locale));
        (format!("{}/{}", locale.code(), page.file), document(locale, "../", &title, body))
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
                @for name in ["copy.js", "folds.js"] { script defer src=(asset(name)) {} }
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

fn link(chapter: &Chapter, folder: &str, locale: Locale) -> Markup {
    html! { a href={ (folder) (chapter.file()) } { (chapter.title(locale)) } }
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
