//! Works through a stream on several threads, keeping its order and little of it in memory.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex};
use std::thread;

use super::progress;
use crate::study::Progress;

/// How far the other threads may run ahead of one slow item.
const WINDOW: usize = 4096;
/// The stack of each thread, in bytes: as much as the main thread has.
const STACK: usize = 8 << 20;
const MOST_JOBS: usize = 256;

/// The option of the commands that use every core.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(super) fn count(self) -> usize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MOST_JOBS)
    }

    /// Runs a study of at most `total` puzzles on this many threads, showing its progress.
    pub(super) fn study<T>(self, total: u64, study: impl FnOnce(Progress) -> T) -> T {
        // The pool can be set up only once, and is the same each time.
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.count())
            .stack_size(STACK)
            .build_global()
            .ok();
        progress::expect(total);
        study(&progress::puzzles_done)
    }
}

/// Results that are waiting for their turn.
struct Queue<U, F> {
    /// The index of the next item to deliver.
    next: usize,
    /// Results that came before their turn, by index.
    early: BTreeMap<usize, U>,
    deliver: F,
}

/// Calls `work` on each item, and `deliver` on each result in the items' order.
pub(super) fn in_order<T, U: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> U + Sync,
    deliver: impl FnMut(U) + Send,
) {
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue { next: 0, early: BTreeMap::new(), deliver });
    let advanced = Condvar::new();
    let step = || {
        let (index, item) = items.lock().ok()?.next()?;
        let result = work(item);
        let mut guard =
            advanced.wait_while(queue.lock().ok()?, |queue| index >= queue.next + WINDOW).ok()?;
        let queue = &mut *guard;
        queue.early.insert(index, result);
        let first = queue.next;
        while let Some(result) = queue.early.remove(&queue.next) {
            (queue.deliver)(result);
            queue.next += 1;
        }
        // Waking threads is slow, so it is done only every half window. That is often enough,
        // since a thread waits only when it is a whole window ahead.
        if queue.next / (WINDOW / 2) > first / (WINDOW / 2) {
            advanced.notify_all();
        }
        Some(())
    };
    let worker = || {
        // After a panic the other threads would wait for ever for its result.
        if catch_unwind(AssertUnwindSafe(|| while step().is_some() {})).is_err() {
            std::process::exit(101);
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs {
            // If a thread cannot be started, the others do its share.
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker).ok();
        }
        worker();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_past_a_slow_item() {
        let count = 3 * WINDOW;
        let work = |item| {
            if item % WINDOW == 1 {
                thread::sleep(std::time::Duration::from_millis(50));
            }
            item
        };
        let mut results = Vec::new();
        in_order(0..count, 4, work, |item| results.push(item));
        assert!(results.into_iter().eq(0..count));
    }
}
