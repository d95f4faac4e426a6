//! A judge's habits, which hold under its ids and under no others, and each language's limits.

use super::{Files, gifts_checkout, on_the_sample};
use crate::common::{Ran, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        rust_is_built_as_2024,
        java_needs_main_and_gets_no_more_time: Java => slow,
        python_knows_that_it_is_on_a_judge: Python,
        luogu_refuses_a_sources_own_optimisation: Cpp,
        more_than_cpp14_gets_a_note_on_luogu: Cpp,
        poj_builds_what_its_old_compiler_builds: Cpp,
        python_gets_memory_for_its_interpreter: Python,
        java_has_the_same_limits_in_check_and_test: Java => slow,
    ]
}

fn ponds(id: &str, name: &str, source: &str) -> Ran {
    on_the_sample(id, "lake_counting/sample", name, source)
}

fn rust_is_built_as_2024() {
    let old = "fn main() { let gen = 3; println!(\"{gen}\"); }";
    ponds("lake_counting", "a.rs", old).says(0, &["\nAC "]);
    let said = ["in 300 s and 125 MB\nCE ", "--edition=2024", "it builds as edition 2021"];
    ponds("P1596", "a.rs", old).says(1, &said);
    ponds("P1596", "a.rs", &old.replace("gen", "ponds")).says(0, &["\nAC "]);
    ponds("P1596", "a.rs", "fn main() { 3 }").says(1, &["CE "]).omits("2021");
}

fn java_needs_main_and_gets_no_more_time() {
    let main = "public class Main { public static void main(String[] a) { System.out.print(3); } }";
    let other = main.replace("Main", "Ponds");
    ponds("P1596", "a.java", main).says(0, &["in 300 s and 125 MB", "\nAC "]);
    ponds("P1596", "a.java", &other).says(1, &["CE ", "Luogu runs the class `Main`"]);
    ponds("YBT 1249", "a.java", &other).says(0, &["in 600 s and 128 MB", "\nAC "]);
}

fn python_knows_that_it_is_on_a_judge() {
    let source = "import os\nprint(3 if 'ONLINE_JUDGE' in os.environ else 0)";
    ponds("P1596", "a.py", source).says(0, &["\nAC "]);
}

const THREE: &str = "#include <cstdio>\nint main() { puts(\"3\"); }\n";

fn luogu_refuses_a_sources_own_optimisation() {
    let check = |id, start: &str| ponds(id, "a.cpp", &format!("\n{start}\n{THREE}"));
    for start in ["# pragma GCC optimize(3)", "__attribute__((optimize(\"O3\"))) void f() {}"] {
        check("P1596", start).says(1, &["\nCE ", "a.cpp:2: ", "Luogu refuses `#pragma GCC"]);
    }
    check("POJ 2386", "#pragma GCC optimize(3)").says(0, &["\nAC "]);
    let unused =
        "// #pragma GCC optimize(3)\n#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif";
    check("P1596", &format!("{unused}\n__attribute__((cold)) void optimize() {{}}"))
        .says(0, &["\nAC "]);
}

fn more_than_cpp14_gets_a_note_on_luogu() {
    let check = |id, start: &str| ponds(id, "a.cpp", &format!("{start}\n{THREE}"));
    let optional = "#include <optional>\nstd::optional<int> a;";
    for start in [optional, "int a[2]; void f() { auto [x, y] = a; }"] {
        check("P1596", start).says(0, &["\nAC ", "note: it needs more than C++14"]);
    }
    check("P1596", "auto same = [](auto x) { return x; };").says(0, &["\nAC "]).omits("note");
    check("lake_counting", optional).says(0, &["\nAC ", "note: CSP and NOIP build with"]);
    check("POJ 2386", optional).says(0, &["\nAC "]).omits("note");
}

fn poj_builds_what_its_old_compiler_builds() {
    let old = "#include <iostream>\nusing namespace std;\nint hash[9];\n\
        int main() { memset(hash, isdigit(INT_MAX % 9), 9); scanf(\"%d\", hash); cout << 3; }";
    ponds("POJ 2386", "a.cpp", old).says(0, &["\nAC ", "other judges will refuse it"]);
    ponds("OpenJudge 2386", "a.cpp", old).says(1, &["\nCE "]);
    ponds("POJ 2386", "a.cpp", THREE).says(0, &["\nAC "]).omits("note");
    ponds("POJ 2386", "a.cpp", "int main() { oops; }").says(1, &["\nCE ", "-std=gnu++17"]);
}

fn python_gets_memory_for_its_interpreter() {
    let ran = on_the_sample("birthday_cake", "birthday_cake/sample", "a.py", "print(68)");
    ran.says(0, &["in 300 s and 64 MB", "\nAC "]);
}

fn java_has_the_same_limits_in_check_and_test() {
    let (files, checkout) = (Files::new(), gifts_checkout("5 1\n5\n", "5\n"));
    let endless = "class A { public static void main(String[] a) { while (true); } }";
    let endless = files.add("a.java", endless);
    for command in ["check", "test"] {
        checkout.judge(&[command, "gifts", &endless]).says(1, &["TLE ", "stopped after 2s"]);
    }
}
