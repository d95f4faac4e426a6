//! Lays out the pictures of an input's first cases, and says why where there is none.

use super::sheet::{Draw, Picture, Sheet, Undrawn};
use super::witness::Budget;
use crate::paint::{BOLD, Lines, MOST_SIDE, ink, prose, widest};
use crate::text::{Words, escaped_lines, tr};
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

const MOST_CASES: usize = 5;
/// A grid with walls takes two lines for each row.
const MOST_LINES: usize = 2 * MOST_SIDE + 10;

/// A page displays in colour, and reads just as well without the escape codes.
#[derive(Default)]
pub struct Page {
    lines: Lines,
    undrawn: Vec<Undrawn>,
    has_more_cases: bool,
}

impl Page {
    /// The searches for what to draw share `patience` between them.
    pub fn new(draw: Draw, input: &str, answer: &str, width: usize, patience: Duration) -> Page {
        let mut sheet = Sheet::new(input, answer, width, Budget::new(patience));
        let (mut page, mut captions, mut number) = (Page::default(), Vec::new(), 0);
        while number < MOST_CASES && !sheet.untaken.is_empty() {
            number += 1;
            sheet.budget.start_case();
            let drawn = draw(&mut sheet).and_then(|picture| fitted(picture, width));
            let label = match number {
                1 if sheet.untaken.is_empty() => tr!("Answer: ", "答案："),
                _ => tr!("Case {number}, answer: ", "第 {number} 组，答案："),
            };
            page.lines.extend((number > 1).then(String::new));
            match drawn {
                Ok(Picture { headline, body, caption }) => {
                    let headline = prose(label + &headline, width);
                    page.lines.extend(headline.iter().map(|line| ink(BOLD, line)).chain(body));
                    // What an earlier case has said is not said again.
                    if !captions.contains(&caption) {
                        page.lines.extend(prose(&caption, width));
                        captions.push(caption);
                    }
                }
                Err(undrawn) => {
                    let answer = escaped_lines(sheet.taken.trim_end());
                    let gap = if answer.contains('\n') { "\n" } else { Words(" ", "").get() };
                    page.lines.push(ink(BOLD, label.trim_end()) + gap + &answer);
                    let why = tr!("No picture: {}.", "没有图：{}。", reason(undrawn, width));
                    page.lines.extend(prose(why, width));
                    page.undrawn.push(undrawn);
                }
            }
        }
        page.has_more_cases = !sheet.untaken.is_empty();
        if page.has_more_cases {
            let note =
                tr!("Only the first {number} cases are drawn.", "只画出了前 {number} 组数据。");
            page.lines.extend([String::new()].into_iter().chain(prose(note, width)));
        } else if number == 0 {
            page.lines = prose(Words("The input has no cases.", "输入中没有数据。"), width);
        }
        page
    }

    /// Why each case that has no picture has none.
    pub fn undrawn(&self) -> impl Iterator<Item = Undrawn> {
        self.undrawn.iter().copied()
    }

    pub fn is_complete(&self) -> bool {
        !self.has_more_cases && self.undrawn.is_empty()
    }
}

fn reason(undrawn: Undrawn, width: usize) -> String {
    match undrawn {
        Undrawn::TooLarge => tr!("the input is too large to draw", "输入太大，画不下"),
        Undrawn::TooWide(columns) => tr!(
            "the input is too large to draw in {width} columns; it needs {columns}",
            "宽度只有 {width} 列，画不下，需要 {columns} 列"
        ),
        Undrawn::NotFound => {
            tr!("nothing to draw was found in about two seconds", "约两秒内没有找到可画的方案")
        }
        Undrawn::Untrue => tr!("the input does not bear this answer out", "这个答案与输入不符"),
    }
}

fn fitted(picture: Picture, width: usize) -> Result<Picture, Undrawn> {
    match widest(&picture.body) {
        _ if picture.body.len() > MOST_LINES => Err(Undrawn::TooLarge),
        columns if columns > width => Err(Undrawn::TooWide(columns)),
        _ => Ok(picture),
    }
}

impl Display for Page {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
