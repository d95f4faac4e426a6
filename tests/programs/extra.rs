//! A module that a user adds to the library.

const WIDTH: usize = 4;

#[macro_export]
macro_rules! padded {
    ($value:expr) => {
        $crate::extra::pad($value)
    };
}

pub fn pad(value: u64) -> String {
    format!(
        "{value:WIDTH$}
    {}",
        crate::bits::several(value)
    )
}

pub fn never_called() {}

#[cfg(test)]
mod only_in_tests {}
