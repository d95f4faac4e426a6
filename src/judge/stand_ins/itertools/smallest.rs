//! The k smallest items, kept in a heap with the greatest of them on top.
//!
//! There are two heaps because the crate has two, and they put equal items in different orders.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

pub fn smallest<T: Ord>(mut items: impl Iterator<Item = T>, k: usize) -> Vec<T> {
    if k < 2 {
        return items.min().into_iter().take(k).collect();
    }
    let mut heap: BinaryHeap<T> = items.by_ref().take(k).collect();
    items.for_each(|item| {
        if heap.peek() > Some(&item) {
            *heap.peek_mut().unwrap() = item;
        }
    });
    heap.into_sorted_vec()
}

pub fn smallest_by<T>(
    mut items: impl Iterator<Item = T>,
    k: usize,
    mut order: impl FnMut(&T, &T) -> Ordering,
) -> Vec<T> {
    if k < 2 {
        return items.min_by(order).into_iter().take(k).collect();
    }
    let mut is_greater = |a: &T, b: &T| order(a, b) == Ordering::Greater;
    let mut heap: Vec<T> = items.by_ref().take(k).collect();
    for parent in (0..heap.len() / 2).rev() {
        sink(&mut heap, parent, &mut is_greater);
    }
    items.for_each(|item| {
        if is_greater(&heap[0], &item) {
            heap[0] = item;
            sink(&mut heap, 0, &mut is_greater);
        }
    });
    for end in (1..heap.len()).rev() {
        heap.swap(0, end);
        sink(&mut heap[..end], 0, &mut is_greater);
    }
    heap
}

fn sink<T>(heap: &mut [T], mut parent: usize, is_greater: &mut impl FnMut(&T, &T) -> bool) {
    while let Some(left) = heap.get(2 * parent + 1) {
        let goes_right = heap.get(2 * parent + 2).map_or(false, |right| is_greater(right, left));
        let child = 2 * parent + 1 + usize::from(goes_right);
        if !is_greater(&heap[child], &heap[parent]) {
            break;
        }
        heap.swap(parent, child);
        parent = child;
    }
}
