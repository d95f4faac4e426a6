//! Rust, with the checkout's library and its three crates for a file that asks for them.

use super::tool::Tool;
use super::{CompileError, Compiled, Profile, Source};
use crate::run::Program;
use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use std::process::Command;

const CRATES: [&str; 4] = ["classic_search", "itertools", "proconio", "rustc_hash"];

pub fn build(source: &Source, profile: Profile) -> Compiled {
    let (tool, executable) = (Tool::named_by("RUSTC", "rustc")?, source.executable(profile));
    let checks = ["-g", "-Coverflow-checks", "-Cdebug-assertions"];
    // The linker of the MSVC toolchain spells it otherwise.
    let slash = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    let stack = source.stack_flag().map(|flag| flag.replace("-Wl,--stack,", slash));
    let mut command = tool
        .program()
        .with_arguments(["--crate-name=main", "-Awarnings"])
        .with_arguments((!tool.has_flag("-O")).then_some("-Copt-level=3"))
        .with_arguments(checks.iter().filter(|_| profile == Profile::Checked))
        .with_arguments(stack.map(|flag| format!("-Clink-arg={flag}")))
        .with_arguments([source.as_utf8()?.as_os_str(), "-o".as_ref(), executable.as_os_str()]);

    let compile = |command: &Program, edition: &str| {
        let edition = (!tool.has_flag("--edition")).then(|| format!("--edition={edition}"));
        tool.compile(source, command.clone().with_arguments(edition))
    };
    let mut compiled = compile(&command, "2021")?;
    let names_a_crate = |error: &CompileError| CRATES.iter().any(|name| error.0.contains(name));
    if compiled.as_ref().is_err_and(names_a_crate) {
        command = command.with_arguments(crate_flags(source)?);
        compiled = compile(&command, "2021")?;
    }
    // Most judges have the edition of 2021, but a file of the checkout is written for 2024.
    if let Err(error) = &compiled {
        let newer = compile(&command, "2024")?;
        compiled = if error.0.contains("Rust 2024") { newer } else { newer.or(compiled) };
    }
    Ok(compiled.map(|_| {
        let backtrace = if profile == Profile::Checked { "1" } else { "0" };
        Program::at(executable).with_variable("RUST_BACKTRACE", backtrace)
    }))
}

/// Has cargo build the library, and returns the flags that show rustc where the crates are.
fn crate_flags(source: &Source) -> Result<Vec<String>> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--release", "--package=classic-search", "--lib"]);
    cargo.arg("--message-format=json-render-diagnostics").current_dir(&source.root);
    let built = cargo.output().context("cannot run cargo")?;
    let stderr = String::from_utf8_lossy(&built.stderr);
    ensure!(built.status.success(), "the library does not build:\n{stderr}");

    let mut flags = Vec::new();
    for message in Message::parse_stream(&built.stdout[..]) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        let (name, Some(file)) = (&*artifact.target.name, artifact.filenames.first()) else {
            continue;
        };
        if CRATES.contains(&name) {
            flags.push(format!("--extern={name}={file}"));
        }
        let search = file.parent().map(|folder| format!("-Ldependency={folder}"));
        flags.extend(search.filter(|search| !flags.contains(search)));
    }
    Ok(flags)
}
