//! Luogu's habits, which hold under its ids and under no others.

use super::on_the_sample;
use crate::common::{Ran, Trial, trials};

pub fn all() -> Vec<Trial> {
    trials![
        rust_is_built_as_2024,
        java_needs_main_and_gets_no_more_time: Java => slow,
        python_knows_that_it_is_on_a_judge: Python,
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
