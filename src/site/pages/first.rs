//! `index.html`, which is in both languages.

use super::{Book, LANGUAGE, LESSONS, PROBLEMS, TAG, TITLE, document, other};
use crate::File;
use judge::{Locale, Words};
use maud::html;

const MOTTO: Words = Words(
    "From flood fill to IDA*, in C++ and Rust. Step through every search, on your own input.",
    "从洪水填充到 IDA*，附 C++ 与 Rust 代码。每个搜索都能单步观看，也能换上自己的输入。",
);
const ABOUT_JUDGE: Words = Words(
    "It checks your program on your own computer, and shows an input that it fails on.",
    "在自己的电脑上评测程序，并给出让它出错的输入。",
);

impl Book<'_> {
    pub fn first_page(&self) -> File {
        let judge = self.judge;
        let column = |locale: Locale| {
            let (code, other) = (locale.code(), other(locale));
            let folder = format!("{code}/");
            html! {
                section id=(code) lang=(TAG.of(locale)) {
                    header {
                        h1 { (TITLE.of(locale)) }
                        p { (MOTTO.of(locale)) }
                        a.start href={ (folder) "00-start.html" } {
                            (Words("Start reading", "开始阅读").of(locale))
                        }
                        a.other href={ "#" (other.code()) } lang=(TAG.of(other)) {
                            (LANGUAGE.of(other))
                        }
                    }
                    h2 { (LESSONS.of(locale)) }
                    ul.lessons { @for it in &self.chapters { li { (it.entry(locale).link(&folder)) } } }
                    h2 { (Words("The local judge", "本地评测程序").of(locale)) }
                    p.download {
                        a href=(judge) download { (Words("Download ", "下载 ").of(locale)) (judge) }
                        br; (ABOUT_JUDGE.of(locale))
                    }
                    h2 id={ (code) "-problems" } { (PROBLEMS.of(locale)) }
                    ul.problems { @for it in &self.project.problems { li { (self.entry(it, locale).link(&folder)) } } }
                }
            }
        };
        let body = html! { main.cover { (column(Locale::Zh)) (column(Locale::En)) } };
        let title = format!("{} · {}", TITLE.1, TITLE.0);
        ("index.html".into(), document(Locale::En, "", &title, body))
    }
}
