//! The classic search: backtracking. Use a word, try every word that can follow it, and give the
//! use back. What each word adds after each other is worked out once, beforehand.
//!
//! **Cost.** Exponential: it walks every chain. Words that can mostly follow one another defeat it,
//! as in `testdata/word_chain/heavy_complete.in`.

use super::gain;

/// For each word, the words that can follow it and the letters that they add.
type Followers = Vec<Vec<(usize, usize)>>;

/// The most letters that can be added after using `word`.
fn longest_after(word: usize, followers: &Followers, uses: &mut [u8]) -> usize {
    // Visit: word
    let mut longest = 0;
    uses[word] += 1;
    for &(next, letters) in &followers[word] {
        if uses[next] < 2 {
            longest = longest.max(letters + longest_after(next, followers, uses));
        }
    }
    uses[word] -= 1;
    longest
}

pub fn longest_chain(words: &[Vec<u8>], letter: u8) -> usize {
    let n = words.len();
    let followers_of = |word: &Vec<u8>| {
        (0..n).filter_map(|next| Some((next, gain(word, &words[next])?))).collect()
    };
    let followers: Followers = words.iter().map(followers_of).collect();
    let mut uses = vec![0; n];
    (0..n)
        .filter(|&first| words[first][0] == letter)
        .map(|first| words[first].len() + longest_after(first, &followers, &mut uses))
        .max()
        .unwrap_or(0)
}
