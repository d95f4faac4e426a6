//! `cargo site` replaces only what it wrote itself.

use site::File;
use site::folder::replace;
use std::fs;
use std::path::Path;
use tempfile::tempdir;
use walkdir::WalkDir;

fn files(paths: &[&str], text: &str) -> Vec<File> {
    paths.iter().map(|&path| (path.into(), text.into())).collect()
}

/// All that is under `folder`, where a folder has no bytes.
fn contents(folder: &Path) -> Vec<File> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().flatten();
    let file = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().display().to_string();
        (name, fs::read(path).unwrap_or_default())
    };
    entries.map(|entry| file(entry.path())).collect()
}

#[test]
fn a_new_site_leaves_nothing_of_the_old() {
    let scratch = tempdir().unwrap();
    let [used, fresh] = ["used", "新的 folder/site"].map(|name| scratch.path().join(name));
    replace(&used, &files(&["index.html", "judge", "en/a.html", "old/deep/b.html"], "old"))
        .unwrap();
    let new = files(&["index.html", "judge.exe", "en/c.html"], "new");
    replace(&used, &new).unwrap();
    replace(&fresh, &new).unwrap();
    assert_eq!(contents(&used), contents(&fresh));
    assert_eq!(fs::read_to_string(used.join("en/c.html")).unwrap(), "new");
}

#[test]
fn a_folder_that_holds_anything_else_is_refused() {
    let site = files(&["index.html", "en/a.html"], "ours");
    for (had_site, theirs) in [(false, "index.html"), (true, "notes.txt"), (true, "en/notes.txt")] {
        let folder = tempdir().unwrap();
        if had_site {
            replace(folder.path(), &site).unwrap();
        }
        fs::write(folder.path().join(theirs), "theirs").unwrap();
        let before = contents(folder.path());
        let error = replace(folder.path(), &site).unwrap_err().to_string();
        assert!(error.replace('\\', "/").contains(&format!("holds {theirs}, which")), "{error}");
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn a_failure_leaves_the_old_site_whole() {
    let (folder, checkout) = (tempdir().unwrap(), tempdir().unwrap());
    replace(folder.path(), &files(&["index.html", "en/a.html"], "old")).unwrap();
    let before = contents(folder.path());

    // The last file cannot be written, since its folder is a file.
    replace(folder.path(), &files(&["index.html", "zh", "zh/a.html"], "new")).unwrap_err();
    assert_eq!(contents(folder.path()), before);

    fs::create_dir_all(checkout.path().join("src/bin")).unwrap();
    fs::write(checkout.path().join("src/bin/sticks.rs"), "fn main( {").unwrap();
    fs::write(checkout.path().join("Cargo.toml"), "[package").unwrap();
    site::write(checkout.path(), folder.path(), None).unwrap_err();
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn an_interrupted_run_does_not_stop_the_next() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(".cargo-site-new")).unwrap();
    fs::write(folder.path().join(".cargo-site-new/index.html"), "half").unwrap();
    replace(folder.path(), &files(&["index.html"], "new")).unwrap();
    assert_eq!(contents(folder.path())[1..], files(&["index.html"], "new"));
}

#[test]
fn the_readers_folders_are_left_alone() {
    let folder = tempdir().unwrap();
    replace(folder.path(), &files(&["index.html"], "old")).unwrap();
    let theirs = ["my/sticks/sticks.cpp", "testdata/sum/1.in", "failures/a.in"];
    let theirs = theirs.map(|path| folder.path().join(path));
    for file in &theirs {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "theirs").unwrap();
    }
    replace(folder.path(), &files(&["index.html"], "new")).unwrap();
    assert_eq!(theirs.map(|file| fs::read_to_string(file).unwrap()), ["theirs"; 3]);
}
