//! Lays out the pictures of an input's first cases, and says why where there is none.

use super::sheet::{Draw, Picture, Sheet, Undrawn};
use super::witness::Budget;
use crate::paint::{BOLD, DIM, Lines, MOST_SIDE, ink, prose, widest};
use crate::text::{Words, escaped_lines, tr};
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

const MOST_CASES: usize = 5;
/// A grid with walls takes two lines for each row.
const MOST_LINES: usize = 2 * MOST_SIDE + 10;

/// A page displays in colour, and reads just as well without the escape codes.
pub struct Page<'a> {
    /// The first cases, each with its answer as the solution printed it.
    cases: Vec<(&'a str, Result<Picture, Undrawn>)>,
    total: usize,
    width: usize,
}

impl<'a> Page<'a> {
    /// The searches for what to draw share `patience` between them.
    pub fn new(
        draw: Draw,
        input: &'a str,
        answer: &'a str,
        width: usize,
        patience: Duration,
    ) -> Page<'a> {
        let mut sheet = Sheet::new(input, answer, width, Budget::new(patience));
        let mut cases = Vec::new();
        while cases.len() < MOST_CASES && !sheet.untaken.is_empty() {
            sheet.budget.start_case();
            let drawn = draw(&mut sheet).and_then(|picture| fitted(picture, width));
            cases.push((sheet.taken, drawn));
        }
        // Where there is no count, every case's answer has as many lines.
        let left = sheet.untaken.lines().count() / sheet.taken.lines().count().max(1);
        Page { total: sheet.count.unwrap_or(cases.len() + left), cases, width }
    }

    /// Why each case that has no picture has none.
    pub fn undrawn(&self) -> impl Iterator<Item = Undrawn> {
        self.cases.iter().filter_map(|(_, drawn)| drawn.as_ref().err().copied())
    }

    #[doc(hidden)]
    pub fn is_complete(&self) -> bool {
        self.cases.len() == self.total && self.undrawn().next().is_none()
    }

    fn reason(&self, undrawn: Undrawn) -> String {
        match undrawn {
            Undrawn::TooLarge => tr!("the input is too large to draw", "输入太大，画不下"),
            Undrawn::TooWide(columns) => tr!(
                "the input is too large to draw in {} columns; it needs {columns}",
                "宽度只有 {} 列，画不下，需要 {columns} 列",
                self.width
            ),
            Undrawn::NotFound => {
                tr!("nothing to draw was found in about two seconds", "约两秒内没有找到可画的方案")
            }
            Undrawn::Untrue => tr!("the input does not bear this answer out", "这个答案与输入不符"),
        }
    }
}

fn fitted(picture: Picture, width: usize) -> Result<Picture, Undrawn> {
    match widest(&picture.body) {
        _ if picture.body.len() > MOST_LINES => Err(Undrawn::TooLarge),
        columns if columns > width => Err(Undrawn::TooWide(columns)),
        _ => Ok(picture),
    }
}

impl Display for Page<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let print = |out: &mut Formatter, lines: &Lines| {
            lines.iter().try_for_each(|line| writeln!(out, "{line}"))
        };
        for ((answer, drawn), number) in self.cases.iter().zip(1..) {
            let label = match self.total {
                1 => tr!("Answer:", "答案："),
                _ => tr!("Case {number}, answer:", "第 {number} 组，答案："),
            };
            if number > 1 {
                writeln!(out)?;
            }
            match drawn {
                Ok(Picture { headline, body, caption }) => {
                    let headline = tr!("{label} {headline}", "{label}{headline}");
                    print(out, &ink(BOLD, headline).wrapped(self.width))?;
                    print(out, body)?;
                    // What an earlier case has said is not said again.
                    let mut earlier = self.cases[..number - 1].iter().flat_map(|case| &case.1);
                    if earlier.all(|picture| picture.caption != *caption) {
                        print(out, &prose(caption, self.width))?;
                    }
                }
                Err(undrawn) => {
                    let gap = if answer.lines().count() > 1 { "\n" } else { Words(" ", "").get() };
                    writeln!(out, "{}{gap}{}", ink(BOLD, label), escaped_lines(answer.trim_end()))?;
                    let reason = tr!("No picture: {}.", "没有图：{}。", self.reason(*undrawn));
                    print(out, &prose(&reason, self.width))?;
                }
            }
        }
        let shown = self.cases.len();
        let note = match self.total {
            0 => tr!("The input has no cases.", "输入中没有数据。"),
            total if total > shown => {
                writeln!(out)?;
                tr!(
                    "These are the first {shown} of {total} cases.",
                    "共 {total} 组数据，以上是前 {shown} 组。"
                )
            }
            _ => return Ok(()),
        };
        print(out, &ink(DIM, note).wrapped(self.width))
    }
}
