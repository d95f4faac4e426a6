//! `chunk_by`. All chunks read from one source, and the rest of a chunk is stored only if the next
//! is asked for while someone still holds this one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::Fuse;
use std::vec::IntoIter;

pub struct ChunkBy<K, I: Iterator, F>(RefCell<Source<K, I, F>>);

impl<K, I: Iterator, F> ChunkBy<K, I, F> {
    pub fn new(items: I, key: F) -> Self {
        Self(RefCell::new(Source {
            items: items.fuse(),
            key,
            held: None,
            last_key: None,
            last_chunk: 0,
            open: 0,
            is_open_wanted: false,
            stored: VecDeque::new(),
        }))
    }
}

/// Chunks are numbered from 1.
struct Source<K, I: Iterator, F> {
    items: Fuse<I>,
    key: F,
    /// The last item read, until it is handed out.
    held: Option<I::Item>,
    last_key: Option<K>,
    last_chunk: usize,
    /// The newest chunk handed out.
    open: usize,
    is_open_wanted: bool,
    /// What is left of the chunks just before the open one.
    stored: VecDeque<IntoIter<I::Item>>,
}

impl<K, I: Iterator, F> Source<K, I, F> {
    fn rest_of(&mut self, chunk: usize) -> Option<&mut IntoIter<I::Item>> {
        self.stored.iter_mut().nth_back(self.open - chunk - 1)
    }
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Source<K, I, F> {
    /// Returns the key of the item before, which is no longer needed.
    fn read(&mut self) -> Option<K> {
        self.held = self.items.next();
        let key = self.held.as_ref().map(&mut self.key);
        if self.last_key != key {
            self.last_chunk += 1;
        }
        std::mem::replace(&mut self.last_key, key)
    }

    fn next_of_open(&mut self) -> Option<I::Item> {
        if self.held.is_none() {
            self.read();
        }
        if self.last_chunk == self.open { self.held.take() } else { None }
    }

    fn close_open(&mut self) {
        let mut rest = Vec::new();
        if self.is_open_wanted {
            rest.extend(std::iter::from_fn(|| self.next_of_open()));
        } else {
            while self.next_of_open().is_some() {}
        }
        if !rest.is_empty() || !self.stored.is_empty() {
            self.stored.push_back(rest.into_iter());
            while self.stored.front().map_or(false, |rest| rest.len() == 0) {
                self.stored.pop_front();
            }
        }
        self.open += 1;
        self.is_open_wanted = true;
    }
}

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> IntoIterator for &'a ChunkBy<K, I, F> {
    type Item = (K, Chunk<'a, K, I, F>);
    type IntoIter = Chunks<'a, K, I, F>;
    fn into_iter(self) -> Self::IntoIter {
        Chunks(&self.0)
    }
}

pub struct Chunks<'a, K, I: Iterator, F>(&'a RefCell<Source<K, I, F>>);

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Chunks<'a, K, I, F> {
    type Item = (K, Chunk<'a, K, I, F>);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let source = &mut *self.0.borrow_mut();
        source.close_open();
        let first = Some(source.held.take()?);
        Some((source.read()?, Chunk { source: self.0, number: source.open, first }))
    }
}

pub struct Chunk<'a, K, I: Iterator, F> {
    source: &'a RefCell<Source<K, I, F>>,
    number: usize,
    first: Option<I::Item>,
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Chunk<'_, K, I, F> {
    type Item = I::Item;
    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        if self.first.is_some() {
            return self.first.take();
        }
        let mut source = self.source.borrow_mut();
        if self.number == source.open {
            source.next_of_open()
        } else {
            source.rest_of(self.number)?.next()
        }
    }
}

impl<K, I: Iterator, F> Drop for Chunk<'_, K, I, F> {
    fn drop(&mut self) {
        let mut source = self.source.borrow_mut();
        if self.number == source.open {
            source.is_open_wanted = false;
        } else if let Some(rest) = source.rest_of(self.number) {
            *rest = Vec::new().into_iter();
        }
    }
}
