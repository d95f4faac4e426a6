//! Compiles bundles with bare `rustc`, as a judge does, and runs them.
//!
//! `BUNDLE_RUSTC` names another compiler, and `BUNDLE_EDITIONS` other editions than "2015 2024".

mod common;

use common::{Checkout, judge, root, run};
use judge::cases;
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Calls `check` with the program that each edition makes of `bundle`.
fn in_each_edition(bundle: &str, check: impl Fn(&Path)) {
    let folder = common::scratch_folder();
    fs::write(folder.path().join("main.rs"), bundle).unwrap();
    let program = folder.path().join("main").with_extension(env::consts::EXE_EXTENSION);
    for edition in env::var("BUNDLE_EDITIONS").unwrap_or("2015 2024".into()).split(' ') {
        let mut rustc = Command::new(env::var_os("BUNDLE_RUSTC").unwrap_or("rustc".into()));
        rustc.args(["main.rs", "-O", "-Dwarnings", "-Funsafe-code", "--edition", edition]);
        run(rustc.current_dir(&folder), "").success();
        check(&program);
    }
}

fn passes_its_golden_files(problem: &str, source: &Path) {
    let bundle = run(&mut judge(&["bundle", problem]), "").success();
    assert!(bundle.len() <= 32_000, "{} bytes", bundle.len());
    let source = fs::read_to_string(source).unwrap();
    let header = source.lines().take_while(|line| line.starts_with("//!"));
    assert!(header.zip(bundle.lines()).all(|(a, b)| a == b), "the header must come first");
    in_each_edition(&bundle, |program| {
        for case in cases::in_folder(&root().join("testdata").join(problem)).unwrap() {
            let (input, expected) = (case.input().unwrap(), case.expected().unwrap());
            let output = run(&mut Command::new(program), &input).success();
            let verdict = cases::check(
                &root().join("testdata").join(problem),
                &input,
                &expected,
                output.as_bytes(),
            );
            assert_eq!(verdict, Ok(()), "{}", case.name);
        }
    });
}

/// The bundle must print what the real crates do. Returns it.
fn agrees_with_cargo(checkout: &Checkout, problem: &str, inputs: &[&str]) -> String {
    let ran = checkout.judge(&["bundle", problem]);
    assert_eq!(ran.stderr, format!("{problem}: {} bytes\n", ran.stdout.len()));
    let bundle = ran.success();
    let outputs = inputs.iter().map(|input| checkout.cargo_run(problem, input).success());
    let outputs: Vec<String> = outputs.collect();
    in_each_edition(&bundle, |program| {
        for (input, expected) in inputs.iter().zip(&outputs) {
            let output = run(&mut Command::new(program), input).success();
            assert!(!expected.is_empty());
            itertools::assert_equal(output.lines(), expected.lines());
        }
    });
    bundle
}

fn stand_in_agrees(program: &str, inputs: &[&str]) {
    let checkout = Checkout::new();
    checkout.copy(&format!("tests/programs/{program}.rs"), &format!("src/bin/{program}.rs"));
    let bundle = agrees_with_cargo(&checkout, program, inputs);
    assert!(!bundle.contains("mod classic_search"));
}

fn proconio_stand_in() {
    let input = "2 -5 7 héllo abc\n1 2 9\n2 1 -3\n3 4 5 6\n1 2\n3 4\n#. .#\nx 2.5 0 8 9\n4 5 6 7";
    stand_in_agrees("uses_proconio", &[input, &(input.replace('\n', " \r\n\r\n") + "\n")]);
}

fn itertools_stand_in() {
    let inputs = ["0", "1 4", "2 7 7", "3 1 2 3", "5 3 1 3 3 2", "6 9 0 0 4 9 5"];
    stand_in_agrees("uses_itertools", &inputs);
}

fn rustc_hash_stand_in() {
    stand_in_agrees(
        "uses_rustc_hash",
        &["0", "6 a bb a a_word_of_many_bytes bb a_word_of_many_bites"],
    );
}

fn awkward_source() {
    let mut checkout = Checkout::new();
    checkout.target = checkout.path("target");
    checkout.copy("tests/programs/folder", "src/bin/awkward");
    let edit = |path: &str, change: fn(String) -> String| {
        checkout.write(path, change(fs::read_to_string(checkout.path(path)).unwrap()));
    };
    edit("src/bin/awkward/main.rs", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    edit("src/lib.rs", |text| text + "pub mod extra;\n");
    checkout.copy("tests/programs/extra.rs", "src/extra.rs");
    let bundle = agrees_with_cargo(&checkout, "awkward", &["3 5 1 6"]);
    assert!(bundle.starts_with("//! Awkward"));
    assert!(bundle.contains("// A comment with a } and a `mod ghost;` in it."));
    assert!(bundle.find("fn main") < bundle.find("mod shapes"));
    for absent in ["only_in_tests", "never_called", "pub mod grid", "mod rustc_hash", "\r"] {
        assert!(!bundle.contains(absent), "{absent:?}");
    }
}

fn only_what_is_used() {
    let bundle = run(&mut judge(&["bundle", "birthday_cake"]), "").success();
    for absent in ["mod grid", "mod bits", "mod itertools", "mod rustc_hash", "fn write_numbers"] {
        assert!(!bundle.contains(absent), "{absent}");
    }
}

fn says_what_is_missing() {
    let checkout = Checkout::new();
    let refusal = |name: &str, source: &str| {
        checkout.write(&format!("src/bin/{name}.rs"), source);
        let ran = checkout.judge(&["bundle", name]);
        assert_eq!((ran.code, &*ran.stdout), (Some(1), ""), "{}", ran.stderr);
        ran.stderr
    };
    let said = refusal("method", "use itertools::Itertools; fn main() { (0..3).tail(1).count(); }");
    assert!(
        said.contains("`tail`") && said.contains("src/judge/stand_ins/itertools/mod.rs"),
        "{said}"
    );
    let said = refusal("import", "use rustc_hash::FxHashMapSeed; fn main() {}");
    assert!(said.contains("FxHashMapSeed") && said.contains("stand_ins/rustc_hash.rs"), "{said}");
    let said = refusal("mistyped", "fn main() { let _: u8 = \"\"; }");
    assert!(said.contains("does not build") && !said.contains("stand_ins"), "{said}");
    let said = refusal("unparsed", "fn main() {\n    let x = ;\n}");
    assert!(said.contains("unparsed.rs, line 2"), "{said}");
}

fn warns_of_older_editions() {
    let checkout = Checkout::new();
    checkout.write("src/bin/modern.rs", "fn main() { let _ = u8::try_from(1u32); }");
    let ran = checkout.judge(&["bundle", "modern"]);
    assert!(ran.stderr.contains("edition 2015") && !ran.stderr.contains("2021 will"), "{ran:?}");
    assert!(ran.success().starts_with("fn main"));
}

fn main() -> std::process::ExitCode {
    fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
        Trial::test(format!("bundle::{name}"), || {
            test();
            Ok(())
        })
    }
    let mut trials = vec![
        trial("proconio_stand_in", proconio_stand_in),
        trial("itertools_stand_in", itertools_stand_in),
        trial("rustc_hash_stand_in", rustc_hash_stand_in),
        trial("awkward_source", awkward_source),
        trial("only_what_is_used", only_what_is_used),
        trial("says_what_is_missing", says_what_is_missing),
        trial("warns_of_older_editions", warns_of_older_editions),
    ];
    for (problem, source) in cases::solutions(root()).unwrap() {
        trials.push(trial(&problem.clone(), move || passes_its_golden_files(&problem, &source)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
