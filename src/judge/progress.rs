//! A line on a terminal that rewrites itself, and is gone when dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::time::Duration;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(subject: impl Display) -> Progress {
        let style = ProgressStyle::with_template("{spinner} {prefix}: {wide_msg}");
        let bar = ProgressBar::new_spinner()
            .with_style(style.expect("the template is valid"))
            .with_prefix(subject.to_string())
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        Progress(bar)
    }

    pub fn show(&self, text: impl Display) {
        self.0.set_message(text.to_string());
    }
}
