macro_rules! twice {
    ($value:expr) => {
        $crate::shapes::double($value) + classic_search::bits::ones(7).count() as u64
    };
}
