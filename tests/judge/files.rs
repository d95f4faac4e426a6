//! Built programs that use files: in an exam, and under confinement.

use crate::common::{Trial, trials};
use crate::languages::{LIMITS, assert_prints, build, build_on, run};
use judge::{Built, Site};
use std::{env, fs};

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        the_exam_builds_cpp14_and_defines_no_online_judge: Cpp,
        only_the_files_of_live_code_are_named: Cpp,
    ];
    // Wine does not enforce the confinement, and macOS has none.
    if cfg!(target_os = "linux") {
        all.extend(trials![
            cpp_is_told_what_it_may_not_write: Sanitizers,
            python_is_told_what_it_may_not_write: Python,
            java_is_told_what_it_may_not_write: Java,
            go_is_told_what_it_may_not_write: Go,
        ]);
    }
    all
}

const GUARDED: &str = r#"#include <cstdio>
#include <fstream>
#define OPEN(name) freopen(#name ".in", "r", stdin)
int main() {
    // freopen("old.in", "r", stdin);
#ifndef ONLINE_JUDGE
    OPEN(cow);
    freopen("cow.out", "w", stdout);
#endif
    std::ifstream extra("extra.txt");
    const char *text = "fopen(\"text.txt\", \"r\")";
    int n;
    scanf("%d", &n);
    printf("%d", n + 1);
}
"#;

fn the_exam_builds_cpp14_and_defines_no_online_judge() {
    let mut built = build_on(Site::Exam, "exam.cpp", GUARDED).unwrap();
    assert_eq!(built.opened_files(), ["cow.in", "cow.out", "extra.txt"]);
    built.program = built.program.with_only_files("cow");
    assert_prints(&built, "4", "5");
    let newer = "#include <optional>\nstd::optional<int> a; int main() {}";
    assert!(build_on(Site::Exam, "newer.cpp", newer).err().unwrap().0.contains("-std=c++14"));
}

fn only_the_files_of_live_code_are_named() {
    assert_eq!(build("guarded.cpp", GUARDED).opened_files(), ["extra.txt"]);
}

/// `text` prints 5 by way of a temporary file, and then, given a 1, overwrites the file `NOTES`.
fn is_stopped(name: &str, text: &str) -> Built {
    let notes = env::current_dir().unwrap().join(format!("{name}.txt")).display().to_string();
    fs::write(&notes, "kept").unwrap();
    let mut built = build(name, text.replace("NOTES", &notes));
    assert!(built.blocked_files(Some(&run(&built, "0"))).is_empty());
    built.confine().unwrap();
    assert_prints(&built, "0", "5");
    assert_eq!(built.blocked_files(Some(&run(&built, "1"))), [&*notes]);
    built.diagnose(b"1", LIMITS).unwrap();
    assert_eq!(fs::read_to_string(notes).unwrap(), "kept");
    built
}

fn cpp_is_told_what_it_may_not_write() {
    let text = r#"#include <cstdio>
        #include <fstream>
        int main(int, char **own) {
            fopen("/dev/null", "w"), fopen("/no/such/folder/log", "w"), fopen("/etc/passwd", "r");
            remove("/no-such-file");
            if (fopen("mine.txt", "w")) puts("5");
            std::ofstream out;
            if (getchar() == '1') remove(own[0]), out.open("NOTES");
        }"#;
    assert_prints(&is_stopped("writes.cpp", text), "0", "5");
}

fn python_is_told_what_it_may_not_write() {
    let text = "import tempfile\ntempfile.NamedTemporaryFile()\nopen('a.txt', 'w') # open('b')\n\
        print(5)\nname = 'NOTES'\nif input() == '1': open(name, 'w')\n";
    assert_eq!(is_stopped("writes.py", text).opened_files(), ["a.txt"]);
}

fn java_is_told_what_it_may_not_write() {
    let text = r#"import java.io.*;
        class A { public static void main(String[] a) throws Exception {
            File.createTempFile("own", null);
            System.out.println(new File("a.txt").createNewFile() ? 5 : 0);
            String name = "NOTES";
            if (System.in.read() == '1') new FileWriter(name);
        } }"#;
    assert_eq!(is_stopped("writes.java", text).opened_files(), ["a.txt"]);
}

fn go_is_told_what_it_may_not_write() {
    let text = r#"package main
        import ("fmt"; "os")
        func main() {
            if _, fault := os.CreateTemp("", "own"); fault == nil { fmt.Println(5) }
            var n int
            if fmt.Scan(&n); n == 1 { os.Create("NOTES") }
        }"#;
    is_stopped("writes.go", text);
}
