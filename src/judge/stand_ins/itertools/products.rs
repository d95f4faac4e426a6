//! Cartesian products. An inner iterator is started again from a clone, so nothing is stored.

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    pub rows: I,
    pub row: Option<I::Item>,
    pub columns: J,
    pub rest: J,
}

impl<I: Iterator<Item = T>, J: Iterator + Clone, T: Clone> Iterator for Product<I, J> {
    type Item = (T, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let column = self.rest.next().or_else(|| {
            (self.row, self.rest) = (None, self.columns.clone());
            self.rest.next()
        })?;
        if self.row.is_none() {
            self.row = self.rows.next();
        }
        Some((self.row.clone()?, column))
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut step: F) -> B {
        let Self { rows, row, columns, mut rest } = self;
        row.into_iter().chain(rows).fold(start, |sum, row| {
            let rest = std::mem::replace(&mut rest, columns.clone());
            rest.fold(sum, |sum, column| step(sum, (row.clone(), column)))
        })
    }
}

/// An odometer: the last wheel turns fastest.
#[derive(Clone)]
pub struct MultiProduct<I: Iterator> {
    wheels: Vec<I>,
    rests: Vec<I>,
    /// `None` after the last.
    shown: Option<Vec<I::Item>>,
    given: usize,
}

impl<I: Iterator + Clone> MultiProduct<I> {
    pub fn new(wheels: Vec<I>) -> Self {
        Self { rests: wheels.clone(), wheels, shown: Some(Vec::new()), given: 0 }
    }

    fn turn(&mut self) -> Option<()> {
        let shown = self.shown.as_mut()?;
        if self.given == 0 {
            *shown = self.rests.iter_mut().map(I::next).collect::<Option<_>>()?;
            return Some(());
        }
        for ((item, rest), wheel) in shown.iter_mut().zip(&mut self.rests).zip(&self.wheels).rev() {
            if let Some(next) = rest.next() {
                *item = next;
                return Some(());
            }
            *rest = wheel.clone();
            *item = rest.next()?;
        }
        None
    }
}

impl<I: Iterator<Item = T> + Clone, T: Clone> Iterator for MultiProduct<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        match self.turn() {
            Some(()) => self.given += 1,
            None => self.shown = None,
        }
        self.shown.clone()
    }

    fn count(self) -> usize {
        let mut sizes = self.wheels.into_iter().map(I::count);
        let total = sizes.try_fold(1, |total, size| (size > 0).then(|| total * size));
        total.unwrap_or(0) - self.given
    }
}
