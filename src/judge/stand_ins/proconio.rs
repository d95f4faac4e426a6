//! What bundles have in place of proconio. It must compile wherever a solution does.

#[macro_export]
macro_rules! input {
    (@next $s:ident) => {};
    (@next $s:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [mut $name] $($rest)*); };
    (@next $s:ident $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [$name] $($rest)*); };
    (@let $s:ident [$($name:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::source::RuntimeReadable::read($reader, &mut $s);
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
        (0..$len).map(|_| $crate::input!(@read $s $kind)).collect::<Vec<_>>()
    };
    (@read $s:ident [$kind:ty; $len:expr]) => { $crate::input!(@read $s [$kind; $len]) };
    (@read $s:ident [$($kind:tt)*]) => { $crate::input!(@read $s [$($kind)*; $crate::input!(@read $s usize)]) };
    (@read $s:ident ($($kind:tt),* $(,)?)) => { ($($crate::input!(@read $s $kind),)*) };
    (@read $s:ident ($($kind:ty),* $(,)?)) => { ($($crate::input!(@read $s $kind),)*) };
    (@read $s:ident $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
    (@$($rest:tt)*) => { compile_error!("the stand-in for proconio cannot read this") };
    (from $source:expr, $($rest:tt)*) => {
        #[allow(unused)]
        let mut source = $source;
        $crate::input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::source::STDIN.lock().unwrap();
        $crate::input!(from $crate::source::opened(&mut stdin), $($rest)*);
        drop(stdin);
    };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{ $crate::input!(from $source, value: $($kind)*); value }};
    ($($kind:tt)*) => {{ $crate::input!(value: $($kind)*); value }};
}

pub fn is_stdin_empty() -> bool {
    self::source::Source::is_empty(self::source::opened(&mut self::source::STDIN.lock().unwrap()))
}

pub mod source {
    use std::io::{BufRead, BufReader, Stdin};

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;

        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ended too soon")
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }

        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            token.parse().unwrap_or_else(|_| panic!("cannot parse `{}`", token))
        }
    }

    /// A reader, its current line, and how much of that is used.
    pub struct Lines<R>(R, String, usize);

    impl<R: BufRead> Source<R> for Lines<R> {
        fn next_token(&mut self) -> Option<&str> {
            self.is_empty();
            let token = self.1[self.2..].split_whitespace().next()?;
            self.2 += token.len();
            Some(token)
        }

        fn is_empty(&mut self) -> bool {
            loop {
                self.2 = self.1.len() - self.1[self.2..].trim_start().len();
                if self.2 < self.1.len() {
                    return false;
                }
                self.1.truncate(0);
                self.2 = 0;
                if self.0.read_line(&mut self.1).unwrap() == 0 {
                    return true;
                }
            }
        }
    }

    type StdinLines = Lines<BufReader<Stdin>>;
    pub static STDIN: std::sync::Mutex<Option<StdinLines>> = std::sync::Mutex::new(None);

    pub fn opened(stdin: &mut Option<StdinLines>) -> &mut StdinLines {
        stdin.get_or_insert_with(|| Lines(BufReader::new(std::io::stdin()), String::new(), 0))
    }

    pub mod line {
        use super::Lines;
        use std::io::{BufRead, BufReader};

        pub type LineSource<R> = Lines<R>;

        impl<R: BufRead> Lines<R> {
            pub fn new(reader: R) -> Self {
                Lines(reader, String::new(), 0)
            }
        }

        impl<'a> From<&'a str> for Lines<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Lines::new(BufReader::new(text.as_bytes()))
            }
        }
    }

    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}

pub mod marker {
    use crate::source::{Readable, Source};
    use std::io::BufRead;

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 is at least 1")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 is above the least isize")
        }
    }
}
