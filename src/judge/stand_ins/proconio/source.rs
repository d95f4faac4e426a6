//! Sources of tokens, and what can be read from one.

use std::io::BufRead;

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

impl<T: std::str::FromStr> Readable for T
where
    T::Err: std::fmt::Debug,
{
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let token = source.next_token_unwrap();
        token.parse().unwrap_or_else(|error| panic!("cannot parse `{}`: {:?}", token, error))
    }
}

/// A text, and how much of it is used.
struct Tokens(String, usize);

impl Tokens {
    fn all_of(mut reader: impl BufRead) -> Tokens {
        let mut text = String::new();
        reader.read_to_string(&mut text).unwrap();
        Tokens(text, 0)
    }

    fn is_empty(&mut self) -> bool {
        self.1 = self.0.len() - self.0[self.1..].trim_start().len();
        self.1 == self.0.len()
    }

    /// Comes after `is_empty`, which skips the blanks.
    fn take(&mut self) -> Option<&str> {
        let token = self.0[self.1..].split_whitespace().next()?;
        self.1 += token.len();
        Some(token)
    }
}

pub mod line {
    use super::{Source, Tokens};
    use std::io::{BufRead, BufReader};

    pub struct LineSource<R>(pub(super) R, pub(super) Tokens);

    impl<R: BufRead> LineSource<R> {
        pub fn new(reader: R) -> Self {
            LineSource(reader, Tokens(String::new(), 0))
        }
    }

    impl<R: BufRead> Source<R> for LineSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            self.is_empty();
            self.1.take()
        }

        fn is_empty(&mut self) -> bool {
            let LineSource(reader, line) = self;
            while line.is_empty() {
                line.0.clear();
                line.1 = 0;
                if reader.read_line(&mut line.0).unwrap() == 0 {
                    return true;
                }
            }
            false
        }
    }

    impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            LineSource::new(BufReader::new(text.as_bytes()))
        }
    }
}

pub mod once {
    use super::{Source, Tokens};
    use std::io::{BufRead, BufReader};
    use std::marker::PhantomData;

    pub struct OnceSource<R>(Tokens, PhantomData<R>);

    impl<R: BufRead> OnceSource<R> {
        pub fn new(reader: R) -> Self {
            OnceSource(Tokens::all_of(reader), PhantomData)
        }
    }

    impl<R: BufRead> Source<R> for OnceSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            self.is_empty();
            self.0.take()
        }

        fn is_empty(&mut self) -> bool {
            self.0.is_empty()
        }
    }

    impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            OnceSource::new(BufReader::new(text.as_bytes()))
        }
    }
}

/// As the crate has it in an optimised build.
pub mod auto {
    pub use super::once::OnceSource as AutoSource;
}

/// The source that the macros share.
pub mod __stdin {
    use super::{Tokens, line::LineSource};
    use std::io::{BufReader, Stdin, stdin};
    use std::sync::{Mutex, MutexGuard};

    /// With whether it was read whole.
    type Shared = Option<(LineSource<BufReader<Stdin>>, bool)>;

    pub fn lock() -> MutexGuard<'static, Shared> {
        static SHARED: Mutex<Shared> = Mutex::new(None);
        SHARED.lock().unwrap()
    }

    pub fn open(shared: &mut Shared, is_whole: bool) -> &mut LineSource<BufReader<Stdin>> {
        let (source, was_whole) = shared.get_or_insert_with(|| {
            let mut source = LineSource::new(BufReader::new(stdin()));
            if is_whole {
                source.1 = Tokens::all_of(&mut source.0);
            }
            (source, is_whole)
        });
        assert!(*was_whole == is_whole, "`input_once!` and `input!` cannot be mixed");
        source
    }
}
