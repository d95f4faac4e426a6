//! A problem's task and hints: `task.en.md` and `hints.en.md` in its folder of `testdata/`.
//!
//! A task of ours has a story and `##` sections, and then an appendix, headed by a judge's id, for
//! each other format. The story and the `###` sections that an appendix has replace the main ones.

use super::{Problem, Statement, files};
use crate::text::{Locale, Words};
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

/// The words that follow limits that are not known to be the judge's own.
pub const ASSUMED: Words = Words(" (assumed)", "（原题的限制不详，此为假定值）");

impl Problem {
    /// Where its `task` or its `hints` would be.
    pub(crate) fn page(&self, name: &str, locale: Locale) -> PathBuf {
        self.data.join(format!("{name}.{}.md", locale.code()))
    }

    /// Gives the page in the other language if there is only that one.
    pub fn read_page(&self, name: &str, locale: Locale) -> Result<Option<String>> {
        let pages = [locale, Locale::En, Locale::Zh].map(|it| self.page(name, it));
        let Some(file) = pages.iter().find(|file| files::exists(file)) else { return Ok(None) };
        files::read_text(file).map(Some)
    }

    /// The first heading of its task. A task that cannot be read is reported when it is asked for.
    pub fn title(&self, locale: Locale) -> Option<String> {
        let read = || first_heading(&self.read_page("task", locale).ok()??);
        self.titles[locale as usize].get_or_init(read).clone()
    }

    /// The item of this number in its list of hints.
    pub fn hint(&self, number: u8, locale: Locale) -> Result<Option<String>> {
        let list = format!("\n{}", self.read_page("hints", locale)?.unwrap_or_default());
        let [this, next] = [number, number + 1].map(|number| format!("\n{number}. "));
        let item = list.split_once(&this).and_then(|(_, rest)| rest.split(&next).next());
        Ok(item.map(|item| item.trim().replace("\n   ", "\n")))
    }
}

impl Statement<'_> {
    /// The task as this judge states it, in Markdown. A user's own is given as it was written.
    pub fn task(&self, locale: Locale) -> Result<Option<String>> {
        let page = self.problem.read_page("task", locale)?;
        let (Some(page), true) = (&page, self.problem.is_in_course()) else { return Ok(page) };
        let (title, rest) = page.split_once('\n').unwrap_or_default();
        let (mut story, mut main) = sections(rest, "\n## ");
        main.retain(|it| !self.problem.facts.judges.iter().any(|judge| it.0.contains(&judge.id)));
        let appendix = self.appendix(locale)?;
        if let Some((_, appendix)) = &appendix {
            let (own_story, own) = sections(appendix, "\n### ");
            story = if own_story.trim().is_empty() { story } else { own_story };
            for section in &mut main {
                *section = *own.iter().find(|it| it.0 == section.0).unwrap_or(section);
            }
        }
        let main = main.iter().map(|(heading, text)| format!("## {heading}\n\n{}", text.trim()));
        let task = format!("{title}\n\n{}\n\n{}", story.trim(), main.format("\n\n"));
        let task = if self.id().is_some() { without_shares(&task) } else { task };
        Ok(Some(task.lines().map(|line| self.with_own_limits(line) + "\n").collect()))
    }

    /// The heading and the text of the appendix that says how this judge differs. A judge with none
    /// of its own has that of the first judge with its format.
    pub fn appendix(&self, locale: Locale) -> Result<Option<(String, String)>> {
        let page = self.problem.read_page("task", locale)?.filter(|_| self.problem.is_in_course());
        let (_, all) = sections(page.as_deref().unwrap_or_default(), "\n## ");
        let mut others = Statement::of(self.problem).others().into_iter();
        let first = others.find(|other| other.format() == self.format());
        let ids = [self.id(), first.and_then(|first| first.id())];
        let headed = |id: &str| all.iter().find(|section| section.0.contains(id));
        Ok(ids.into_iter().flatten().find_map(headed).map(|it| (it.0.into(), it.1.into())))
    }

    /// A line of the task. The one that gives time and memory is reworded with this judge's limits.
    fn with_own_limits(&self, line: &str) -> String {
        let (seconds, megabytes) = (self.time_limit().as_secs_f64(), self.megabytes());
        let note = |words| if self.are_limits_known() { "" } else { words };
        if line.starts_with("- Time limit ") {
            format!("- Time limit {seconds} s, memory limit {megabytes} MB{}", note(ASSUMED.0))
        } else if line.starts_with("- 时间限制 ") {
            format!("- 时间限制 {seconds} s，内存限制 {megabytes} MB{}", note(ASSUMED.1))
        } else {
            line.into()
        }
    }
}

/// A task without the lines that say what a share of the tests holds, for where the data is another.
pub fn without_shares(task: &str) -> String {
    let is_share = |line: &str| {
        let rest = line.strip_prefix("- In ").or(line.strip_prefix("- 对于 ")).unwrap_or_default();
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.starts_with("% of the tests") || rest.starts_with("% 的数据")
    };
    task.split_inclusive('\n').filter(|line| !is_share(line)).collect()
}

pub(super) fn first_heading(markdown: &str) -> Option<String> {
    let heading = markdown.lines().find_map(|line| line.strip_prefix("# "))?;
    Some(heading.trim().replace(['\\', '`'], ""))
}

/// The text before the first `mark`, and the heading and the text after each.
fn sections<'a>(text: &'a str, mark: &str) -> (&'a str, Vec<(&'a str, &'a str)>) {
    let mut parts = text.split(mark);
    (parts.next().unwrap_or_default(), parts.flat_map(|part| part.split_once('\n')).collect())
}
