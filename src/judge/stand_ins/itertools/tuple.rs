//! Tuples of up to twelve like items, and arrays.

pub trait Tuple: Sized {
    type Item;
    const SIZE: usize;
    fn pull(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    /// Drops the first item, and adds `item` at the end.
    fn slide(&mut self, item: Self::Item);
}

impl<T, const N: usize> Tuple for [T; N] {
    type Item = T;
    const SIZE: usize = N;
    fn pull(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        let mut items = items.fuse();
        let pulled = [(); N].map(|_| items.next());
        pulled.iter().all(Option::is_some).then(|| pulled.map(Option::unwrap))
    }

    fn slide(&mut self, item: T) {
        self.iter_mut().rfold(item, |item, place| std::mem::replace(place, item));
    }
}

/// Takes the places from the last to the first, each with the `T` that makes up the type.
macro_rules! tuples {
    () => {};
    ($last:tt $t:tt $($place:tt $ts:tt)*) => {
        impl<T> Tuple for ($t, $($ts),*) {
            type Item = T;
            const SIZE: usize = $last + 1;
            fn pull(items: &mut impl Iterator<Item = T>) -> Option<Self> {
                Some((items.next()?, $(items.next()? as $ts),*))
            }

            fn slide(&mut self, item: T) {
                let _item = std::mem::replace(&mut self.$last, item);
                $(let _item = std::mem::replace(&mut self.$place, _item);)*
            }
        }
        tuples!($($place $ts)*);
    };
}

tuples!(11 T 10 T 9 T 8 T 7 T 6 T 5 T 4 T 3 T 2 T 1 T 0 T);
