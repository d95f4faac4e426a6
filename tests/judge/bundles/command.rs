//! What `cargo judge bundle` refuses, warns of, and leaves out on request.

use crate::common::{Checkout, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        says_what_is_missing,
        warns_of_older_editions,
        warns_of_source_limits,
        runs_the_samples,
        keeps_a_users_comments,
        keeps_crates => slow,
    ]
}

fn says_what_is_missing() {
    let checkout = Checkout::new();
    let refusal = |name: &str, source: &str| {
        checkout.write(&format!("src/bin/{name}.rs"), source);
        let ran = checkout.judge(&["bundle", name]);
        assert_eq!((ran.code, &*ran.stdout), (Some(1), ""), "{}", ran.stderr);
        ran.stderr
    };
    let said =
        refusal("method", "use itertools::Itertools; fn main() { (0..3).multipeek().count(); }");
    assert!(
        said.contains("`multipeek`") && said.contains("src/judge/stand_ins/itertools/mod.rs"),
        "{said}"
    );
    let said = refusal("import", "use rustc_hash::FxHashMapSeed; fn main() {}");
    assert!(said.contains("FxHashMapSeed") && said.contains("stand_ins/rustc_hash.rs"), "{said}");
    let said = refusal("mistyped", "fn main() { let _: u8 = \"\"; }");
    assert!(said.contains("does not build") && !said.contains("stand_ins"), "{said}");
    let said = refusal("unparsed", "fn main() {\n    let x = ;\n}");
    assert!(said.contains("unparsed.rs, line 2"), "{said}");
    let said = refusal("computed", "fn main() {\n    include!(concat!(\"a\", \".rs\"));\n}");
    assert!(said.contains("concat!") && said.contains("one plain string"), "{said}");
}

fn keeps_a_users_comments() {
    let (checkout, source) = (Checkout::new(), "fn main() {\n    // Given: nothing\n}\n");
    checkout.write("src/bin/mine.rs", source);
    assert_eq!(checkout.judge(&["bundle", "mine"]).success(), source);
}

fn warns_of_older_editions() {
    let checkout = Checkout::new();
    checkout.write("src/bin/modern.rs", "fn main() { let _ = u8::try_from(1u32); }");
    let ran = checkout.judge(&["bundle", "modern"]);
    assert!(ran.stderr.contains("edition 2015") && !ran.stderr.contains("2021 will"), "{ran:?}");
    assert!(ran.success().starts_with("fn main"));
}

fn warns_of_source_limits() {
    let checkout = Checkout::new();
    checkout.write("src/bin/long.rs", format!("// {}\nfn main() {{}}", "x".repeat(60_000)));
    let ran = checkout.judge(&["bundle", "long"]);
    assert!(ran.stderr.contains("Luogu") && !ran.stderr.contains("Codeforces"), "{}", ran.stderr);
    ran.success();
}

fn runs_the_samples() {
    let checkout = Checkout::new();
    checkout.write("src/bin/half_written.rs", "fn main( {");
    let source = r#"fn main() { println!("{}", option_env!("CARGO_PKG_NAME").is_some()); }"#;
    checkout.write("src/bin/differs.rs", source);
    checkout.write("testdata/differs/sample_2.in", "1\n");
    let bundle_against = |expected: &str| {
        checkout.write("testdata/differs/sample_2.out", expected);
        checkout.judge(&["bundle", "differs"])
    };
    let ran = bundle_against("true\n");
    assert_eq!((ran.code, &*ran.stdout), (Some(1), ""), "{ran:?}");
    assert!(ran.stderr.contains("the bundle fails sample_2"), "{ran:?}");
    let ran = bundle_against("neither\n");
    assert!(ran.stderr.contains("warning: it fails sample_2"), "{ran:?}");
    assert_eq!(ran.success().trim_end(), source);
}

fn keeps_crates() {
    let checkout = Checkout::new();
    let source = "\
use classic_search::{io, read::int};
use itertools::Itertools;

#[proconio::fastout]
fn main() {
    io::run(|io| {
        proconio::input! { from io.tokens(), n: with int(\"n\", 1..=9) }
        writeln!(io, \"{}\", (0..n).multipeek().count());
    });
}
";
    checkout.write("src/bin/kept.rs", source);
    let bundle = checkout.judge(&["bundle", "kept", "--keep-crates"]).success();
    assert!(bundle.starts_with(source) && bundle.contains("mod classic_search"), "{bundle}");
    assert!(!bundle.contains("mod proconio") && !bundle.contains("mod grid"), "{bundle}");
    checkout.write("src/bin/pasted.rs", bundle);
    assert_eq!(checkout.cargo_run("pasted", "7").success(), "7\n");
}
