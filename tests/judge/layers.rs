//! The judge's folders use one another in one direction only.

use crate::common::{Trial, files_in, root, trials};
use itertools::Itertools;
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![a_folder_uses_only_those_above_it_in_the_map, no_command_uses_another]
}

/// The first word after each `start` in `code`, which may not open a group of paths.
fn used_after<'a>(code: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(start)
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
}

fn a_folder_uses_only_those_above_it_in_the_map() {
    let judge = root().join("src/judge");
    let map = fs::read_to_string(judge.join("lib.rs")).unwrap();
    let layers = used_after(&map, "//! | `").collect_vec();
    let crates = [judge.join("base"), judge];
    let entries = crates.iter().flat_map(|root| fs::read_dir(root).unwrap()).map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    let folders = folders.map(|folder| folder.file_name().into_string().unwrap());
    let mapped = layers.iter().copied().chain(["base", "folder", "stand_ins"]);
    itertools::assert_equal(folders.sorted(), mapped.sorted());
    for (place, layer) in layers.iter().enumerate() {
        let root = crates.iter().find(|root| root.join(layer).is_dir()).unwrap();
        for file in files_in(&root.join(layer), "rs") {
            let code = fs::read_to_string(&file).unwrap();
            // In a string it is code for a bundle.
            let code = code
                .lines()
                .filter(|line| !line.split("crate::").next().unwrap().contains('"'))
                .join("\n");
            for used in used_after(&code, "crate::") {
                assert!(layers[..=place].contains(&used), "{file:?} uses `{used}`");
            }
            let depth = file.strip_prefix(root).unwrap().iter().count()
                - usize::from(file.ends_with("mod.rs"));
            assert!(!code.contains(&"super::".repeat(depth)), "{file:?} climbs out of its folder");
        }
    }
}

fn no_command_uses_another() {
    let folder = root().join("src/judge/commands");
    let declared = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let commands = used_after(&declared, "mod ").filter(|&name| name != "common").collect_vec();
    assert!(commands.contains(&"check"));
    for file in files_in(&folder, "rs").into_iter().filter(|file| *file != folder.join("mod.rs")) {
        let code = fs::read_to_string(&file).unwrap();
        let own = file.strip_prefix(&folder).unwrap().with_extension("");
        for used in used_after(&code, "commands::").chain(used_after(&code, "super::")) {
            assert!(!commands.contains(&used) || own.starts_with(used), "{file:?} uses `{used}`");
        }
    }
}
