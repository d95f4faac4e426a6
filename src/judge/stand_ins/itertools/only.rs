//! The error of `exactly_one`.

use std::fmt::{Debug, Formatter, Result};

/// Yields every item: the two that were read, then the rest.
#[derive(Clone)]
pub struct ExactlyOneError<I: Iterator>(pub [Option<I::Item>; 2], pub I);

impl<I: Iterator> Iterator for ExactlyOneError<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.0.iter_mut().find_map(Option::take).or_else(|| self.1.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (held, (least, most)) = (self.0.iter().flatten().count(), self.1.size_hint());
        (least.saturating_add(held), most.and_then(|most| most.checked_add(held)))
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for ExactlyOneError<I> {}

impl<I: Iterator<Item = T>, T: Debug> Debug for ExactlyOneError<I> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let mut fields = out.debug_struct("ExactlyOneError");
        for (name, item) in ["first", "second"].iter().zip(&self.0) {
            item.as_ref().map(|item| fields.field(name, item));
        }
        fields.finish_non_exhaustive()
    }
}
