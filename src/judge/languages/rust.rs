//! Rust, with the checkout's library and its three crates for a file that asks for them.

use super::tool::Tool;
use super::{CompileError, Compiled, Profile, Source};
use crate::bundle::extern_flags;
use crate::run::Program;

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
        command = command.with_arguments(extern_flags(&source.root)?);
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
