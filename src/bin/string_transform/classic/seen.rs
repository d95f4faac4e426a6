//! A set of strings that stops the program before the memory runs out.

use classic_search::io::give_up;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Seen(FxHashSet<Vec<u8>>);

impl Seen {
    pub fn contains(&self, text: &[u8]) -> bool {
        self.0.contains(text)
    }

    /// Returns whether `text` is new.
    pub fn insert(&mut self, text: &[u8]) -> bool {
        // A side may take 240 MB. It keeps a string twice, here and in its level, and each copy
        // costs its length and at most 64 bytes more. All are taken to be as long as this one.
        if self.0.len() * 2 * (text.len() + 64) > 240 << 20 {
            give_up("gave up: too many strings for the classic search; try the strong one");
        }
        self.0.insert(text.to_vec())
    }
}
