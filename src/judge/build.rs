//! Lists the files that a release build of the judge holds, for `catalog/project.rs` to include.
//! A debug build, as `cargo judge` is, holds nothing, so editing a problem never rebuilds it.

mod static_link;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A folder's file is held if it has one of these extensions, or if its name starts with one of
/// these words. An attempt that someone keeps beside the cases is left behind.
const EXTENSIONS: [&str; 6] = ["in", "out", "ans", "md", "toml", "h"];
const WORDS: [&str; 7] = ["std", "main", "gen", "brute", "checker", "limits", "tolerance"];

fn main() -> io::Result<()> {
    let (root, mut rows) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), String::new());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    static_link::main()?;
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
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
