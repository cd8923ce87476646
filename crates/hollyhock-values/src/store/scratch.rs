//! A small store for each thread, which serves the operators on `Game` and the reader of values.

use std::cell::Cell;

use super::{Caches, Calculator, Forget, Store};
use crate::{Budget, Limits, Monitor};

/// The store is dropped after a call that leaves it larger than this.
const KEPT_BYTES: usize = 4 << 20;

struct NoTables;

impl Forget for NoTables {
    fn forget(&self) -> usize {
        0
    }
}

struct Scratch {
    store: Store,
    caches: Caches,
    budget: Budget,
}

/// Runs `work` on this thread's own store, with no limit of time or memory.
pub(crate) fn with_scratch_store<T>(work: impl FnOnce(&mut Calculator) -> T) -> T {
    thread_local!(static SPARE: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });
    // The store is taken out and not borrowed, since the work may itself use an operator.
    let mut scratch = SPARE.try_with(Cell::take).ok().flatten().unwrap_or_else(|| {
        let budget = Budget::start(Limits::new(), Monitor::default());
        Box::new(Scratch { store: Store::default(), caches: Caches::default(), budget })
    });
    let caches = std::mem::take(&mut scratch.caches);
    let mut calc = Calculator::new(&scratch.store, &scratch.budget, &NoTables, caches);
    let answer = work(&mut calc);
    scratch.caches = calc.into_caches();
    if scratch.store.bytes() <= KEPT_BYTES {
        // If the thread is ending, its local storage is gone, and the store is simply dropped.
        let _ = SPARE.try_with(|spare| spare.set(Some(scratch)));
    }
    answer
}
