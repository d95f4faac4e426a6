//! The page of a stored case or a source file which another page links to.

use super::{Book, Entry};
use crate::code::{self, Syntax};
use crate::{File, links, read};
use anyhow::Result;
use judge::{Locale, Stored, Words, files, without_recording_comments};
use maud::html;

impl Book<'_> {
    /// The page that shows the checkout's file at `path`.
    pub(super) fn listing(&self, path: &str, locale: Locale) -> Result<File> {
        let file = self.project.root.join(path);
        let (text, is_case) = (read(&file)?, files::has_extension(&file, "in"));
        let problem =
            self.project.problems.iter().find(|it| path.contains(&format!("/{}/", it.name)));
        let problem = problem.map(|problem| self.entry(problem, locale));
        let title = match &problem {
            Some(it) if is_case => {
                it.title.clone() + Words(": a test case", "：一组测试数据").of(locale)
            }
            _ => files::name(&file),
        };
        let body = html! {
            @if let Some(problem) = problem {
                p.lesson { (Words("Problem: ", "题目：").of(locale)) (problem.link("")) }
            }
            @if path.ends_with(".rs") {
                (code::block(&without_recording_comments(&text), Syntax::Rust)?)
            } @else if is_case {
                h2 { (Words("Input", "输入").of(locale)) }
                (code::copyable(&text, locale))
                @if let Some(answer) = Stored::at(&file)?.answer {
                    h2 { (Words("A right output", "正确的输出").of(locale)) }
                    (code::copyable(&read(&answer)?, locale))
                }
            } @else {
                (code::copyable(&text, locale))
            }
        };
        Ok(self.framed(
            locale,
            &Entry { file: links::listing(path), title, problem: None },
            &[],
            body,
        ))
    }
}
