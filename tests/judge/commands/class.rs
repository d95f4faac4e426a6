//! `check PROBLEM FOLDER`: no student is left out, and no program touches the teacher's files.

use super::{Files, after, cargo_judge};
use crate::common::{AMPLE, Ran, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        every_student_is_judged_or_named: Python,
        a_students_folder_gives_the_file_that_is_meant: Python,
        an_empty_file_is_called_empty,
        #[cfg(target_os = "linux")]
        a_program_writes_only_in_its_scratch_folder: Cpp,
    ]
}

const RIGHT: &str = "print(4)";

fn check(files: &Files, more: &[&str]) -> Ran {
    let (folder, input) =
        (files.0.path().to_str().unwrap(), "--input=testdata/catch_that_cow/sample.in");
    cargo_judge(&[&["check", "catch_that_cow", AMPLE, input, folder], more].concat())
}

fn every_student_is_judged_or_named() {
    let files = Files::new();
    files.add("notes.txt", "");
    check(&files, &[]).says(2, &["has no source file"]);
    for name in ["10号.py", "2号.py", "张三/main.py", "李四/cow/cow.py"] {
        files.add(name, RIGHT);
    }
    let ran = check(&files, &[]);
    ran.says(0, &["4 of 4 accepted", "not judged, as not source files: notes.txt"]);
    let names = ran
        .stdout
        .lines()
        .filter_map(|line| Some(line.split_once(" AC ")?.0.trim().replace('\\', "/")));
    itertools::assert_equal(names, ["2号.py", "10号.py", "张三/main.py", "李四/cow/cow.py"]);

    files.add("王五.py.txt", RIGHT);
    files.add("赵六/作业.docx", "");
    files.add("li.py", "print(5)");
    let ran = check(&files, &[]);
    ran.says(2, &["4 of 7 accepted", "rename it to 王五.py", "2 files could not be judged"]);
    assert!(after(&ran, "赵六").ends_with("the folder has no source file"));
    assert!(after(&ran, "li.py").starts_with("WA"));
}

fn a_students_folder_gives_the_file_that_is_meant() {
    let files = Files::new();
    for (name, source) in [
        ("a/catch_that_cow.py", RIGHT),
        ("a/main.py", ""),
        ("b/抓住那头牛/main.py", RIGHT),
        ("b/抓住那头牛/try.py", ""),
        ("c/cow.py", RIGHT),
        ("c/maze.py", ""),
        ("d/sticks/sticks.py", ""),
        ("e/one.py", RIGHT),
        ("e/two.py", RIGHT),
    ] {
        files.add(name, source);
    }
    check(&files, &[])
        .says(2, &["3 of 5 accepted", "only other problems", "any of one.py, two.py"]);
}

fn an_empty_file_is_called_empty() {
    let files = Files::new();
    for name in ["a.cpp", "b.py", "c.rs"] {
        files.add(name, "\r\n");
    }
    assert_eq!(
        check(&files, &[]).says(1, &["0 of 3"]).stdout.matches("the file is empty").count(),
        3
    );
}

#[cfg(target_os = "linux")]
fn a_program_writes_only_in_its_scratch_folder() {
    let (files, home) = (Files::new(), Files::new());
    let notes = home.add("notes.txt", "mine");
    let source = format!(
        "#include <cstdio>\nint main() {{ freopen({notes:?}, \"w\", stdout); puts(\"4\"); }}"
    );
    files.add("slip.cpp", &source);
    let ran = check(&files, &[]);
    ran.says(1, &[&format!("stopped from writing to `{notes}`")]);
    super::repeated(&ran).says(1, &["stopped from writing"]);
    assert_eq!(crate::common::read(&notes), "mine");
    check(&files, &["--unconfined"]).omits("stopped from");
    assert_eq!(crate::common::read(&notes), "4\n");
}
