//! The ranked table, and under it why points were lost.

use crate::paint::{padded, widest};
use crate::text::{Words, escaped, say, tr};
use anyhow::Result;
use itertools::{Itertools, chain};
use std::cmp::Reverse;
use textwrap::core::display_width;

pub const RANK: Words = Words("rank", "名次");
pub const NAME: Words = Words("name", "姓名");
/// The place of the students' names among the columns.
pub const NAME_COLUMN: usize = 1;

/// What a student has for one problem.
pub struct Score {
    /// It is `None` if the program could not be judged, which is no fault of the student's.
    pub points: Option<usize>,
    /// Why they are not full.
    pub why: Option<String>,
}

pub struct Student {
    pub name: String,
    pub scores: Vec<Score>,
}

impl Student {
    fn total(&self) -> usize {
        self.scores.iter().flat_map(|score| score.points).sum()
    }
}

pub struct Table<'a> {
    problems: &'a [&'a str],
    /// The best is first.
    students: Vec<Student>,
}

impl<'a> Table<'a> {
    pub fn ranked(problems: &'a [&'a str], mut students: Vec<Student>) -> Table<'a> {
        students.sort_by_key(|student| Reverse(student.total()));
        Table { problems, students }
    }

    pub fn header(&self) -> Vec<String> {
        let (first, total) = ([RANK.get(), NAME.get()], Words("total", "总分").get());
        chain!(first, self.problems.iter().copied(), [total]).map(escaped).collect()
    }

    /// Equal totals share a rank.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.students.iter().map(|student| {
            let rank = 1 + self.students.partition_point(|other| other.total() > student.total());
            let points = student.scores.iter().map(|score| score.points.iter().join(""));
            let first = [rank.to_string(), escaped(&student.name)];
            chain!(first, points, [student.total().to_string()]).collect()
        })
    }

    pub fn unjudged(&self) -> usize {
        self.students.iter().flat_map(|it| &it.scores).filter(|it| it.points.is_none()).count()
    }

    pub fn print(&self) -> Result<()> {
        let rows = chain!([self.header()], self.rows()).collect_vec();
        let width = |column: usize| widest(&rows.iter().map(|it| it[column].clone()).collect_vec());
        for row in &rows {
            let mut cells = row.iter().enumerate().map(|(column, cell)| match column {
                NAME_COLUMN => padded(cell, width(column)),
                _ => " ".repeat(width(column) - display_width(cell)) + cell,
            });
            say!("{}", cells.join("  "))?;
        }
        let mut gap = "\n";
        for student in &self.students {
            for (problem, Score { why, .. }) in self.problems.iter().zip(&student.scores) {
                let Some(why) = why else { continue };
                let (name, problem) = (escaped(&student.name), escaped(problem));
                say!("{gap}{}", tr!("{name}, {problem}: {why}", "{name}，{problem}：{why}"))?;
                gap = "";
            }
        }
        Ok(())
    }
}
