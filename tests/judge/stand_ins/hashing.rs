//! The hashes are not the crate's, so maps are compared by what they hold.

use super::our_rustc_hash as ours;
use crate::common::{Trial, trials};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, Hash};

pub fn all() -> Vec<Trial> {
    trials![maps_hold_the_same, regular_keys_are_spread]
}

fn maps_hold_the_same() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut real = rustc_hash::FxHashMap::with_capacity_and_hasher(4, rustc_hash::FxBuildHasher);
    let mut ours = ours::FxHashMap::with_capacity_and_hasher(4, ours::FxBuildHasher);
    for value in 0..5000 {
        let key = ("ab".repeat(random.usize(..12)), random.u8(..9), random.u128(..3) << 100);
        if random.bool() {
            assert_eq!(ours.insert(key.clone(), value), real.insert(key, value));
        } else {
            assert_eq!(ours.remove(&key), real.remove(&key));
        }
    }
    assert_eq!(BTreeMap::from_iter(ours), BTreeMap::from_iter(real));
}

/// A map finds its place by a hash's low bits, and tells neighbours apart by the top seven.
fn assert_spread<T: Hash>(key: impl Fn(u64) -> T) {
    let hasher = BuildHasherDefault::<ours::FxHasher>::default();
    let hashes: ours::FxHashSet<_> = (0..4096).map(|i| hasher.hash_one(key(i))).collect();
    let places = BTreeSet::from_iter(hashes.iter().map(|hash| hash % 4096));
    let tags = BTreeSet::from_iter(hashes.iter().map(|hash| hash >> 57));
    assert!(places.len() > 1500 && tags.len() > 100, "{} and {}", places.len(), tags.len());
}

fn regular_keys_are_spread() {
    for shift in 0..=52 {
        assert_spread(|i| i << shift);
    }
    assert_spread(|i| (i as u8 % 64, i as u32 / 64));
    assert_spread(|i| u128::from(i) << 64);
    assert_spread(|i| format!("{i:020b}"));
    assert_spread(|i| vec![0u8; i as usize]);
}
