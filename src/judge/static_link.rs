//! Links a release build for Linux statically, so that the lone judge runs where glibc is older than
//! here, as on NOI Linux. This is the site's build script, and a part of the judge's.
//!
//! Stable cargo cannot give `crt-static` to one target alone, so each shared library that Rust asks
//! for is met first as a linker script that names its static twin.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

pub fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../judge/static_link.rs");
    let is = |name, wanted| env::var(name).is_ok_and(|value| value == wanted);
    if !is("PROFILE", "release") || !is("TARGET", "x86_64-unknown-linux-gnu") {
        return Ok(());
    }
    let found = Command::new("cc").arg("-print-file-name=libc.a").output();
    if !found.is_ok_and(|found| found.stdout.starts_with(b"/")) {
        println!("cargo::warning=libc.a is missing, so the judge will need this machine's glibc");
        return Ok(());
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("libgcc_s.so"), "GROUP(-lgcc_eh -lgcc)")?;
    for name in ["c", "m", "dl", "rt", "util", "pthread"] {
        fs::write(out.join(format!("lib{name}.so")), format!("GROUP(-l:lib{name}.a -lgcc_s)"))?;
    }
    println!("cargo::rustc-link-arg-examples=-L{}", out.display());
    println!("cargo::rustc-link-arg-examples=-static-pie");
    Ok(())
}
