//! What bundles have in place of proconio. It must compile wherever a solution does.
//!
//! The bundler itself expands `#[fastout]` and `#[derive_readable]`.

pub mod marker;
pub mod source;

/// The other rules cover the first one's case too. It keeps them out of most bundles.
#[macro_export]
macro_rules! input {
    (from $source:expr, $($($name:ident)+: with $reader:expr),+ $(,)?) => {
        let source = &mut { $source };
        $(let $($name)+ = $crate::source::RuntimeReadable::read($reader, source);)+
    };
    (@next $s:ident) => {};
    (@next $s:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [mut $name] $($rest)*); };
    (@next $s:ident $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [$name] $($rest)*); };
    (@let $s:ident [$($name:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::source::RuntimeReadable::read($reader, $s);
        $crate::input!(@next $s $($($rest)*)?);
    };
    (@let $s:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::input!(@read $s $kind);
        $crate::input!(@next $s $($($rest)*)?);
    };
    (@let $s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $s $name $kind, $($($rest)*)?);
    };
    (@read $s:ident [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::input!(@read $s $kind)).collect::<::std::vec::Vec<_>>()
    };
    (@read $s:ident [$kind:tt]) => { $crate::input!(@read $s [$kind; $crate::input!(@read $s usize)]) };
    (@read $s:ident [$kind:ty $(; $len:expr)?]) => { $crate::input!(@read $s [$kind $(; $len)?]) };
    (@read $s:ident ($($kind:tt),* $(,)?)) => { ($($crate::input!(@read $s $kind),)*) };
    (@read $s:ident ($($kinds:tt)*)) => { $crate::input!(@tuple $s [] $($kinds)*) };
    (@read $s:ident $kind:ty) => { <$kind as $crate::source::Readable>::read($s) };
    (@tuple $s:ident [$($done:tt)*]) => { $crate::input!(@read $s ($($done),*)) };
    (@tuple $s:ident [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $s [$($done)* $kind] $($($rest)*)?)
    };
    (@tuple $s:ident [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $s [$($done)* $kind] $($($rest)*)?)
    };
    (@stdin $is_whole:tt $($rest:tt)*) => {
        let mut stdin = $crate::source::__stdin::lock();
        let source = $crate::source::__stdin::open(&mut stdin, $is_whole);
        $crate::input!(@next source $($rest)*);
        ::std::mem::drop(stdin);
    };
    (from $source:expr, $($rest:tt)*) => {
        let source = &mut { $source };
        $crate::input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => { $crate::input!(@stdin false $($rest)*); };
}

#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

#[macro_export]
macro_rules! input_once {
    ($($rest:tt)*) => { $crate::input!(@stdin true $($rest)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{ $crate::input!(from $source, value: $($kind)*); value }};
    ($($kind:tt)*) => {{ $crate::input!(value: $($kind)*); value }};
}

#[macro_export]
macro_rules! read_value_interactive {
    ($($kind:tt)*) => { $crate::read_value!($($kind)*) };
}

#[macro_export]
macro_rules! read_value_once {
    ($($kind:tt)*) => {{ $crate::input_once!(value: $($kind)*); value }};
}

pub fn is_stdin_empty() -> bool {
    let mut stdin = crate::source::__stdin::lock();
    let is_whole = matches!(*stdin, Some((_, true)));
    crate::source::Source::is_empty(crate::source::__stdin::open(&mut stdin, is_whole))
}
