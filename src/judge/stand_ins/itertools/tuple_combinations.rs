//! `tuple_combinations`: each item in turn, with every shorter tuple from a clone of what follows
//! it. The types nest as the loops would, so it runs as fast as they do.

use super::pool::binomial;
use std::marker::PhantomData;

/// A tuple seen as a head and a tail.
pub trait Split<I: Iterator> {
    type Tails: Iterator;
    const SIZE: usize;
    fn tails(items: I) -> Self::Tails;
    fn with_head(head: I::Item, tail: <Self::Tails as Iterator>::Item) -> Self;
}

impl<I: Iterator<Item = T>, T> Split<I> for (T, T) {
    type Tails = I;
    const SIZE: usize = 2;
    fn tails(items: I) -> I {
        items
    }

    fn with_head(head: T, tail: T) -> Self {
        (head, tail)
    }
}

/// Takes a name for each item of the longest tail, each with the `T` that makes up the type.
macro_rules! splits {
    ($name:tt $t:tt) => {};
    ($name:tt $t:tt $($names:tt $ts:tt)+) => {
        impl<I: Iterator<Item = T> + Clone, T: Clone> Split<I> for (T, $t, $($ts),+) {
            type Tails = Choices<I, ($t, $($ts),+), <($t, $($ts),+) as Split<I>>::Tails>;
            const SIZE: usize = <($t, $($ts),+) as Split<I>>::SIZE + 1;
            fn tails(items: I) -> Self::Tails {
                choices(items)
            }

            fn with_head(head: T, ($name, $($names),+): ($t, $($ts),+)) -> Self {
                (head, $name, $($names),+)
            }
        }
        splits!($($names $ts)+);
    };
}

splits!(b T c T d T e T f T g T h T i T j T k T l T);

#[derive(Clone)]
pub struct Choices<I: Iterator, S, R> {
    head: Option<I::Item>,
    tails: R,
    after: I,
    shape: PhantomData<S>,
}

pub fn choices<I: Iterator + Clone, S: Split<I>>(mut items: I) -> Choices<I, S, S::Tails> {
    Choices { head: items.next(), tails: S::tails(items.clone()), after: items, shape: PhantomData }
}

impl<I, S: Split<I, Tails = R>, R: Iterator> Iterator for Choices<I, S, R>
where
    I: Iterator + Clone,
    I::Item: Clone,
{
    type Item = S;
    fn next(&mut self) -> Option<S> {
        let tail = self.tails.next().or_else(|| {
            self.head = self.after.next();
            self.tails = S::tails(self.after.clone());
            self.tails.next()
        })?;
        Some(S::with_head(self.head.clone()?, tail))
    }

    fn fold<B, F: FnMut(B, S) -> B>(mut self, mut sum: B, mut step: F) -> B {
        while let Some(head) = self.head {
            sum = self.tails.fold(sum, |sum, tail| step(sum, S::with_head(head.clone(), tail)));
            self = choices(self.after);
        }
        sum
    }

    fn count(self) -> usize {
        self.tails.count() + binomial(self.after.count(), S::SIZE)
    }
}
