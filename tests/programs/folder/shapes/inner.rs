use {classic_search::bits, itertools::Itertools as _};

pub fn double(value: u64) -> u64 {
    bits::ones(value).sorted().map(|bit| 2 << bit).sum()
}

#[cfg(test)]
fn only_in_tests() {}
