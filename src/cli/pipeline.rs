//! Works through chunks on many threads, and hands on the results in order.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use clap::Args;

/// The `--threads` option.
#[derive(Args, Clone, Copy)]
pub(super) struct Threads {
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Calls `work` on each chunk that `take` gives, and `emit` on the results in the same order.
    ///
    /// `take` is told the most items that the chunk should hold. Only a few chunks a thread are
    /// under way at once, so memory stays flat however slowly `emit` goes.
    pub(super) fn run<Chunk, Done: Send>(
        self,
        mut take: impl FnMut(usize) -> Option<Chunk> + Send,
        work: impl Fn(Chunk) -> Done + Sync,
        mut emit: impl FnMut(Done),
    ) {
        let threads = self.count();
        if threads > 1 && run_on_threads(threads, &mut take, &work, &mut emit) {
            return;
        }
        let mut pace = Pace::new(1);
        while let Some(chunk) = take(pace.items) {
            emit(pace.time(|| work(chunk)));
        }
    }

    fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// Returns false, having done nothing, if the system allows no new thread.
fn run_on_threads<Chunk, Done: Send>(
    threads: usize,
    take: &mut (dyn FnMut(usize) -> Option<Chunk> + Send),
    work: &(dyn Fn(Chunk) -> Done + Sync),
    emit: impl FnMut(Done),
) -> bool {
    let take = Mutex::new(take);
    thread::scope(|scope| {
        let (queue, in_order) = sync_channel(16 + 2 * threads);
        let started =
            Worker { take: &take, work, queue, reserves: threads - 1, pace: Pace::new(threads) }
                .start(scope);
        // A slot is left empty only by a panic, which the scope then passes on.
        in_order.into_iter().map_while(|slot| slot.recv().ok()).for_each(emit);
        started
    })
}

type Take<'a, Chunk> = &'a mut (dyn FnMut(usize) -> Option<Chunk> + Send);

struct Worker<'scope, 'a, Chunk, Done> {
    take: &'scope Mutex<Take<'a, Chunk>>,
    work: &'scope (dyn Fn(Chunk) -> Done + Sync),
    /// A slot for each chunk's result, in the order that the chunks were taken.
    queue: SyncSender<Receiver<Done>>,
    /// How many more workers this one may start.
    reserves: usize,
    pace: Pace,
}

impl<'scope, Chunk, Done: Send + 'scope> Worker<'scope, '_, Chunk, Done> {
    fn start(self, scope: &'scope Scope<'scope, '_>) -> bool {
        thread::Builder::new().spawn_scoped(scope, move || self.run(scope)).is_ok()
    }

    fn run(mut self, scope: &'scope Scope<'scope, '_>) {
        let mut pace = self.pace;
        while let Some((chunk, slot)) = self.claim(pace.items) {
            // Each worker starts the next once it has work, so a small job starts few threads.
            if let Some(reserves) = self.reserves.checked_sub(1) {
                Self { queue: self.queue.clone(), reserves, ..self }.start(scope);
                self.reserves = 0;
            }
            if slot.send(pace.time(|| (self.work)(chunk))).is_err() {
                return;
            }
        }
    }

    /// Takes a chunk and its place in the queue under one lock, which is what keeps the order.
    fn claim(&self, items: usize) -> Option<(Chunk, SyncSender<Done>)> {
        let mut take = self.take.lock().ok()?;
        let chunk = take(items)?;
        let (slot, result) = sync_channel(1);
        self.queue.send(result).ok()?;
        Some((chunk, slot))
    }
}

/// Sizes chunks to last long enough to hide their overhead, and no longer, so that threads finish
/// together whether an item takes a microsecond or a second.
#[derive(Clone, Copy)]
struct Pace {
    items: usize,
    most_items: usize,
}

impl Pace {
    const TARGET: Duration = Duration::from_millis(2);
    const FASTEST_GROWTH: usize = 16;

    fn new(threads: usize) -> Self {
        // Small chunks stay in cache. Large ones spare threads from meeting, and share one budget.
        let most_items = if threads == 1 { 256 } else { 8192 / threads };
        Self { items: 1, most_items }
    }

    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let done = work();
        self.adjust(start.elapsed());
        done
    }

    fn adjust(&mut self, taken: Duration) {
        let fitting = Self::TARGET.as_nanos() * self.items as u128 / taken.as_nanos().max(1);
        let most = self.most_items.min(self.items * Self::FASTEST_GROWTH);
        self.items = usize::try_from(fitting).map_or(most, |fitting| fitting.clamp(1, most));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_grow_for_quick_items_and_shrink_for_slow_ones() {
        let mut pace = Pace::new(8);
        let sizes = [0, 16, 256, 8_000, 1_000_000].map(|micros| {
            pace.adjust(Duration::from_micros(micros));
            pace.items
        });
        assert_eq!(sizes, [16, 256, 1024, 256, 1]);
    }

    #[test]
    fn results_keep_their_order_when_later_chunks_finish_first() {
        let mut chunks = 0..60;
        let mut results = Vec::new();
        let work = |chunk: u64| {
            thread::sleep(Duration::from_micros(chunk % 4 * 300));
            chunk
        };
        Threads { threads: Some(4) }.run(|_| chunks.next(), work, |done| results.push(done));
        assert!(results.into_iter().eq(0..60));
    }

    #[test]
    #[should_panic(expected = "a scoped thread panicked")]
    fn a_failed_worker_stops_an_endless_run() {
        let mut chunks = 0_u64..;
        Threads { threads: Some(3) }.run(|_| chunks.next(), |chunk| assert_ne!(chunk, 5), drop);
    }
}
