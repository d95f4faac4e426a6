//! Lists the files that a release build of the judge holds, for `catalog/project.rs` to include.
//! A debug build, as `cargo judge` is, holds nothing, so editing a problem never rebuilds it.
//! For Linux, a release build is also linked statically.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// A folder's file is held if it has one of these extensions, or if its name starts with one of
/// these words. An attempt that someone keeps beside the cases is left behind.
const EXTENSIONS: [&str; 6] = ["in", "out", "ans", "md", "toml", "h"];
const WORDS: [&str; 7] = ["std", "main", "gen", "brute", "checker", "limits", "tolerance"];

fn main() -> io::Result<()> {
    let (root, mut rows) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), String::new());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        if env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
            link_statically(&out)?;
        }
        for top in ["testdata", "src/course"] {
            // Watching a folder also catches a file that is added or removed.
            println!("cargo::rerun-if-changed=../../{top}");
            for folder in entries(&root.join(top))?.iter().filter(|it| it.is_dir()) {
                for file in entries(folder)?.iter().filter(|it| it.is_file() && is_held(it)) {
                    let path = format!("{top}/{}/{}", name(folder), name(file));
                    rows += &format!("({path:?}, include_bytes!({:?})),\n", file.to_string_lossy());
                }
            }
        }
    }
    fs::write(out.join("held.rs"), format!("&[\n{rows}]"))
}

/// Lets the lone judge run where glibc is older than here, as on NOI Linux. Stable cargo cannot give
/// `crt-static` to one target alone, so each shared library that Rust asks for is met first as a
/// linker script that names its static twin.
fn link_statically(out: &Path) -> io::Result<()> {
    let found = Command::new("cc").arg("-print-file-name=libc.a").output();
    if !found.is_ok_and(|found| found.stdout.starts_with(b"/")) {
        println!("cargo::warning=libc.a is missing, so the judge will need this machine's glibc");
        return Ok(());
    }
    fs::write(out.join("libgcc_s.so"), "GROUP(-lgcc_eh -lgcc)")?;
    for name in ["c", "m", "dl", "rt", "util", "pthread"] {
        fs::write(out.join(format!("lib{name}.so")), format!("GROUP(-l:lib{name}.a -lgcc_s)"))?;
    }
    println!("cargo::rustc-link-arg-examples=-L{}", out.display());
    println!("cargo::rustc-link-arg-examples=-static-pie");
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn is_held(file: &Path) -> bool {
    let name = name(file).to_lowercase();
    name.rsplit('.').next().is_some_and(|end| EXTENSIONS.contains(&end))
        || name.split('.').next().is_some_and(|start| WORDS.contains(&start))
}
