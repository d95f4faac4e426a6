//! Work on several cores, with the results in order.

use itertools::Itertools;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// More runs at once would take too much memory between them.
const MOST_WORKERS: usize = 6;

/// Takes no more `items` once some `work` returns true beside its result. It finishes all that it has taken.
pub fn map_until<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> (R, bool) + Sync,
) -> Vec<R> {
    let (items, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let next = || items.lock().expect("no worker panics").next();
    let worker = || {
        let mut results = Vec::new();
        while !is_over.load(Ordering::Relaxed)
            && let Some((place, item)) = next()
        {
            let (result, is_last) = work(item);
            is_over.fetch_or(is_last, Ordering::Relaxed);
            results.push((place, result));
        }
        results
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers = (0..cores.min(MOST_WORKERS)).map(|_| scope.spawn(worker)).collect_vec();
        let results = workers.into_iter().map(|worker| worker.join().expect("no worker panics"));
        results.kmerge_by(|a, b| a.0 < b.0).map(|pair| pair.1).collect()
    })
}

pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    map_until(items.into_iter(), |item| (work(item), false))
}
