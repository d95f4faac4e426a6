//! Work on several cores, with the results in order.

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
    let (shared, is_over) = (Mutex::new((items, Vec::new())), AtomicBool::new(false));
    let lock = || shared.lock().expect("no worker panics");
    // Taking an item keeps a place for its result.
    let take = || {
        let (items, results) = &mut *lock();
        let item = items.next()?;
        results.push(None);
        Some((item, results.len() - 1))
    };
    on_every_core(&|| {
        while !is_over.load(Ordering::Relaxed)
            && let Some((item, place)) = take()
        {
            let (result, is_last) = work(item);
            is_over.fetch_or(is_last, Ordering::Relaxed);
            lock().1[place] = Some(result);
        }
    });
    lock().1.drain(..).map(|result| result.expect("all that was taken is done")).collect()
}

/// It is not generic, so that the code for threads is compiled only once.
fn on_every_core(worker: &(dyn Fn() + Sync)) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 0..cores.min(MOST_WORKERS) {
            scope.spawn(worker);
        }
    });
}

pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    map_until(items.into_iter(), |item| (work(item), false))
}
