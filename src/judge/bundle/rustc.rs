//! Compiles a bundle with bare `rustc`, as a judge does.

use crate::run::{Program, Scratch};
use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::ops::Range;
use std::process::Command;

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

pub struct Rustc {
    folder: Scratch,
    flags: Vec<OsString>,
}

impl Rustc {
    pub fn new(flags: Vec<OsString>) -> Result<Rustc> {
        Ok(Rustc { folder: Scratch::new()?, flags })
    }

    pub fn check(&self, bundle: &str, edition: &str, lints: &[&str]) -> Result<Vec<Remark>> {
        self.run(bundle, &[&["--emit=metadata", "--edition", edition], lints].concat())
    }

    /// The program lasts as long as `self`.
    pub fn build(&self, bundle: &str) -> Result<Program> {
        let errors = self.run(bundle, &["--edition", "2024"])?;
        if let Some(error) = errors.iter().find(|remark| remark.is_error) {
            bail!("the bundle does not build:\n\n{}", error.rendered);
        }
        Ok(Program::at(
            self.folder.path().join("bundle").with_extension(env::consts::EXE_EXTENSION),
        ))
    }

    fn run(&self, bundle: &str, arguments: &[&str]) -> Result<Vec<Remark>> {
        std::fs::write(self.folder.path().join("bundle.rs"), bundle)?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["bundle.rs", "-O", "--error-format=json"]).args(arguments).args(&self.flags);
        // On a judge, `env!` finds none of what cargo sets.
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"CARGO_") {
                rustc.env_remove(name);
            }
        }
        let output = rustc.current_dir(self.folder.path()).output().context("cannot run rustc")?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let parse = |line: &str| serde_json::from_str::<Diagnostic>(line).ok();
        let remarks: Vec<Remark> = stderr.lines().filter_map(parse).filter_map(remark).collect();
        if !output.status.success() && !remarks.iter().any(|remark| remark.is_error) {
            let plain = |line| parse(line).and_then(|one| one.rendered).unwrap_or(line.into());
            bail!("rustc failed:\n{}", stderr.lines().map(plain).join("\n").trim_end());
        }
        Ok(remarks)
    }
}

fn remark(diagnostic: Diagnostic) -> Option<Remark> {
    fn place(span: &DiagnosticSpan) -> Range<usize> {
        match &span.expansion {
            Some(expansion) => place(&expansion.span),
            None => span.byte_start as usize..span.byte_end as usize,
        }
    }
    let places: Vec<_> = diagnostic.spans.iter().filter(|one| one.is_primary).map(place).collect();
    (!places.is_empty()).then(|| Remark {
        is_error: diagnostic.level == DiagnosticLevel::Error,
        code: diagnostic.code.map(|code| code.code).unwrap_or_default(),
        message: diagnostic.message,
        rendered: diagnostic.rendered.unwrap_or_default(),
        places,
    })
}
