//! The page of a problem, written from a `Project` alone.

use judge::{Locale, Project};
use site::pages::Book;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// The path, the HTML and the faults of a problem's English page.
fn page_in(root: &Path, judge: &str, name: &str) -> (String, String, Vec<String>) {
    let project = Project::at(root).unwrap();
    let problem = project.problems.iter().find(|problem| problem.name == name).unwrap();
    let ((path, bytes), faults) =
        Book::open(&project, judge).unwrap().problem_page(problem, Locale::En);
    (path, String::from_utf8(bytes).unwrap(), faults)
}

fn ours(name: &str) -> String {
    let (_, html, faults) =
        page_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), "judge", name);
    assert_eq!(faults, [""; 0]);
    html
}

/// The page of a folder with these files and one case, beside one lesson.
fn teachers(name: &str, files: &[(&str, &str)]) -> (String, String, Vec<String>) {
    let root = tempdir().unwrap();
    let write = |path: String, text: &str| {
        let file = root.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    };
    for language in ["en", "zh"] {
        write(format!("src/course/{language}/02-bfs.md"), "# 2. BFS\n");
    }
    for (file, text) in [("1.in", "17 4\n"), ("1.ans", "21\n")].iter().chain(files) {
        write(format!("testdata/{name}/{file}"), text);
    }
    page_in(root.path(), "judge.exe", name)
}

#[track_caller]
fn assert_has(html: &str, parts: &[&str]) {
    for part in parts {
        assert!(html.contains(part), "no `{part}` in {html}");
    }
}

#[test]
fn one_case_is_a_whole_problem() {
    let (path, html, faults) = teachers("sum", &[]);
    assert_eq!((&*path, faults.len()), ("en/sum.html", 0));
    assert_has(&html, &["<h1>sum</h1>", "17 4\n", "21\n", r".\judge.exe check sum mine.cpp"]);
    assert!(!html.contains("Hints and solution"), "{html}");
}

#[test]
fn one_language_one_hint_and_any_reference_program_are_enough() {
    let task = ("task.zh.md", "# 求和\n\n## Check\n\n```\n1 2\n```\n");
    let (_, html, _) =
        teachers("sum", &[task, ("hints.zh.md", "用加法"), ("std.py", "print(1 < 2)")]);
    assert_has(&html, &["<h1>求和</h1>", "Hint 1", "用加法", "print(1 &lt; 2)"]);
    assert_eq!(html.matches("id=\"check\"").count(), 1);
    assert!(!html.contains("17 4") && !html.contains("Hint 2"), "{html}");
}

#[test]
fn a_task_never_becomes_script_and_its_dead_links_are_words() {
    let task = "# <script>a</script>\n\n<img src=x onerror=b> [one](javascript:c) ![two](no.png) \
                [three](../../src/course/en/99.md) ![four](my%20map.svg) [five](1.in)\n\n\
                <!-- player: nothing -->";
    let (_, html, faults) = teachers("sum", &[("task.en.md", task), ("my map.svg", "<svg/>")]);
    assert_has(
        &html,
        &["one two three", "data:image/svg+xml;base64,PHN2Zy8+", "download=\"1.in\""],
    );
    for harm in ["<script>", "<img src=x", "javascript:"] {
        assert!(!html.contains(harm), "{html}");
    }
    assert_eq!(faults.len(), 3, "{faults:?}");
}

#[test]
fn a_fault_is_named_in_the_page() {
    let (_, html, faults) = teachers("sum", &[("problem.toml", "\nseconds = fast")]);
    assert_has(&html, &["class=\"fault\"", "problem.toml", "id=\"check\""]);
    assert_eq!(faults.len(), 1, "{faults:?}");
}

#[test]
fn a_name_takes_no_other_page_and_stays_text() {
    assert_eq!(teachers("02-BFS", &[]).0, "en/02-BFS_.html");
    let (path, html, _) = teachers("a#b & c", &[]);
    assert_eq!(path, "en/a#b & c.html");
    assert_has(&html, &["\"../zh/a%23b%20%26%20c.html\"", "\"a#b &amp; c\"", "check a_b___c mine"]);
}

#[test]
fn the_first_page_and_the_index_have_a_teachers_problem_and_none_of_its_hints() {
    let root = tempdir().unwrap();
    let folder = root.path().join("testdata/stairs");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("task.zh.md"), "# 走楼梯\n\n求走法数。").unwrap();
    fs::write(folder.join("hints.zh.md"), "1. 递推").unwrap();
    let project = Project::at(root.path()).unwrap();
    let book = Book::open(&project, "judge").unwrap();
    let [first, index] =
        [book.first_page(), book.search_index()].map(|it| String::from_utf8(it.1).unwrap());
    assert_has(&first, &["<a href=\"en/stairs.html\" data-problem=\"stairs\">走楼梯</a>"]);
    assert!(index.contains("求走法数") && !index.contains("递推"), "{index}");
}

#[test]
fn each_dagger_is_explained() {
    let fold = "Luogu P1379: the format or the limits differ. See <a href=\"#version-1\">";
    assert_has(
        &ours("eight_puzzle"),
        &[fold, "id=\"version-1\"", "UVa 652: not judged here, since"],
    );
    assert_has(
        &ours("sticks"),
        &["† UVa 307: the format is unknown", "before you submit at UVa 307"],
    );
}

#[test]
fn each_format_has_its_own_file_to_submit() {
    let html = ours("catch_that_cow");
    assert_has(
        &html,
        &["<small>For AcWing 1100, POJ 3278", "<small>For Luogu P1588<", "./judge check"],
    );
    assert_eq!(html.matches("Copy the file to submit").count(), 3);
}
