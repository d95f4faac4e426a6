//! `problem.toml`. Each field is a key of the same name, and every key may be left out.

use crate::text::{self, Locale, Usage, Words, escaped, tr};
use crate::{Tolerance, files, migration};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Default)]
pub struct Facts {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    /// Whether those limits are a guess at the original judge's.
    pub assumed: bool,
    pub tolerance: Option<Tolerance>,
    /// The number of the lesson that teaches it. A problem that has one is part of the course.
    pub lesson: Option<u64>,
    /// The problems of a lesson are in the order of this number.
    pub place: u64,
    pub warm_up: bool,
    pub technique: Option<Bilingual>,
    /// The judge's own generators, oracle and picture, by their folder in `base/problems`.
    pub kit: Option<String>,
    /// The inputs that strain or defeat the classic search. The legal ones are challenges.
    pub beyond_classic: Vec<String>,
    /// The stored cases that have more cases than real data, where the statement sets no bound.
    /// They are challenges too.
    pub oversized: Vec<String>,
    /// Which number of an input, counted from 1, is its size. A kit measures inputs itself.
    pub size: Option<u64>,
    /// Pairs of a percentage of the points, and the largest size in the tests that earn it.
    pub shares: Vec<[u64; 2]>,
    /// What the data of every one of its judges is known to be as hard as.
    pub as_hard: AsHard,
    /// A table of online judges, by their ids.
    pub judges: Vec<Listing>,
    /// A table of the other formats that have a reference program: `std.cpp` itself, or a file that
    /// takes the place of its `main`.
    pub programs: Vec<(String, String)>,
}

/// How one online judge states the problem. Where it gives no limit, the problem's holds.
#[derive(Clone, Default)]
pub struct Listing {
    pub id: String,
    /// One of the kit's formats. The main one is empty.
    pub format: String,
    pub format_unknown: bool,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub assumed: Option<bool>,
    pub as_hard: AsHard,
    /// Why it cannot be judged here.
    pub refused: Option<Bilingual>,
}

/// Our inputs that a judge's real data is known to be as hard as: `true` for all, or a list of
/// names, in which `small` stands for the random inputs and the short stored cases.
#[derive(Clone, Default)]
pub struct AsHard {
    is_all: bool,
    pub names: Vec<String>,
}

impl AsHard {
    pub fn has(&self, name: &str) -> bool {
        self.is_all || self.names.iter().any(|it| it == name)
    }
}

/// A text in English and in Chinese: `{ en = "…", zh = "…" }`, or one string for both.
#[derive(Clone)]
pub struct Bilingual([String; 2]);

impl Bilingual {
    pub fn of(&self, locale: Locale) -> &str {
        &self.0[locale as usize]
    }
}

impl Facts {
    pub const FILE: &str = "problem.toml";
    /// It, and the files that it has replaced.
    pub const FILES: [&str; 3] = [Facts::FILE, "limits", "tolerance"];
    pub const SECONDS: RangeInclusive<f64> = 0.001..=1e6;
    pub const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;

    /// The facts of the problem in this folder.
    pub(crate) fn read(folder: &Path) -> Result<Facts> {
        let mut facts = Facts::default();
        for (file, text) in migration::documents(folder)? {
            facts.add(&file, &text)?;
        }
        let file = folder.join(Facts::FILE);
        if files::exists(&file) {
            facts.add(&file, &files::read_text(&file)?)?;
        }
        Ok(facts)
    }

    fn add(&mut self, file: &Path, text: &str) -> Result<()> {
        let table = DeTable::parse(text).map_err(|error| {
            let detail = error.message();
            let form = tr!(
                "expected a line such as `seconds = 2` ({detail})",
                "应当形如 `seconds = 2`，并使用英文标点（{detail}）"
            );
            (error.span().map_or(0, |span| span.start), form)
        });
        let read = table.and_then(|table| entries(table.get_ref()).try_for_each(|it| self.set(it)));
        read.map_err(|(at, cause)| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let (file, cause) = (text::path(file), escaped(&cause));
            anyhow!(Usage(tr!("{file}, line {line}: {cause}", "{file} 第 {line} 行：{cause}")))
        })
    }

    fn set(&mut self, entry: Entry) -> Read<()> {
        match entry.key {
            "seconds" => self.seconds = Some(entry.real(Facts::SECONDS)?),
            "megabytes" => self.megabytes = Some(entry.whole(Facts::MEGABYTES)?),
            "assumed" => self.assumed = entry.truth()?,
            "tolerance" => self.tolerance = Some(Tolerance(entry.real(0.0..=1e18)?)),
            "lesson" => self.lesson = Some(entry.whole(0..=99)?),
            "place" => self.place = entry.whole(0..=999)?,
            "warm_up" => self.warm_up = entry.truth()?,
            "technique" => self.technique = Some(entry.bilingual()?),
            "kit" => self.kit = Some(entry.text()?),
            "beyond_classic" => self.beyond_classic = entry.list(Entry::text)?,
            "oversized" => self.oversized = entry.list(Entry::text)?,
            "size" => self.size = Some(entry.whole(1..=999)?),
            "shares" => self.shares = entry.shares()?,
            "as_hard" => self.as_hard = entry.as_hard()?,
            "judges" => self.judges = entry.table()?.map(Entry::listing).try_collect()?,
            "programs" => {
                let programs = entry.table()?.map(|it| Ok((it.key.into(), it.text()?)));
                self.programs = programs.try_collect()?;
            }
            _ => return Err(entry.unknown("`seconds`, `megabytes`, `tolerance`")),
        }
        Ok(())
    }
}

/// A value, or else the place of a fault in the text and its cause.
type Read<T> = std::result::Result<T, (usize, String)>;

#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// The entries in the order in which they are written.
fn entries<'a>(table: &'a DeTable) -> impl Iterator<Item = Entry<'a>> + use<'a> {
    let all = table.iter().map(|(key, value)| Entry { key: key.get_ref(), value });
    all.sorted_by_key(|entry| entry.value.span().start)
}

impl<'a> Entry<'a> {
    fn wants(self, what: impl std::fmt::Display) -> (usize, String) {
        (self.value.span().start, tr!("`{}` should be {what}", "`{}` 应当是{what}", self.key))
    }

    fn unknown(self, usual: &str) -> (usize, String) {
        let cause = tr!(
            "there is no key `{}`. The usual keys are {usual}",
            "不认识 `{}` 这一项。常用的有 {usual}",
            self.key
        );
        (self.value.span().start, cause)
    }

    fn number(self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Integer(it) if it.radix() == 10 => it.as_str().parse().ok(),
            DeValue::Float(it) => it.as_str().parse().ok(),
            _ => None,
        }
    }

    fn real(self, range: RangeInclusive<f64>) -> Read<f64> {
        let (least, most) = (range.start(), range.end());
        let what = || tr!("a number from {least} to {most:e}", " {least} 到 {most:e} 之间的数");
        self.number().filter(|it| range.contains(it)).ok_or_else(|| self.wants(what()))
    }

    fn whole(self, range: RangeInclusive<u64>) -> Read<u64> {
        let (least, most) = (range.start(), range.end());
        let what = || tr!("a whole number from {least} to {most}", " {least} 到 {most} 之间的整数");
        let whole = self.number().filter(|it| it.fract() == 0.0 && *it >= 0.0).map(|it| it as u64);
        whole.filter(|it| range.contains(it)).ok_or_else(|| self.wants(what()))
    }

    fn truth(self) -> Read<bool> {
        self.value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.wants(Words("true or false", " true 或 false")))
    }

    fn text(self) -> Read<String> {
        let text = self.value.get_ref().as_str().map(String::from);
        text.ok_or_else(|| self.wants(Words("text in quotes", "带引号的文字")))
    }

    fn list<T>(self, item: impl Fn(Entry<'a>) -> Read<T>) -> Read<Vec<T>> {
        let items = self.value.get_ref().as_array();
        let items =
            items.ok_or_else(|| self.wants(Words("a list in brackets", "写在方括号里的列表")))?;
        items.iter().map(|value| item(Entry { value, ..self })).collect()
    }

    fn table(self) -> Read<impl Iterator<Item = Entry<'a>>> {
        let table = self.value.get_ref().as_table();
        table.map(entries).ok_or_else(|| self.wants(Words("a table in braces", "写在花括号里的表")))
    }

    fn bilingual(self) -> Read<Bilingual> {
        let Ok(table) = self.table() else { return Ok(Bilingual([self.text()?, self.text()?])) };
        match table.sorted_by_key(|entry| entry.key).collect_array() {
            Some([en, zh]) if [en.key, zh.key] == ["en", "zh"] => {
                Ok(Bilingual([en.text()?, zh.text()?]))
            }
            _ => Err(self.wants(r#" { en = "…", zh = "…" }"#)),
        }
    }

    fn as_hard(self) -> Read<AsHard> {
        Ok(match self.truth() {
            Ok(is_all) => AsHard { is_all, names: Vec::new() },
            Err(_) => AsHard { is_all: false, names: self.list(Entry::text)? },
        })
    }

    fn shares(self) -> Read<Vec<[u64; 2]>> {
        let form = Words(
            "rising pairs of a multiple of 10 and a size that end at 100, such as [[30, 8], [100, 20]]",
            "递增的若干对数，每对是 10 的倍数和数据规模，到 100 为止，如 [[30, 8], [100, 20]]",
        );
        let pair =
            |it: Entry| it.list(|it| it.whole(0..=1 << 53))?.try_into().or(Err(it.wants(form)));
        let shares: Vec<[u64; 2]> = self.list(pair)?;
        let is_sound = shares.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1])
            && shares.iter().all(|share| share[0] > 0 && share[0] % 10 == 0)
            && shares.last().is_some_and(|last| last[0] == 100);
        if is_sound { Ok(shares) } else { Err(self.wants(form)) }
    }

    fn listing(self) -> Read<Listing> {
        let mut listing = Listing { id: self.key.into(), ..Listing::default() };
        for entry in self.table()? {
            match entry.key {
                "format" => listing.format = entry.text()?,
                "format_unknown" => listing.format_unknown = entry.truth()?,
                "seconds" => listing.seconds = Some(entry.real(Facts::SECONDS)?),
                "megabytes" => listing.megabytes = Some(entry.whole(Facts::MEGABYTES)?),
                "assumed" => listing.assumed = Some(entry.truth()?),
                "as_hard" => listing.as_hard = entry.as_hard()?,
                "refused" => listing.refused = Some(entry.bilingual()?),
                _ => return Err(entry.unknown("`seconds`, `megabytes`")),
            }
        }
        Ok(listing)
    }
}
