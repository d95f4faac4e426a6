//! What bundles have in place of rustc-hash. It must compile wherever a solution does.
//!
//! The hashes are not the crate's, so the order of a map or a set is not promised to match.

use std::hash::{BuildHasher, Hasher};

pub type FxHashMap<K, V> = std::collections::HashMap<K, V, FxBuildHasher>;
pub type FxHashSet<T> = std::collections::HashSet<T, FxBuildHasher>;

#[derive(Clone, Copy, Default)]
pub struct FxBuildHasher;

impl BuildHasher for FxBuildHasher {
    type Hasher = FxHasher;
    fn build_hasher(&self) -> FxHasher {
        FxHasher(0)
    }
}

#[derive(Clone, Default)]
pub struct FxHasher(u64);

impl Hasher for FxHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let word = |bytes: &[u8]| match *bytes {
            [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
            _ => bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let mut mix = |block: &[u8]| {
            let (low, high) = block.split_at(block.len().min(8));
            let low = word(low) ^ self.0 ^ 0x6a09_e667_f3bc_c909;
            let product = u128::from(low) * u128::from(word(high) ^ 0x9e37_79b9_7f4a_7c15);
            // Folding the product lets every bit of the block reach every bit of the hash.
            self.0 = (product ^ product >> 64) as u64;
        };
        let mut blocks = bytes.chunks_exact(16);
        blocks.by_ref().for_each(&mut mix);
        if !blocks.remainder().is_empty() {
            mix(blocks.remainder());
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
