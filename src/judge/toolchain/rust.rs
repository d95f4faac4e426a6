//! Rust, with the checkout's library and its crates for a file that asks for them.

use super::rustc::Rustc;
use super::{Compiled, Profile, Source, cargo};

/// The errors for a crate that is not there.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

pub fn build(source: &Source) -> Compiled {
    // The linker of the MSVC toolchain spells it otherwise.
    let slash = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    let stack = source.stack_flag().map(|flag| flag.replace("-Wl,--stack,", slash));
    let stack = stack.iter().map(|flag| format!("-Clink-arg={flag}").into());
    let mut rustc = Rustc::new(source.scratch.clone(), stack.collect())?;
    let (flags, backtrace) = match source.profile {
        Profile::Judged => (&["-Awarnings"][..], "0"),
        Profile::Checked => {
            (&["-Awarnings", "-g", "-Coverflow-checks", "-Cdebug-assertions"][..], "1")
        }
    };
    let main = source.as_utf8()?;
    let mut said = rustc.run(&main, "2021", flags)?;
    if said.remarks.iter().any(|remark| UNRESOLVED.contains(&&*remark.code)) {
        rustc.flags.extend(cargo::extern_flags(&source.root)?);
        said = rustc.run(&main, "2021", flags)?;
    }
    // Most judges have the edition of 2021, but a file of the checkout is written for 2024.
    let mut program = said.program;
    if let Err(error) = &program {
        let newer = rustc.run(&main, "2024", flags)?.program;
        program = if error.0.contains("Rust 2024") { newer } else { newer.or(program) };
    }
    Ok(program.map(|program| program.with_variable("RUST_BACKTRACE", backtrace)))
}
