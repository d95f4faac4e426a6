//! Runs `judge check` for the page, and gathers what it reports.

use super::work::{Shelf, Standing};
use anyhow::{Context, Result};
use judge::{Language, Locale, Words};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{env, fs, thread};

/// What the page sends. Each request uses a part of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Order {
    lang: String,
    pub problem: String,
    /// The online judge to check by, if any.
    pub id: Option<String>,
    pub source: String,
    extension: String,
    /// The student's own input, if only that is to be run.
    input: Option<String>,
    pub job: usize,
}

impl Order {
    pub const TOO_LARGE: Words = Words(
        "This is too large. A program may have 256 KB, and an input a few MB",
        "内容太大了。程序不能超过 256 KB，输入不能超过几 MB",
    );

    pub fn locale(&self) -> Locale {
        if self.lang.starts_with("zh") { Locale::Zh } else { Locale::En }
    }

    pub fn extension(&self) -> Result<&'static str> {
        let language = Language::of(Path::new(&format!("a.{}", self.extension)));
        Ok(language.context("no language has that extension")?.extension())
    }
}

struct Job {
    /// All that `check` has reported so far.
    report: Map<String, Value>,
    /// `check` stops when this is closed.
    lifeline: Option<ChildStdin>,
}

/// The checks since the start. A new one stops those before it, as two at once would slow each other.
#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<Vec<Job>>>);

impl Jobs {
    fn all(&self) -> MutexGuard<'_, Vec<Job>> {
        self.0.lock().expect("nothing panics under the lock")
    }

    pub fn report(&self, job: usize) -> Value {
        self.all().get(job).map_or(json!({ "isOver": true }), |job| job.report.clone().into())
    }

    pub fn stop(&self, job: usize) -> Value {
        self.all().get_mut(job).map(|job| job.lifeline.take());
        json!({})
    }

    /// Keeps the program, starts to check it, and returns the job's number.
    pub fn start(&self, order: Order, shelf: Shelf) -> Result<usize> {
        let mut all = self.all();
        let file = shelf.keep_version(&order.source, order.extension()?)?;
        let mut check = Command::new(env::current_exe()?);
        check.args(["check", "--for-page", "--lang", order.locale().code()]);
        if let Some(input) = &order.input {
            fs::write(file.with_file_name("input.in"), input)?;
            check.arg("--input=input.in");
        }
        // In the program's own folder, the compiler names it by a short path.
        let typed = order.id.as_ref().unwrap_or(&order.problem);
        check.arg(typed).arg(judge::files::name(&file)).current_dir(file.with_file_name(""));
        let mut check = check.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        all.iter_mut().for_each(|earlier| earlier.lifeline = None);
        all.push(Job { report: Map::new(), lifeline: check.stdin.take() });

        let (jobs, number) = (self.clone(), all.len() - 1);
        thread::spawn(move || {
            let lines = BufReader::new(check.stdout.take().expect("it is piped")).lines();
            for mut part in
                lines.map_while(Result::ok).flat_map(|it| serde_json::from_str::<Map<_, _>>(&it))
            {
                let standing =
                    match (part.get("verdict").filter(|_| order.input.is_none()), &order.id) {
                        (None, _) => None,
                        (Some(verdict), _) if verdict != "AC" => Some(Standing::Failed),
                        (_, Some(_)) => Some(Standing::AcceptedById),
                        (_, None) => Some(Standing::Accepted),
                    };
                if let Some(Err(error)) = standing.map(|standing| shelf.hand_in(&file, standing)) {
                    part.insert("error".into(), format!("{error:#}").into());
                }
                jobs.all()[number].report.append(&mut part);
            }
            let _ = check.wait();
            jobs.all()[number].report.insert("isOver".into(), true.into());
        });
        Ok(number)
    }
}
