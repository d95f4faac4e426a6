//! The page of a problem, and that of a stored case or a source file which a page links to.

use super::{Book, Chapter, link};
use crate::code::{self, Syntax};
use crate::markdown::Writer;
use crate::{links, read};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge::Problem;
use judge::{Locale, Words, cpp_in, without_recording_comments};
use maud::{Markup, PreEscaped, html};
use std::collections::BTreeSet;
use std::path::PathBuf;
use walkdir::WalkDir;

impl Book<'_> {
    /// The task, and in folds all that tells how to solve it.
    pub(super) fn problem(
        &self,
        task: &Chapter,
        locale: Locale,
        listed: &mut BTreeSet<String>,
    ) -> Result<Markup> {
        let problem = self.project.problem(&task.name)?;
        let judges = judge::Statement::by_id(problem);
        let differs = |it: &judge::Statement| !it.is_main() || it.refusal().is_some();
        // A section that is headed by a judge's id gives that judge's version of the task.
        let mut sections = task.text(locale).split("\n## ");
        let story = sections.next().unwrap_or_default();
        let (versions, main): (Vec<_>, Vec<_>) = sections
            .filter_map(|section| section.split_once('\n'))
            .partition(|(heading, _)| judges.iter().any(|it| heading.contains(it.name())));
        let main = main.iter().map(|(heading, text)| format!("\n## {heading}\n{text}")).join("");
        let note =
            Words("† The format or the task differs there.", "† 该 OJ 的格式或题意有所不同。");
        let flag = Words("", " --lang zh").of(locale);

        let mut writer = Writer::new(self.project, locale, format!("testdata/{}", task.name));
        let body = html! {
            ul.judges {
                @for terms in &judges {
                    @let id = terms.name();
                    li {
                        @if let Some(to) = links::at_judge(id) { a href=(to) { (id) } }
                        @else { (id) }
                        @if differs(terms) { "†" }
                    }
                }
                @if judges.iter().any(differs) { li.note { (note.of(locale)) } }
            }
            (writer.html(&(story.to_owned() + &main))?)
            @for (heading, text) in versions {
                details { summary { (heading) } (writer.html(text)?) }
            }
            section.unprinted {
                h2 { (Words("Check your program", "评测你的程序").of(locale)) }
                (code::copyable(&format!("judge check {} mine.cpp{flag}", task.name), locale))
                @if let Some(start) = self.lessons.first() {
                    p { (Words("How to run it: ", "运行方法：").of(locale)) (link(start, "", locale)) }
                }
            }
            section.help {
                h2 { (Words("Hints and solution", "提示与题解").of(locale)) }
                @for number in 1..=3 {
                    @let hint = problem.hint(number, locale)?.context("a hint is missing")?;
                    details {
                        summary { (Words("Hint", "提示").of(locale)) " " (number) }
                        (writer.html(&hint)?)
                    }
                }
                details.plays {
                    summary { (Words("Step through our solution", "单步观看参考程序").of(locale)) }
                    (writer.player(problem, "watch")?)
                }
                details {
                    summary { (Words("Solution", "参考程序").of(locale)) }
                    (self.solution(problem, locale, listed)?)
                }
            }
        };
        listed.append(&mut writer.listed);
        Ok(body)
    }

    fn solution(
        &self,
        problem: &Problem,
        locale: Locale,
        listed: &mut BTreeSet<String>,
    ) -> Result<Markup> {
        let name = &problem.name;
        let copy = |text: &str| {
            code::copy_button(
                Words("Copy the file to submit", "复制可提交的代码"),
                Some(text),
                locale,
            )
        };
        let source = cpp_in(&code::cpp_source(problem)?, locale);
        let cpp = html! {
            p.actions #cpp {
                (copy(&source))
                small { (Words("In AcWing's format.", "按 AcWing 的格式输入输出。").of(locale)) }
            }
            (code::block(&source, Syntax::Cpp)?)
        };

        let folder = self.project.root.join("src/bin").join(name);
        let classic = Some(folder.join("classic.rs")).filter(|file| file.is_file());
        let shown = classic.into_iter().chain(problem.source.clone()).collect_vec();
        let files = WalkDir::new(&folder)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .map(|it| it.into_path());
        let is_other =
            |file: &PathBuf| file.is_file() && !shown.contains(file) && !file.ends_with("tests.rs");
        let others = files.filter(is_other).map(|file| self.path_of(&file)).collect_vec();
        let rust = html! {
            p.actions #rust {
                (copy(&self.bundles[name]))
                small {
                    (Words("With what it uses of the library: ", "已并入用到的库代码：").of(locale))
                    a href={ "../rust/" (name) ".rs" } { (name) ".rs" }
                }
            }
            @for file in &shown {
                p.file { (self.path_of(file)) }
                (code::block(&without_recording_comments(&read(file)?), Syntax::Rust)?)
            }
            @for path in &others { p.file { a href=(links::listing(path)) { (path) } } }
        };
        listed.extend(others);

        let links_to_it = |lesson: &&Chapter| {
            [".rs)", "/"]
                .iter()
                .any(|end| lesson.text(locale).contains(&format!("/bin/{name}{end}")))
        };
        Ok(html! {
            @for lesson in self.lessons.iter().filter(links_to_it) {
                p { (Words("Lesson: ", "讲解：").of(locale)) (link(lesson, "", locale)) }
            }
            (PreEscaped(code::tabs(&cpp.0, &rust.0)))
        })
    }

    /// The title and the body of the page that shows the checkout's file at `path`.
    pub(super) fn listing(&self, path: &str, locale: Locale) -> Result<(String, Markup)> {
        let file = self.project.root.join(path);
        let text = read(&file)?;
        let parts = path.split('/').collect_vec();
        let task = self.problems.iter().find(|task| parts.contains(&&*task.name));
        let body = html! {
            @if let Some(task) = task {
                p { (Words("Problem: ", "题目：").of(locale)) (link(task, "", locale)) }
            }
            @if path.ends_with(".rs") {
                (code::block(&without_recording_comments(&text), Syntax::Rust)?)
            } @else if path.ends_with(".in") {
                h2 { (Words("Input", "输入").of(locale)) }
                (code::copyable(&text, locale))
                h2 { (Words("A right output", "正确的输出").of(locale)) }
                (code::copyable(&read(&file.with_extension("out"))?, locale))
            } @else {
                (code::copyable(&text, locale))
            }
        };
        Ok((parts.last().copied().unwrap_or(path).into(), body))
    }

    fn path_of(&self, file: &std::path::Path) -> String {
        let path = file.strip_prefix(&self.project.root).unwrap_or(file);
        path.iter().map(|part| part.display()).join("/")
    }
}
