//! `index.html`, which is in both languages.

use super::{Book, LANGUAGE, LESSONS, PROBLEMS, TAG, TITLE, document, link, other};
use crate::File;
use anyhow::{Context, Result};
use judge::{Locale, Words};
use maud::html;
use std::env::consts::{ARCH, OS};

const MOTTO: Words = Words(
    "From flood fill to IDA*, in C++ and Rust. Step through every search, on your own input.",
    "从洪水填充到 IDA*，附 C++ 与 Rust 代码。每个搜索都能单步观看，也能换上自己的输入。",
);
const ABOUT_JUDGE: Words = Words(
    "It checks your program on your own computer, and shows an input that it fails on.",
    "在自己的电脑上评测程序，并给出让它出错的输入。",
);

impl Book<'_> {
    /// `judge` is the name of the lone judge's file, which was built for `target`.
    pub fn first_page(&self, judge: &str, target: Option<&str>) -> Result<File> {
        let system = target.map_or(format!("{ARCH}-{OS}"), str::to_owned);
        let start = self.lessons.first().context("the course has no lessons")?.file();
        let column = |locale: Locale| {
            let (code, other) = (locale.code(), other(locale));
            let folder = format!("{code}/");
            html! {
                section id=(code) lang=(TAG.of(locale)) {
                    header {
                        h1 { (TITLE.of(locale)) }
                        p { (MOTTO.of(locale)) }
                        a.start href={ (folder) (start) } {
                            (Words("Start reading", "开始阅读").of(locale))
                        }
                        a.other href={ "#" (other.code()) } lang=(TAG.of(other)) {
                            (LANGUAGE.of(other))
                        }
                    }
                    h2 { (LESSONS.of(locale)) }
                    ul.lessons { @for it in &self.lessons { li { (link(it, &folder, locale)) } } }
                    h2 { (Words("The local judge", "本地评测程序").of(locale)) }
                    p.download {
                        a href=(judge) download { (Words("Download ", "下载 ").of(locale)) (judge) }
                        " " small { (system) } br; (ABOUT_JUDGE.of(locale))
                    }
                    h2 id={ (code) "-problems" } { (PROBLEMS.of(locale)) }
                    ul.problems { @for it in &self.problems { li { (link(it, &folder, locale)) } } }
                }
            }
        };
        let body = html! { main.cover { (column(Locale::Zh)) (column(Locale::En)) } };
        let title = format!("{} · {}", TITLE.1, TITLE.0);
        Ok(("index.html".into(), document(Locale::En, "", &title, body)))
    }
}
