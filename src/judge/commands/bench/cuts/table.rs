//! The table of cuts.

use super::is_only_slower;
use crate::engine::{Judged, Verdict};
use crate::marks::cut::Cut;
use crate::text::{escaped, milliseconds, ratio, say};
use crate::toolchain::CompileError;
use std::time::Duration;
use textwrap::core::display_width;

/// Below this, most of a run is the start of a process.
const MEASURABLE: Duration = Duration::from_millis(2);
/// With less room beside the figures, a reason goes under them.
const LEAST_ROOM: usize = 24;

pub struct Row {
    /// `file:line`.
    pub place: String,
    pub cut: Cut,
    pub without: Result<Judged, CompileError>,
}

impl Row {
    /// The time without the cut, and how many times `with_all` that is.
    fn figures(&self, with_all: Duration, timeout: Duration) -> (String, String) {
        let times = |time: Duration| {
            let ratio = ratio(time, with_all);
            format!("{ratio:.*}x", usize::from(ratio < 10.0))
        };
        let Ok(judged) = &self.without else { return ("no build".into(), String::new()) };
        let word = match judged.verdict {
            Verdict::Accepted => return (milliseconds(judged.run.cpu), times(judged.run.cpu)),
            Verdict::TimeLimitExceeded => {
                return (
                    format!("over {} s", timeout.as_secs_f64()),
                    format!(">{}", times(timeout)),
                );
            }
            Verdict::WrongAnswer => "wrong",
            Verdict::RuntimeError if !is_only_slower(judged) => "crashes",
            Verdict::RuntimeError if judged.gave_up() => "gives up",
            _ => "no memory",
        };
        (word.into(), String::new())
    }
}

pub fn print(
    title: &str,
    rows: &[Row],
    with_all: Duration,
    timeout: Duration,
) -> std::io::Result<()> {
    say!("{title}: {} with every cut", milliseconds(with_all))?;
    let place_width = rows.iter().map(|row| display_width(&row.place)).max().unwrap_or(0);
    let print_row = |[kind, place, without, ratio, reason]: [&str; 5]| {
        let padding = " ".repeat(place_width - display_width(place));
        let figures = format!("{kind:11}  {place}{padding}  {without:>10}  {ratio:>7}  ");
        say!("{}", fitted(&figures, &escaped(reason)))
    };
    print_row(["kind", "line", "without it", "slower", "reason"])?;
    for row in rows {
        let (without, ratio) = row.figures(with_all, timeout);
        print_row([&row.cut.kind.to_string(), &row.place, &without, &ratio, &row.cut.reason])?;
    }
    let is_quick = |judged: &Judged| judged.is_accepted() && judged.run.cpu < MEASURABLE;
    if rows.iter().all(|row| row.without.as_ref().is_ok_and(is_quick)) {
        say!("These runs are too short to compare: give a harder --input.")?;
    }
    Ok(())
}

/// Wraps the reason to the terminal. A row that is piped stays on one line.
fn fitted(figures: &str, reason: &str) -> String {
    let Some((width, _)) = terminal_size::terminal_size_of(std::io::stdout()) else {
        return format!("{figures}{reason}");
    };
    let (layout, indent) = (textwrap::Options::new(width.0.into()), display_width(figures));
    if indent + LEAST_ROOM > layout.width {
        let reason = textwrap::fill(reason, layout.initial_indent("  ").subsequent_indent("  "));
        return format!("{}\n{reason}", figures.trim_end());
    }
    textwrap::fill(reason, layout.initial_indent(figures).subsequent_indent(&" ".repeat(indent)))
}
