//! `index.html`, which is in both languages.

use super::{Book, LANGUAGE, LESSONS, MORE_PROBLEMS, TAG, TITLE, document, other, search_box};
use crate::File;
use judge::{Locale, Words};
use maud::{Markup, PreEscaped, html};

const MOTTO: Words = Words(
    "From flood fill to IDA*, in C++ and Rust. Step through each search, and check your own program.",
    "从洪水填充到 IDA*，附 C++ 与 Rust 代码。每个搜索都能单步观看，写好的程序可以当场评测。",
);
const CAPTION: Words = Words(
    "Breadth-first search spreads level by level, and finds a shortest route.",
    "广度优先搜索一层一层向外扩展，找到一条最短路。",
);
const ABOUT_JUDGE: Words = Words(
    " in this folder. It is built for ",
    "，就能在题目下面粘贴程序并评测，不用联网。适用系统：",
);
/// `open/check.js` puts this in place of the advice to start the judge.
const WHEN_SERVED: Words = Words(
    "Open a problem, and paste your program under its task.",
    "打开一道题，把程序粘贴到题面下方，再点“评测”。",
);
const FOR_COACH: Words = Words(
    ": handouts, homework, mock exams and problems of your own.",
    "：印讲义、收作业、组织模拟赛、添加自己的题目。",
);
const FOR_RUST: Words = Words(
    ". Each problem of the course has a Rust solution, as one file to submit.",
    "。课程的每道题都有 Rust 参考程序，复制一个文件就能提交。",
);

impl Book<'_> {
    pub fn first_page(&self) -> File {
        let body = html! { main { (self.cover(Locale::Zh)) (self.cover(Locale::En)) } };
        let title = format!("{} · {}", TITLE.1, TITLE.0);
        ("index.html".into(), document(Locale::En, "", &title, body))
    }

    fn cover(&self, locale: Locale) -> Markup {
        let say = |english, chinese| Words(english, chinese).of(locale);
        let (folder, other) = (format!("{}/", locale.code()), other(locale));
        let lesson = |at| self.lessons().nth(at).map(|it| format!("{folder}{}.html", it.name));
        let problems =
            |lesson| html! { @for it in self.problems_of(lesson, locale) { (it.link(&folder)) } };
        let more = problems(None);
        let mut systems = ["Windows", "Linux", "macOS"].into_iter();
        let system = systems.find(|name| self.system.contains(&name.to_lowercase()));
        html! {
            section.cover id=(locale.code()) lang=(TAG.of(locale)) {
                header.bar {
                    span.home {} (search_box(locale, ""))
                    a href={ "#" (other.code()) } lang=(TAG.of(other)) { (LANGUAGE.of(other)) }
                }
                .inside {
                    .hero {
                        div {
                            h1 { (TITLE.of(locale)) }
                            p { (MOTTO.of(locale)) }
                            a.start href=[lesson(0)] data-go-on=(say("Go on: ", "继续学习：")) {
                                (say("Start reading", "开始学习"))
                            }
                        }
                        figure {
                            (PreEscaped(include_str!("../assets/wave.svg")))
                            figcaption { small { (CAPTION.of(locale)) } }
                        }
                    }
                    .ways {
                        div {
                            h2 { (say("To get verdicts", "评测自己的程序")) }
                            p data-when-served=(WHEN_SERVED.of(locale)) {
                                (say("Double-click ", "双击本文件夹里的 ")) a href=(self.judge) download { (self.judge) }
                                (ABOUT_JUDGE.of(locale)) (system.unwrap_or(self.system)) (say(".", "。"))
                            }
                        }
                        @for guide in self.chapters.iter().filter(|chapter| chapter.name == "coach") {
                            div {
                                h2 { (say("For a coach", "我是教练")) }
                                p { (guide.entry(locale).link(&folder)) (FOR_COACH.of(locale)) }
                            }
                        }
                        div {
                            h2 { (say("For a Rust programmer", "我用 Rust")) }
                            p {
                                a href=[lesson(1)] data-tab="rust" { (say("Read with the code in Rust", "阅读 Rust 版的代码")) }
                                (FOR_RUST.of(locale))
                            }
                        }
                    }
                    h2 { (LESSONS.of(locale)) }
                    ol.path {
                        @for it in self.lessons() {
                            li { h3 { (it.entry(locale).link(&folder)) } p { (problems(Some(it))) } }
                        }
                        @if !more.0.is_empty() { li { h3 { (MORE_PROBLEMS.of(locale)) } p { (more) } } }
                    }
                }
            }
        }
    }
}
