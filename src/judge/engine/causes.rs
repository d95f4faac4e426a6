//! Why a program failed, where there is evidence, and what an accepted one should still know.

use super::{Attempt, Examined, Judge, Judged, Outcome, Random, Ready, Stage, Suite, Verdict};
use super::{leftovers, needs, streams};
use crate::catalog::Statement;
use crate::process::{Ending, MOST_MEMORY, Timer};
use crate::text::{self, Locale, Words, clipped, progress, tr};
use crate::toolchain::{Built, HUGE_ARRAY, LIKELY, Language, OUT_OF_BOUNDS, meaning};
use anyhow::Result;
use itertools::Itertools;
use std::fmt::Display;
use std::time::Duration;

/// How long a slow language is given to show that it would have ended with the right answer.
const PATIENCE: Duration = Duration::from_secs(10);

const OVERFLOW: Words = Words(
    "a stack overflow: the recursion goes too deep, or never ends",
    "栈溢出：递归太深，或者不会终止",
);

const RECURSION_LIMIT: Words = Words(
    "Python stops at 1,000 nested calls. If the recursion does end, start with \
     `import sys; sys.setrecursionlimit(10**6)`, or use a queue instead",
    "Python 默认最多递归 1000 层。如果递归确实会终止，请在开头写上 \
     `import sys; sys.setrecursionlimit(10**6)`，或者改用队列",
);

/// The lines that say why `judged` has failed, in this `stage`.
pub fn find(
    Examined { statement, ready, judge, .. }: &Examined,
    attempt: &Attempt,
    stage: Stage,
    judged: &Judged,
) -> Result<Vec<String>> {
    progress(tr!("looking for the cause", "正在查找原因"));
    let case = &judged.case;
    let rerun = statement.sample()?.filter(|sample| sample.input != case.input);
    let rerun = rerun.map(|sample| judge.judge(&sample)).transpose()?;
    let sample = rerun.as_ref().unwrap_or(judged);
    let fails_sample = !sample.is_accepted();
    if fails_sample && let Some(slip) = slip(judge, ready, sample) {
        return Ok(vec![likely(slip)]);
    }
    if leftovers::are_shown(statement, judge, if fails_sample { sample } else { judged })? {
        return Ok(vec![likely(tr!(
            "something is left over from the case before, since each case is right when it is run \
             alone. Clear the arrays, marks and counters at the start of every case",
            "每组数据单独运行时都是对的，说明上一组数据留下了东西。请在每组开始时清空数组、标记和计数器"
        ))]);
    }
    let (mut causes, mut elsewhere) = (Vec::from_iter(full_width(judged).map(likely)), None);
    let is_misread =
        fails_sample && !leftovers::reads_case_by_case(statement, judge, &sample.case)?;
    for other in statement.others() {
        let id = other.name();
        let command = attempt.command(&format!("check {}", other.typed()));
        let choose = match text::is_in_page() {
            true => tr!("Choose it in the list beside the button", "请在按钮旁边的列表里选择它"),
            false => tr!("Use `{command}`", "请用 `{command}`"),
        };
        if is_misread && passes_all(ready, &other, false)? {
            return Ok(vec![likely(tr!(
                "it is written for {id}, in whose format it is right. {choose}",
                "你的程序按 {id} 的格式评测是对的，应该是为那道题写的。{choose}"
            ))]);
        }
        if !fails_sample && !other.allows(&case.input) && passes_all(ready, &other, true)? {
            elsewhere = Some(note(tr!(
                "it is right for {id}, which sends no such input. Is that your judge? {choose}",
                "{id} 没有这样的输入，你的程序能通过按它的格式和范围做的本地评测。如果你要提交到那里，{choose}"
            )));
            break;
        }
    }
    if let Some(rarity) = statement.rarity(&case.input).filter(|_| !fails_sample) {
        causes.push(note(tr!(
            "this input has {rarity}, which the task allows",
            "这个输入的特点是{rarity}，而题面允许这种情况"
        )));
    }
    let mut is_derailed = false;
    if judged.run.overflowed_stack() {
        let is_pythons = String::from_utf8_lossy(&judged.run.stderr).contains("RecursionError");
        let is_raised = ready.built.as_ref().is_some_and(|built| built.uses("setrecursionlimit"));
        causes.insert(0, likely(if is_pythons && !is_raised { RECURSION_LIMIT } else { OVERFLOW }));
    }
    if let Some(built) = &ready.built {
        progress(tr!("running it under the compiler's checks", "正在检查数组越界等问题"));
        // Writing past an array can make a loop endless too. It does so early, so the wait is short.
        let cpu = judge.limits.cpu / if judged.is_late() { 5 } else { 1 };
        if let Some(line) = built.diagnose(&case.input, judge.within(cpu).limits)? {
            let meaning = meaning(&line);
            // On a light input, a stray index explains a timeout better than any cut does.
            is_derailed =
                meaning == Some(OUT_OF_BOUNDS) && (fails_sample || stage == Stage::Random);
            let line = clipped(&line) + &meaning.map(|it| format!("\n  {it}")).unwrap_or_default();
            let cause = tr!("the compiler's checks report {line}", "编译器的运行时检查发现 {line}");
            causes.insert(0, likely(cause));
        }
        causes.extend(built.warnings()?);
    }
    if judged.is_spent() && !judged.run.overflowed_stack() && !is_derailed {
        causes.extend(slowness(statement, ready, stage, judged)?);
    }
    if causes.is_empty() {
        causes.extend(further_help(statement));
    }
    Ok(causes.into_iter().chain(elsewhere).collect())
}

/// Where a student can look when no cause has been found.
fn further_help(statement: &Statement) -> Option<String> {
    let problem = statement.problem;
    let lesson = problem.facts.lesson.map(|number| {
        tr!(
            "Compare your program with \"Common mistakes\" in lesson {number}. ",
            "请对照第 {number} 课的“常见错误”检查程序。"
        )
    });
    let hints = problem.hint(1, Locale::current()).ok().flatten().map(|_| {
        let command = text::command(&format!("task {} --hint 1", statement.typed()));
        match text::is_in_page() {
            true => tr!(
                "Work through the input by hand, or take a hint below.",
                "也可以把出错的输入手算一遍，或者看看下面的提示。"
            ),
            false => tr!("For a hint: {command}", "查看提示：{command}"),
        }
    });
    lesson.into_iter().chain(hints).reduce(|lesson, hints| lesson + &hints)
}

/// Names a Chinese keyboard's mark in a wrong answer, whether it is printed in UTF-8 or in GBK.
fn full_width(Judged { case, run, verdict, .. }: &Judged) -> Option<String> {
    let has_mark = match str::from_utf8(&run.stdout) {
        Ok(output) => output.contains(|c| matches!(c, '\u{ff01}'..='\u{ff5e}')),
        Err(_) => run.stdout.windows(2).any(|pair| matches!(pair, [0xa3, 0xa1..=0xfe])),
    };
    (has_mark && *verdict == Verdict::WrongAnswer && case.expected.is_ascii()).then(|| {
        tr!(
            "the output has a full-width mark, such as `！` for `!`. Type it again with the \
             keyboard set to English",
            "输出里有全角符号（如把 `!` 写成了 `！`）。请切换到英文输入法，重新输入"
        )
    })
}

/// Why a run took too much time or memory: the cuts that are missing, or else the language.
fn slowness(
    statement: &Statement,
    ready: &Ready,
    stage: Stage,
    judged: &Judged,
) -> Result<Vec<String>> {
    progress(tr!("looking for a missing cut", "正在查找缺少的剪枝"));
    let Some(cuts) = needs::missing(statement, ready)? else { return Ok(Vec::new()) };
    let is_busy = judged.run.ending == Ending::TimedOut(Timer::Cpu);
    let language = match ready.language {
        Some(slow @ (Language::Python | Language::Java)) if is_busy && cuts.is_empty() => slow,
        _ => return Ok(cuts),
    };
    let (judge, kit) = (ready.judge(statement)?, statement.kit());
    let is_heavy = stage == Stage::FullSize;
    // Where no cut could be tested, or the input is light, only a right answer rules out a slow
    // method or an endless loop.
    let is_only_slow = is_heavy && kit.is_some_and(|kit| !kit.needs.is_empty())
        || judge.limits.cpu < PATIENCE && judge.within(PATIENCE).judge(&judged.case)?.is_accepted();
    let cause = if is_only_slow {
        tr!(
            "the language. No cut was found missing, but the limit is set for C++, and \
             {language:?} is slower. The same search in C++ may pass",
            "语言本身较慢。没有发现缺少剪枝，但时间限制是按 C++ 定的，而 {language:?} 更慢。\
             同样的搜索用 C++ 写也许就能通过"
        )
    } else {
        tr!(
            "the method or the language. The limit is set for C++, and {language:?} is slower, \
             but first compare your method with the lesson's",
            "做法或语言。时间限制是按 C++ 定的，而 {language:?} 更慢，但请先把你的做法与课程里的对照一下"
        )
    };
    Ok(Vec::from_iter((is_only_slow || is_heavy).then(|| likely(cause))))
}

/// The lines to print beside AC.
pub fn notes(
    Examined { statement, suite, ready, judge, outcome }: &Examined,
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    if let Some((stage, judged)) = &outcome.spared {
        let (verdict, input) = (judged.verdict.letters(), judged.input(*stage));
        let (id, name) = (statement.name(), &statement.problem.name);
        notes.push(note(tr!(
            "it gets {verdict} on {input}, which we built. The data of {id} is not known to be as \
             hard, so that changes no verdict, though the real judge may fail it. By the problem's \
             name, {name}, such inputs decide",
            "它遇到{input}，结果是 {verdict}。这是我们构造的数据，没有证据表明 {id} 的数据有这么强，所以不影响这里的结果，\
             但提交后仍有可能不通过。按题目名 {name} 评测时，这类数据必须通过"
        )));
        notes.extend(slowness(statement, ready, *stage, judged)?);
    }
    notes.extend(streams::advice(ready).map(note));
    let mut failed = Vec::new();
    for (rarity, case) in &suite.rare {
        let judged = judge.judge(case)?;
        failed.extend((!judged.is_accepted()).then_some((rarity, judged)));
    }
    notes.extend(failed.iter().unique_by(|pair| pair.0).map(|(rarity, judged)| {
        let (verdict, input) = (judged.verdict.letters(), judged.input(Stage::Stored));
        note(tr!(
            "it gets {verdict} on {input}, which has {rarity}. The statement allows that, \
             but the real data that is known never has it",
            "它遇到{input}（{rarity}），结果是 {verdict}。题面允许这种情况，但已知的真实数据里从未出现"
        ))
    }));
    let globals = ready.built.as_ref().and_then(Built::globals);
    notes.extend(globals.filter(|&bytes| bytes > judge.limits.memory).map(|bytes| {
        note(tr!(
            "its global arrays take {} MB, which is over the limit. It touches little of them, \
             but a judge that counts all that is declared gives MLE: make them smaller",
            "它的全局数组共 {} MB，超过了内存限制。虽然只用到一小部分，但按声明大小计算内存的评测网站会判 MLE，\
             请把数组开小一些",
            bytes >> 20
        ))
    }));
    Ok(notes)
}

fn likely(cause: impl Display) -> String {
    format!("{LIKELY}{cause}")
}

/// Whether a line of advice names a cause, and is no mere note or warning.
pub fn is_cause(line: &str) -> bool {
    [LIKELY, needs::MISSING].iter().any(|start| line.starts_with(start.get()))
}

pub fn note(note: impl Display) -> String {
    tr!("note: {note}", "注意：{note}")
}

/// What keeps a program from passing even the `sample`.
fn slip(judge: &Judge, ready: &Ready, sample: &Judged) -> Option<String> {
    if let Some(prompt) = prompt(judge, sample) {
        return Some(tr!(
            "it prints `{}` before the answer. A judge takes a prompt or a label for part of the \
             answer: print the answer alone",
            "它在答案前输出了 `{}`。评测程序会把提示语也当作答案的一部分，请只输出答案",
            clipped(prompt.trim())
        ));
    }
    if let Some(misuse) = streams::misuse(ready, &sample.run) {
        return Some(misuse);
    }
    let built = ready.built.as_ref()?;
    if !cfg!(windows) && built.is_c() && built.uses("%I64") {
        return Some(tr!(
            "only Windows knows the format `%I64d`: write `%lld`",
            "只有 Windows 认识格式符 `%I64d`，请写 `%lld`"
        ));
    }
    let has_crashed = sample.verdict == Verdict::RuntimeError;
    (has_crashed && built.globals()? > MOST_MEMORY).then(|| HUGE_ARRAY.to_string())
}

/// The words with which the output starts, if it is right without them.
fn prompt(judge: &Judge, Judged { case, run, .. }: &Judged) -> Option<String> {
    let output = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1 << 12)]);
    let starts = output.char_indices().take(200).map(|(end, _)| &output[..end]);
    let is_prompt = |start: &&str| {
        let rest = output.replace(start, "");
        // Chinese that is printed in GBK reads as replacement characters.
        start.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
            && !start.ends_with(|c: char| c.is_ascii_alphanumeric())
            && !rest.trim().is_empty()
            && judge.referee.fault(case, rest.as_bytes()).is_ok_and(|fault| fault.is_none())
    };
    starts.filter(is_prompt).map(str::to_owned).next()
}

/// Whether the program is right on all of the `other` judge's inputs, with none spared if the
/// question `is_strict`.
fn passes_all(ready: &Ready, other: &Statement, is_strict: bool) -> Result<bool> {
    let suite = Suite::new(other, other.kit().map(Random::of))?;
    let suite = if is_strict { suite.sparing_none() } else { suite };
    let outcome = Outcome::of(&suite, &ready.judge(other)?, false)?;
    // One that only ever runs out of time has shown nothing.
    Ok(outcome.failure.is_none() && outcome.passed.iter().any(|pair| pair.0 == Stage::Random))
}
