//! Rust, with the checkout's library and its crates for a file that asks for them.

use super::rustc::Rustc;
use super::{Compiled, Profile, Site, Source, cargo};
use crate::text::tr;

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
    // Most judges have the edition of 2021, but a file of the checkout is written for 2024.
    let [usual, other] =
        if source.site == Site::Luogu { ["2024", "2021"] } else { ["2021", "2024"] };
    let mut said = rustc.run(&main, usual, flags)?;
    if let Some(root) = &source.root
        && said.remarks.iter().any(|remark| UNRESOLVED.contains(&&*remark.code))
    {
        rustc.flags.extend(cargo::extern_flags(root)?);
        said = rustc.run(&main, usual, flags)?;
    }
    let program = match said.program {
        Ok(program) => Ok(program),
        Err(error) => match rustc.run(&main, other, flags)?.program {
            Ok(_) if source.site == Site::Luogu => Err(error.because(&tr!(
                "it builds as edition 2021, but Luogu builds Rust as 2024: mend the errors above",
                "它能按 2021 版编译，但洛谷按 2024 版编译 Rust，请改正上面的错误"
            ))),
            Err(_) if !error.0.contains("Rust 2024") || source.site == Site::Luogu => Err(error),
            second => second,
        },
    };
    Ok(program.map(|program| program.with_variable("RUST_BACKTRACE", backtrace)))
}
