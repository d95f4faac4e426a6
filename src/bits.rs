//! Sets of small numbers, held in the bits of a word.

/// The positions of the set bits, lowest first.
#[inline]
pub fn ones(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// Whether more than one bit is set. Cheaper than counting, where the CPU may lack `popcnt`.
#[inline]
pub fn several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}
