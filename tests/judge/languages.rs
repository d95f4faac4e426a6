//! Builds small programs in each language, written and saved as people do, and runs them.

use crate::common::{Tool, Trial, needing, root, trial, trials};
use judge::Usage;
use judge::{Built, CompileError, Language, Site};
use judge::{Ending, Limits, Run};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

/// Makes the test executable build one file, and print what came of it.
pub const FLAG: &str = "--build";

const PATIENCE: Duration = Duration::from_secs(300);
pub const LIMITS: Limits =
    Limits { cpu: PATIENCE, clock: PATIENCE, grace: Duration::ZERO, memory: 128 << 20 };

const BOM: &[u8] = b"\xef\xbb\xbf";
/// Two Chinese characters.
const GBK: &[u8] = b"\xcb\xd1\xcb\xf7";

/// Each counts down by recursion from the number that it reads, and prints the depth.
const C: &str = r#"#include <math.h>
#include <stdio.h>
int deep(int n) { volatile int new = 1; return n ? deep(n - 1) + new : 0; }
int main() { int n; scanf("%d", &n); printf("%d\n", deep(n) + (int) sin(n > 0)); }
"#;
const CPP: &str = r#"#include <iostream>
#if !defined(ONLINE_JUDGE) || !defined(__OPTIMIZE__)
#error built unlike a judge
#endif
int deep(int n) { volatile int one = 1; return n ? deep(n - 1) + one : 0; }
int main() { int n; std::cin >> n; std::cout << deep(n) << std::endl; }
"#;
const RUST: &str = r#"fn deep(n: i32) -> i32 { if n == 0 { 0 } else { std::hint::black_box(deep(n - 1)) + 1 } }
fn main() {
    let gen = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", deep(gen.trim().parse().unwrap()));
}
"#;
const PYTHON: &str = "import sys\nsys.setrecursionlimit(6000)\n\
    deep = lambda n: deep(n - 1) + 1 if n else 0\nprint(deep(int(input())))\n";
const JAVA: &str = r#"package school.week1;
// public class Decoy {
class Helper { static String text = "public class Other { void main("; static char open = '{'; }
public final class Lake{
    static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
    public static void main(String[] a) {
        System.out.println(deep(new java.util.Scanner(System.in).nextInt()));
    }
}
"#;
const GO: &str = r#"package main
import "fmt"
func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }
func main() { var n int; fmt.Scan(&n); fmt.Println(deep(n)) }
"#;

/// The extension, what it needs, the program, and a depth past the usual stack.
const LANGUAGES: [(&str, Option<Tool>, &str, &str); 6] = [
    ("C", Some(Tool::C), C, "1000000"),
    ("Cxx", Some(Tool::Cpp), CPP, "1000000"),
    ("RS", None, RUST, "1000000"),
    ("Py", Some(Tool::Python), PYTHON, "5000"),
    ("JAVA", Some(Tool::Java), JAVA, "500000"),
    ("GO", Some(Tool::Go), GO, "500000"),
];

/// Saves a file in the current folder, which is a temporary one, and builds it.
fn try_build(name: &str, text: impl AsRef<[u8]>) -> anyhow::Result<Result<Built, CompileError>> {
    fs::write(name, text).unwrap();
    judge::build_for(Site::Most, Some(root()), Path::new(name), LIMITS.memory)
}

pub fn build_on(site: Site, name: &str, text: &str) -> Result<Built, CompileError> {
    fs::write(name, text).unwrap();
    judge::build_for(site, None, Path::new(name), LIMITS.memory).unwrap()
}

pub fn build(name: &str, text: impl AsRef<[u8]>) -> Built {
    try_build(name, text).unwrap().unwrap_or_else(|error| panic!("{}", error.0))
}

pub fn run(built: &Built, input: &str) -> Run {
    built.program.run(input.as_bytes(), built.language.limits(LIMITS)).unwrap()
}

#[track_caller]
pub fn assert_prints(built: &Built, input: &str, expected: &str) {
    let run = run(built, input);
    assert!(run.succeeded(), "{:?}: {}", run.ending, String::from_utf8_lossy(&run.stderr));
    assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), expected);
}

fn runs_however_it_is_saved(extension: &str, text: &str, depth: &str) {
    let comment: &[u8] = if text == PYTHON { b"# " } else { b"// " };
    let crlf = text.replace('\n', "\r\n");
    let built = build(&format!("-o 湖 $x_test.{extension}"), [BOM, crlf.as_bytes()].concat());
    assert_prints(&built, depth, depth);
    let built =
        build(&format!("@gbk.{extension}"), [comment, GBK, b"\n", text.as_bytes()].concat());
    assert_prints(&built, "3", "3");
    let endless = run(&built, "2000000000");
    // Go keeps its stacks on the heap.
    assert!(endless.overflowed_stack() || text == GO && endless.ending == Ending::OutOfMemory);
}

fn a_compile_error_names_its_line(extension: &str, text: &str) {
    let (name, line) = (format!("broken.{extension}"), text.lines().count() + 1);
    let said = try_build(&name, format!("{text}oops oops oops;\n")).unwrap().err().unwrap().0;
    let places = [format!("{name}:{line}"), format!("{name}\", line {line}")];
    assert!(places.iter().any(|place| said.contains(place)), "{said}");
}

fn cpp_of_any_standard_builds_with_its_header() {
    fs::write("beside.h", "#include <iostream>\n#include <vector>\nusing namespace std;\n")
        .unwrap();
    let old = "int size = 4; int main() { cout << size; }";
    let new = "int main() { vector<int> v{1, 2}; erase(v, 1); cout << v[0] * 2; }";
    for text in [old, new] {
        assert_prints(&build("standard.cc", format!("#include \"beside.h\"\n{text}")), "", "4");
    }
}

fn what_cpp14_refuses_is_noted_with_its_line() {
    let notes = |site, text: &str| build_on(site, "noted.cpp", text).unwrap().notes().join("\n");
    let gets = "#include <cstdio>\nchar s[9];\nint main() { gets(s); }";
    for site in [Site::Luogu, Site::Course] {
        let said = notes(site, gets);
        assert!(
            said.starts_with("noted.cpp:3: C++14 has no `gets`") && !said.contains('\n'),
            "{said}"
        );
    }
    assert_eq!(notes(Site::Most, gets), "");
    let newer = "#include <algorithm>\nint main() { return std::clamp(0, 0, 1); }";
    assert!(notes(Site::Course, newer).contains("would refuse it: noted.cpp:2: "));
    assert_eq!(notes(Site::Most, newer), "");
    let harmless = "#include <cstdio>\n// gets(s);\nchar s[9];\n\
        int main() { puts(\"gets(s)\"); fgets(s, 9, stdin); int a[2] = {}; auto [x, y] = a; }";
    assert_eq!(notes(Site::Course, harmless), "");
}

/// In processes of their own, which have a cache of their own.
fn a_precompiled_header_changes_no_build() {
    let cache = crate::common::scratch_folder();
    let file = cache.path().join("a.cpp");
    let build = |text: &str| {
        fs::write(&file, format!("// A comment.\n#include <bits/stdc++.h>\n{text}")).unwrap();
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.arg(FLAG)
            .arg(&file)
            .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|it| (it, cache.path())));
        String::from_utf8(copy.output().unwrap().stdout).unwrap()
    };
    let right = "#include <bits/stdc++.h>\nint main() { std::cout << __LINE__; }";
    let wrong = "int main() { std::sort(1, 2); }";
    let before = [build(wrong), build(right)];
    assert_eq!(before[1], "4");
    let [header] = &crate::common::files_in(cache.path(), "gch")[..] else { panic!("no header") };
    assert_eq!([build(wrong), build(right)], before);
    // Only a build that uses the cache can see this.
    fs::write(header, "damaged").unwrap();
    fs::write(header.with_extension(""), "#define CACHED 1").unwrap();
    assert_eq!(build("int main() { std::cout << CACHED; }"), "1");
    fs::write(header.with_extension(""), "#error damaged").unwrap();
    assert_eq!(build(right), "4");
}

fn rust_may_use_the_crates_the_library_and_a_module() {
    fs::write("beside.rs", "pub use itertools::Itertools;").unwrap();
    let text = "mod beside; use beside::Itertools; use classic_search::grid;
        #[proconio::fastout] fn main() {
            proconio::input! { a: [u8; 3] }
            let set: rustc_hash::FxHashSet<u8> = a.into_iter().collect();
            if let Some(_) = set.get(&1) && true { println!(\"{}\", set.iter().sorted().join(\"<\")); }
        }";
    assert_prints(&build("crates.rs", text), "2 1 2", "1<2");
}

fn sanitizers_name_the_line() {
    for (mistake, expected) in [
        ("a[n] = 1;", "slip.cpp:5: index 5 out of bounds"),
        ("n *= 1000000000;", "slip.cpp:5: signed integer overflow"),
        ("v.reserve(9), n = v[n];", "slip.cpp:5: Assertion"),
        ("n = v.data()[n];", "slip.cpp:5: AddressSanitizer: heap-buffer-overflow"),
    ] {
        let text = format!(
            "#include <cstdio>\n#include <vector>\nint a[5], n; std::vector<int> v(5);\n\
             int main() {{ scanf(\"%d\", &n); new int;\n{mistake}\nprintf(\"%d\", n + a[1]); }}"
        );
        let built = build("slip.cpp", text);
        let found = built.diagnose(b"5", LIMITS).unwrap().unwrap();
        assert!(found.starts_with(expected), "{found}");
        if mistake.starts_with('a') {
            assert_eq!(built.diagnose(b"1", LIMITS).unwrap(), None);
        }
    }
}

fn a_local_array_past_the_limit_is_a_stack_overflow() {
    let built = build("local.cpp", "int main() { volatile char a[150 << 20]; return a[0] = 0; }");
    let found = built.diagnose(b"", LIMITS).unwrap();
    assert!(found.is_some_and(|found| found.contains("stack")));
}

fn overflow_checks_name_the_line() {
    let text =
        "fn main() { let n = std::io::stdin().lines().count() as u8;\nprint!(\"{}\", n * 200); }";
    let built = build("wraps.rs", text);
    assert_prints(&built, "\n\n", "144");
    let found = built.diagnose(b"\n\n", LIMITS).unwrap();
    assert_eq!(found.as_deref(), Some("wraps.rs:2: attempt to multiply with overflow"));
}

fn java_gets_twice_the_limits() {
    let limits = Language::Java.limits(LIMITS);
    assert_eq!((limits.cpu, limits.memory), (LIMITS.cpu * 2, LIMITS.memory * 2));
    let text = "class Hog { static Object kept; public static void main(String[] a) {
        int size = new java.util.Scanner(System.in).nextInt() << 20;
        for (int i = 0; i < 1000; i++) kept = new byte[1 << 20];
        System.out.println(new byte[size].length >> 20); } }";
    let built = build("hog.java", text);
    assert_prints(&built, "140", "140");
    let run = run(&built, "300");
    assert!(run.failed_to_allocate() || run.ending == Ending::OutOfMemory);
}

fn what_is_no_source_file_is_wrong_usage() {
    assert!(try_build("notes.txt", "").err().unwrap().is::<Usage>());
    let missing = judge::build_for(Site::Most, None, Path::new("missing.cpp"), LIMITS.memory);
    assert!(missing.err().unwrap().is::<Usage>());
}

/// In a process of its own, since the environment is shared by all threads.
fn the_environment_names_the_compiler() {
    fs::write("chosen.rs", "fn main() { print!(\"{}\", cfg!(chosen)); }").unwrap();
    let built_by = |rustc: &str| {
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.args([FLAG, "chosen.rs"]).env("RUSTC", rustc);
        String::from_utf8(copy.output().unwrap().stdout).unwrap()
    };
    assert_eq!(built_by("rustc --cfg 'chosen'"), "true");
    assert!(built_by("no-such-rustc -O").contains("needs \"no-such-rustc\""));
}

pub fn build_chosen() -> std::process::ExitCode {
    let file = env::args_os().nth(2).unwrap();
    match judge::build_for(Site::Most, None, file.as_ref(), LIMITS.memory) {
        Ok(Ok(built)) => {
            print!("{}", String::from_utf8_lossy(&run(&built, "").stdout));
            built.speed_up_later_builds();
        }
        Ok(Err(error)) => print!("{}", error.0),
        Err(error) => print!("{}", error.downcast::<Usage>().unwrap()),
    }
    std::process::ExitCode::SUCCESS
}

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        cpp_of_any_standard_builds_with_its_header: Cpp => slow,
        what_cpp14_refuses_is_noted_with_its_line: Cpp,
        a_precompiled_header_changes_no_build: Cpp => slow,
        rust_may_use_the_crates_the_library_and_a_module => slow,
        sanitizers_name_the_line: Sanitizers => slow,
        a_local_array_past_the_limit_is_a_stack_overflow: Sanitizers,
        overflow_checks_name_the_line,
        java_gets_twice_the_limits: Java,
        what_is_no_source_file_is_wrong_usage,
        the_environment_names_the_compiler,
    ];
    for (extension, needs, text, depth) in LANGUAGES {
        let name = |test| format!("languages::{}::{test}", extension.to_lowercase());
        let both = [
            trial(name("runs_however_it_is_saved"), move || {
                runs_however_it_is_saved(extension, text, depth)
            }),
            trial(name("a_compile_error_names_its_line"), move || {
                a_compile_error_names_its_line(extension, text)
            }),
        ];
        all.extend(
            both.map(|trial| needs.into_iter().fold(trial, |trial, tool| needing(tool, trial))),
        );
    }
    all
}
