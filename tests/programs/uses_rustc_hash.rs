//! Fills maps and sets, for the stand-in and the real crate to be compared.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet, FxHasher};
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasherDefault;

fn main() {
    proconio::input! { words: [String] }
    let mut counts = FxHashMap::with_capacity_and_hasher(4, FxBuildHasher);
    for word in &words {
        *counts.entry(word.as_str()).or_insert(0) += 1;
    }
    println!("{:?} {:?}", counts.get("a"), counts.iter().collect::<BTreeMap<_, _>>());
    let pairs: FxHashSet<(u8, u64)> =
        (0..5000u64).map(|i| (i as u8 % 3, (i % 700) << 40)).collect();
    println!("{} {} {}", pairs.len(), pairs.contains(&(1, 1 << 40)), pairs.contains(&(3, 0)));
    let lengths: HashSet<usize, BuildHasherDefault<FxHasher>> =
        words.iter().map(String::len).collect();
    println!("{}", lengths.len());
}
