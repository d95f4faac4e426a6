//! The page of a problem, ours or a teacher's.

use super::{Book, COMMA};
use crate::markdown::{self, Writer};
use crate::{File, code, links};
use anyhow::Result;
use itertools::Itertools;
use judge::{Locale, Problem, Statement, Words, files};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Tag};

/// The longest input or output, in characters, that is shown as a sample.
const MOST_SHOWN: usize = 2000;

impl<'a> Book<'a> {
    /// The page, and the faults of the problem's folder. A part that a fault spoils is replaced by
    /// the words for it.
    pub fn problem_page(&self, problem: &'a Problem, locale: Locale) -> (File, Vec<String>) {
        let (mut writer, mut faults) = (Writer::new(self.project, locale, Some(problem)), vec![]);
        let mut part = |part: Result<Markup>| {
            part.unwrap_or_else(|fault| {
                faults.push(format!("{fault:#}"));
                html! { p.fault { (format!("{fault:#}")) } }
            })
        };
        let task = html! {
            @if let Some(lesson) = self.lesson_of(problem) {
                p.lesson.unprinted { (Words("Lesson ", "所属课程：").of(locale)) (lesson.entry(locale).link("")) }
            }
            (part(problem.verify().and_then(|()| task(problem, locale, &mut writer))))
        };
        let help = html! {
            (part(hints(problem, locale, &mut writer)))
            @if self.bundles.is_some() && problem.verify().is_ok() {
                (part(player(problem, locale, &writer)))
            }
            (part(self.solution(problem, locale)))
        };
        let body = html! {
            .task { (task) }
            (self.check(problem, locale))
            @if !help.0.is_empty() {
                section.help.unprinted { h2 { (Words("Hints and solution", "提示与题解").of(locale)) } (help) }
            }
        };
        let named = |fault| format!("in the page of {}: {fault}", problem.name);
        let faults = faults.into_iter().chain(writer.faults).map(named).unique().collect();
        (self.framed(locale, &self.entry(problem, locale), &[], body), faults)
    }

    /// How to get verdicts. In a page that the judge serves, a script replaces what it holds.
    fn check(&self, problem: &Problem, locale: Locale) -> Markup {
        let start =
            if self.judge.ends_with(".exe") { r".\judge.exe" } else { "chmod +x judge && ./judge" };
        // The judge ignores a name's punctuation, so the command needs no shell's quotes.
        let name = problem.name.replace(|c: char| !c.is_alphanumeric(), "_");
        let flag = Words("", " --lang zh").of(locale);
        let before = Words("In the course’s folder, double-click ", "双击课程文件夹里的 ");
        let after = Words(
            ". It opens these pages with a box here, into which you paste your program for a verdict.",
            "，它会重新打开课程网页。那时这里会出现一个输入框，把程序粘贴进去就能评测。",
        );
        let typed = Words(
            "Or save your program in that folder as mine.cpp, and run this in a terminal there:",
            "也可以把程序存为该文件夹里的 mine.cpp，再在该文件夹中打开终端，运行：",
        );
        html! {
            section #check.unprinted data-problem=(problem.name) {
                h2 { (Words("Check your program", "评测你的程序").of(locale)) }
                p {
                    (before.of(locale)) a href={ "../" (self.judge) } download { (self.judge) }
                    (after.of(locale))
                }
                p { (typed.of(locale)) }
                (code::copyable(&format!("{start} check {name} mine.cpp{flag}"), locale))
            }
        }
    }
}

/// Our own statement of the task, without the heading that is its title.
pub(super) fn story(problem: &Problem, locale: Locale) -> Result<String> {
    let task = Statement::of(problem).task(locale)?.unwrap_or_default();
    Ok(task
        .lines()
        .skip_while(|it| it.is_empty())
        .skip(task.trim().starts_with('#').into())
        .join("\n"))
}

/// The judges' ids, the task, and in folds the versions of the judges that differ.
fn task(problem: &Problem, locale: Locale, writer: &mut Writer) -> Result<Markup> {
    let (story, statement) = (story(problem, locale)?, Statement::of(problem));
    let judges = Statement::by_id(problem);
    let appendices: Vec<_> = judges.iter().map(|it| it.appendix(locale)).try_collect()?;
    let versions = appendices.iter().flatten().unique().collect_vec();
    let notes = judges.iter().zip(&appendices).map(|(judge, appendix)| {
        let fold = versions.iter().find_position(|&&it| Some(it) == appendix.as_ref());
        note(judge, fold.map(|(at, (heading, _))| (at, &**heading)), locale).0
    });
    let notes = judges.iter().map(Statement::name).zip(notes).collect_vec();
    let (seconds, megabytes) = (statement.time_limit().as_secs_f64(), statement.megabytes());
    Ok(html! {
        ul.judges {
            @for (id, note) in &notes {
                li {
                    @if let Some(to) = links::at_judge(id) { a href=(to) { (id) } } @else { (id) }
                    @if !note.is_empty() { a.unprinted href="#other-judges" { "†" } }
                }
            }
            @if !problem.is_in_course() {
                li { (Words("Time limit ", "时间限制 ").of(locale)) (seconds) " s" }
                li { (Words("Memory limit ", "内存限制 ").of(locale)) (megabytes) " MB" }
            }
        }
        div { (writer.html(&story)?) }
        @if !has_sample(&story) { (sample(problem, locale, &mut writer.faults)?) }
        #other-judges.unprinted {
            @for note in notes.iter().map(|it| &it.1).filter(|it| !it.is_empty()).unique() {
                @let ids = notes.iter().filter(|it| it.1 == *note).map(|it| it.0).join(COMMA.of(locale));
                p { "† " (ids) (Words(": ", "：").of(locale)) (PreEscaped(note)) }
            }
        }
        @for (at, (heading, text)) in versions.iter().enumerate() {
            details id={ "version-" (at + 1) } { summary { (heading) } (writer.html(text)?) }
        }
    })
}

/// What a † after this judge's id means. `fold` has the index and the heading of its version.
fn note(judge: &Statement, fold: Option<(usize, &str)>, locale: Locale) -> Markup {
    let say = |english, chinese| Words(english, chinese).of(locale);
    html! {
        @if let Some(why) = judge.listing.and_then(|it| it.refused.as_ref()) {
            (say("not judged here, since ", "这里不能评测，因为")) (why.of(locale)) (say(".", "。"))
        } @else if judge.is_format_unknown() {
            (say("the format is unknown, so read the task there.", "输入输出格式不详，提交前请阅读该 OJ 的题面。"))
        } @else if let Some((at, heading)) = fold {
            (say("the format or the limits differ. See ", "格式或数据范围有所不同，见“"))
            a href={ "#version-" (at + 1) } { (heading) } (say(".", "”。"))
        } @else if !judge.is_main() {
            (say("it has another format, called “", "它使用另一种格式：“")) (judge.format()) (say("”.", "”。"))
        }
    }
}

/// Whether the task has a block of plain text, or a heading that announces a sample.
fn has_sample(story: &str) -> bool {
    let events = markdown::events(story, Locale::Zh);
    events.iter().any(|event| match event {
        Event::Start(Tag::Heading { id: Some(id), .. }) => {
            ["sample", "example", "样例", "示例"].iter().any(|word| id.contains(word))
        }
        Event::Start(Tag::CodeBlock(kind)) => markdown::syntax_of(kind).is_none(),
        _ => false,
    })
}

/// The first stored case. If its answer cannot be worked out, the cause is added to `faults`.
fn sample(problem: &Problem, locale: Locale, faults: &mut Vec<String>) -> Result<Markup> {
    let Some(first) = problem.cases()?.into_iter().next() else { return Ok(html! {}) };
    let (input, answer) = match &first.answer {
        Some(answer) => (files::read(&first.input)?, Some(files::read(answer)?)),
        None => {
            match Statement::of(problem).sample().map_err(|it| faults.push(format!("{it:#}"))) {
                Ok(Some(case)) => (case.input.clone(), Some(case.expected.clone())),
                _ => (files::read(&first.input)?, None),
            }
        }
    };
    let parts = [(Words("Input:", "输入："), Some(input)), (Words("Output:", "输出："), answer)];
    Ok(html! {
        h2 { (Words("Sample", "样例").of(locale)) }
        @for (name, bytes) in parts.iter().filter_map(|(name, it)| Some((name, it.as_ref()?))) {
            @let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
            @let start = String::from_iter(text.chars().take(MOST_SHOWN));
            p { (name.of(locale)) }
            @if start == text { (code::copyable(&text, locale)) } @else {
                pre { (start) "…" }
                p { small { (Words("Only its start is shown.", "内容较长，这里只显示开头。").of(locale)) } }
            }
        }
    })
}

/// A fold for each hint. A file of hints that is no numbered list is one hint.
fn hints(problem: &Problem, locale: Locale, writer: &mut Writer) -> Result<Markup> {
    let numbered = (1..u8::MAX).map_while(|number| problem.hint(number, locale).transpose());
    let mut hints: Vec<_> = numbered.try_collect()?;
    if hints.is_empty() {
        hints.extend(problem.read_page("hints", locale)?.filter(|text| !text.trim().is_empty()));
    }
    Ok(html! {
        @for (at, hint) in hints.iter().enumerate() {
            details { summary { (Words("Hint", "提示").of(locale)) " " (at + 1) } (writer.html(hint)?) }
        }
    })
}

/// The player, on the case that is stored for it or else on the first.
fn player(problem: &Problem, locale: Locale, writer: &Writer) -> Result<Markup> {
    let case = problem.cases()?.into_iter().find_or_first(|case| case.name == "watch");
    let Some(case) = case.filter(|_| problem.source.is_some()) else { return Ok(html! {}) };
    let player = writer.player(problem, &case.input)?;
    let summary = Words("Step through our solution", "单步观看参考程序").of(locale);
    Ok(html! { @if !player.0.is_empty() { details.plays { summary { (summary) } (player) } } })
}
