//! `--classic` in `test`, `stress` and `bench`.

use crate::common::{AMPLE, Checkout, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        the_classic_search_may_give_up_only_on_the_cases_beyond_it => slow,
    ]
}

/// A mock of two searches. The input is what the classic one does; the strong one always prints 1.
const TWO_SEARCHES: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.trim() {
        _ if !classic_search::flags::classic() => println!("1"),
        "right" => println!("1"),
        "refuses" => std::process::exit(2),
        "spins" => while std::hint::black_box(true) {},
        _ => println!("classic"),
    }
}
"#;

fn the_classic_search_may_give_up_only_on_the_cases_beyond_it() {
    let checkout = Checkout::new();
    for (file, source) in [("main", TWO_SEARCHES), ("classic", ""), ("strong", "")] {
        checkout.write(&format!("src/bin/word_chain/{file}.rs"), source);
    }
    checkout.copy("testdata/word_chain/problem.toml", "testdata/word_chain/problem.toml");
    checkout.write("src/bin/one_search.rs", "fn main() { print!(\"{}\", std::env::args().len()) }");
    let case = |name: &str, input: &str| {
        checkout.write(&format!("testdata/{name}.in"), input);
        checkout.write(&format!("testdata/{name}.out"), "1\n");
    };
    let classic = |command| checkout.judge(&[command, "--classic", "--timeout=0.5"]);
    case("one_search/sample", "");
    case("word_chain/heavy_mine", "right");
    case("word_chain/heavy_clusters", "refuses");
    case("word_chain/heavy_complete", "spins");
    classic("test").says(0, &["2 of 2 passed", "2 not counted"]);
    classic("bench")
        .says(0, &["classic RE ", "classic TLE ", "(beyond the classic search)"])
        .omits("one_search");
    classic("stress").says(1, &["found `classic`", "--classic"]);
    checkout.judge(&["test", AMPLE]).says(0, &["4 of 4 passed"]);

    case("word_chain/heavy_complete", "wrong");
    case("word_chain/heavy_mine", "refuses");
    classic("test").says(1, &["1 of 3 passed"]);
    classic("bench").says(1, &["classic WA ", "classic RE "]);
}
