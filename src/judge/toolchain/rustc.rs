//! Bare `rustc`, and what it says.

use super::cargo::items;
use super::tool::{Tool, outcome};
use crate::process::{Program, Scratch};
use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;
use std::env;
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// An error or a warning.
pub struct Remark {
    pub is_error: bool,
    /// The error's number, or the lint's name.
    pub code: String,
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
    /// What it points at. For code that a macro made, that is the macro's call.
    pub places: Vec<Range<usize>>,
}

/// What a run of the compiler came to.
pub struct Said {
    pub remarks: Vec<Remark>,
    /// What it made, or its errors.
    pub program: Result<Program, super::CompileError>,
}

pub struct Rustc {
    tool: Tool,
    pub scratch: Arc<Scratch>,
    /// For every run.
    pub flags: Vec<OsString>,
    /// Whether `env!` finds what cargo sets, as it never does on a judge.
    pub is_under_cargo: bool,
}

impl Rustc {
    /// What it makes goes into `scratch`.
    pub fn new(scratch: Arc<Scratch>, flags: Vec<OsString>) -> Result<Rustc> {
        let tool = Tool::named_by("RUSTC", &["rustc"])?;
        Ok(Rustc { tool, scratch, flags, is_under_cargo: true })
    }

    /// The flags in `RUSTC` win over `edition` and the optimisation.
    pub fn run(&self, main: &Path, edition: &str, more: &[&str]) -> Result<Said> {
        let Rustc { tool, scratch, .. } = self;
        let executable = scratch.path().join(super::EXECUTABLE);
        let mut command = tool
            .program()
            .with_arguments((!tool.has_flag("--edition")).then(|| format!("--edition={edition}")))
            .with_arguments((!tool.has_flag("-O")).then_some("-Copt-level=3"))
            .with_arguments(more)
            .with_argument(main)
            .with_arguments(["--crate-name=main", "--error-format=json", "--out-dir"])
            .with_argument(scratch.path().join("."))
            .with_arguments(&self.flags);
        let is_cargos = |name: &OsStr| name.as_encoded_bytes().starts_with(b"CARGO_");
        for (name, _) in env::vars_os().filter(|pair| !self.is_under_cargo && is_cargos(&pair.0)) {
            command = command.without_variable(name);
        }
        let mut run = tool.run(command.clone(), scratch)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let remarks = stderr.lines().map(remark).collect_vec();
        run.stderr =
            remarks.iter().filter(|one| one.is_error).map(|one| &one.rendered).join("").into();
        let program = Program::at(executable).in_folder(scratch.clone());
        Ok(Said { remarks, program: outcome(&command, &run, scratch).map(|_| program) })
    }
}

/// A line that is no JSON comes from a compiler that could not start its work.
fn remark(line: &str) -> Remark {
    fn place(span: &Value) -> Range<usize> {
        let byte = |end: &str| span[end].as_u64().unwrap_or(0) as usize;
        match &span["expansion"] {
            Value::Null => byte("byte_start")..byte("byte_end"),
            expansion => place(&expansion["span"]),
        }
    }
    let said: Value = serde_json::from_str(line).unwrap_or_default();
    let text = |value: &Value, missing: &str| value.as_str().unwrap_or(missing).to_owned();
    let primary = items(&said["spans"]).iter().filter(|span| span["is_primary"] == true);
    Remark {
        is_error: said.is_null() || said["level"] == "error",
        code: text(&said["code"]["code"], ""),
        message: text(&said["message"], line),
        rendered: text(&said["rendered"], &format!("{line}\n")),
        places: primary.map(place).collect(),
    }
}
