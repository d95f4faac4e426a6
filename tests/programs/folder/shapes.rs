mod inner;

pub use inner::double;

pub fn total(values: &[u64]) -> u64 {
    twice!(values.iter().sum()) + ::classic_search::bits::ones(values[0]).count() as u64
}
