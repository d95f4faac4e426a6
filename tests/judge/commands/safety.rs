//! Ordinary mishaps, which must cost the user neither a file nor a verdict.

use super::{Files, MISTAKES, after, cargo_judge, gifts_checkout, right, saved};
use crate::common::{AMPLE, Checkout, Trial, judge, read, root, run, trials};
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        bundle_overwrites_no_part_of_the_checkout,
        what_a_file_held_is_kept,
        answers_do_not_depend_on_the_solution,
        a_copy_of_a_solution_takes_no_id,
        a_folder_is_no_input,
        endless_input_is_refused,
        a_flood_is_not_saved_whole,
        a_name_cannot_turn_the_text_round,
        #[cfg(unix)]
        a_full_temporary_folder_is_no_compile_error,
        shrinking_a_large_castle_comes_to_an_end => slow,
    ]
}

fn bundle_overwrites_no_part_of_the_checkout() {
    let checkout = Checkout::new();
    checkout.write("src/bin/tiny/main.rs", "fn main() {}");
    checkout.write("testdata/tiny/kept.in", "mine");
    let settings = ["rustfmt.toml", ".gitignore", ".ci/run"];
    settings.iter().for_each(|file| checkout.copy(file, file));
    let sources = ["src/bin/tiny/main.rs", "src/bin/../io.rs", "testdata/tiny/kept.in"];
    for file in [settings, sources].concat() {
        let before = read(checkout.path(file));
        checkout.judge(&["bundle", "tiny", "-o", file]).says(2, &["never overwritten"]);
        assert_eq!(read(checkout.path(file)), before);
    }
    checkout.judge(&["bundle", "tiny", "-o", "src/bin/tiny.rs"]).says(2, &["only one program"]);
}

fn what_a_file_held_is_kept() {
    let checkout = Checkout::new();
    checkout.write("src/bin/tiny.rs", "fn main() {}");
    let bundle = || checkout.judge(&["bundle", "tiny", "-o", "main.rs"]);
    let rounds =
        [("first", "main.rs.1.bak"), ("second", "main.rs.2.bak"), ("first", "main.rs.1.bak")];
    for (work, copy) in rounds {
        checkout.write("main.rs", work);
        bundle().says(0, &[&format!("kept in {copy}")]);
    }
    assert!(!bundle().stderr.contains("kept"));
    assert_eq!(read(checkout.path("main.rs")), "fn main() {}\n");
    assert!(rounds.iter().all(|(work, copy)| read(checkout.path(copy)) == *work));
}

fn answers_do_not_depend_on_the_solution() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    checkout.write("src/bin/gifts/main.rs", "half written");
    let ran = checkout.judge(&["check", "送礼物", AMPLE, "--", &right("gifts")]);
    ran.says(0, &["5 full-size inputs", "\nAC "]);
}

fn a_copy_of_a_solution_takes_no_id() {
    let checkout = gifts_checkout("5 1\n5\n", "5\n");
    checkout.copy("testdata/gifts", "testdata/copied");
    for typed in ["P10484", "送礼物"] {
        checkout.judge(&["test", typed, AMPLE, "--", &right("gifts")]).says(0, &["gifts/sample"]);
    }
}

fn a_folder_is_no_input() {
    let ran = cargo_judge(&["check", "gifts", "--input", "testdata/gifts", "--", &right("gifts")]);
    ran.says(2, &["testdata/gifts is a folder"]);
}

fn endless_input_is_refused() {
    run(&mut judge(&["show", "castle", "-"]), vec![b'y'; 65 << 20]).says(2, &["over 64 MiB"]);
}

fn a_flood_is_not_saved_whole() {
    let ran = cargo_judge(&["check", "castle", AMPLE, "--", &MISTAKES, "flood"]);
    let size = fs::metadata(root().join(after(&ran, "found  "))).unwrap().len();
    assert!((1..1 << 17).contains(&size), "{size}");
}

fn a_name_cannot_turn_the_text_round() {
    let files = Files::new();
    let broken = files.add("a\u{202e}b.rs", "fn main() { \u{202e} }");
    let wrong = cargo_judge(&["test", "gifts", AMPLE, "--", &MISTAKES, "print", "\u{202e}"]);
    for ran in
        [wrong, cargo_judge(&["check", "gifts", &broken]), cargo_judge(&["test", "\u{202e}"])]
    {
        let said = ran.stdout + &ran.stderr;
        assert!(said.contains("\\u{202e}") && !said.contains('\u{202e}'), "{said}");
    }
}

#[cfg(unix)]
fn a_full_temporary_folder_is_no_compile_error() {
    let files = Files::new();
    let compiler = files.add("full.sh", "echo 'cc1plus: No space left on device' >&2; exit 1");
    let mut check = judge(&["check", "castle", &files.add("a.cpp", "int main() {}")]);
    run(check.env("CXX", format!("sh '{compiler}'")), "").says(2, &["is full"]).omits("CE");
}

/// Nearly every guess at a smaller castle is illegal.
fn shrinking_a_large_castle_comes_to_an_end() {
    let arguments =
        ["stress", "castle", AMPLE, "--", &MISTAKES, "beyond", "3000", &right("castle")];
    let ran = cargo_judge(&arguments);
    ran.says(1, &["WA "]);
    assert!(saved(&ran)[0].len() > 3000);
}
