//! Items written straight to the output, each with the caller's width and precision.

use std::cell::Cell;
use std::fmt::{Debug, Display, Formatter, Result};

/// The items, until they have been written, and what goes between them.
pub struct Format<'a, I>(pub Cell<Option<I>>, pub &'a str);

impl<I: Iterator> Format<'_, I> {
    fn write(&self, out: &mut Formatter, one: fn(&I::Item, &mut Formatter) -> Result) -> Result {
        let items = self.0.take().expect("the items have been formatted already");
        items.enumerate().try_for_each(|(index, item)| {
            if index > 0 {
                out.write_str(self.1)?;
            }
            one(&item, out)
        })
    }
}

impl<I: Iterator<Item = T>, T: Display> Display for Format<'_, I> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        self.write(out, Display::fmt)
    }
}

impl<I: Iterator<Item = T>, T: Debug> Debug for Format<'_, I> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        self.write(out, Debug::fmt)
    }
}
