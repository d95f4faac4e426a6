//! The classic search: backtracking. Use a word, try every word that can follow it, and give the
//! use back. What each word adds after each other is worked out once, beforehand.
//!
//! **Cost.** Exponential: it walks every chain. Words that can mostly follow one another defeat it,
//! as in `testdata/word_chain/heavy_complete.in`.

use super::gain;

struct Search {
    /// For each word, the words that can follow it and the letters that they add.
    followers: Vec<Vec<(usize, usize)>>,
    uses: Vec<u8>,
    longest: usize,
}

impl Search {
    /// Tries every way to go on from a chain of `length` letters that ends in `word`.
    fn extend(&mut self, word: usize, length: usize) {
        // Visit: (word, length)
        if length > self.longest {
            // Found: length
            self.longest = length;
        }
        self.uses[word] += 1;
        for i in 0..self.followers[word].len() {
            let (next, letters) = self.followers[word][i];
            if self.uses[next] < 2 {
                self.extend(next, length + letters);
            }
        }
        // Undo: word
        self.uses[word] -= 1;
    }
}

pub fn longest_chain(words: &[Vec<u8>], letter: u8) -> usize {
    // Given: words
    let n = words.len();
    let mut search = Search { followers: vec![Vec::new(); n], uses: vec![0; n], longest: 0 };
    for before in 0..n {
        for next in 0..n {
            if let Some(letters) = gain(&words[before], &words[next]) {
                search.followers[before].push((next, letters));
            }
        }
    }
    for (first, word) in words.iter().enumerate() {
        if word[0] == letter {
            search.extend(first, word.len());
        }
    }
    search.longest
}
