//! One thread's access to a store: its caches, and its watch on the limits.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashMap;

use super::lossy::Lossy;
use super::transfer::Crossings;
use super::{Forget, Store, Val};
use crate::error::Signal;
use crate::limits::Budget;
use crate::{Error, Player, Result, stack};

/// Steps between checks of the limits. A step is some tens of nanoseconds.
const STEPS_PER_CHECK: usize = 4096;

/// No computation recurses deeper than this.
const MOST_DEPTH: usize = 1 << 22;

/// What one thread remembers about one store.
#[derive(Default)]
pub(crate) struct Caches {
    pub(super) comparisons: Lossy,
    /// Comparisons with the form that is being simplified, which has no handle yet.
    pub(super) draft_comparisons: FxHashMap<(Val, Player), bool>,
    pub(super) crossings: Crossings,
    /// Places in the pool that are set aside for this thread.
    pub(super) free_places: Range<usize>,
}

pub(crate) struct Calc<'a> {
    pub store: &'a Store,
    pub budget: &'a Budget,
    /// What gives way to the store when memory runs short.
    tables: &'a dyn Forget,
    pub(super) caches: Caches,
    /// Set by the first thread of a team to finish, to call off the others.
    pub called_off: Option<&'a AtomicBool>,
    /// Positions searched and bytes taken since the last check. They are reported in batches, so
    /// that threads do not fight over the shared counters.
    pub new_positions: u64,
    new_bytes: usize,
    steps: usize,
    depth: usize,
}

impl<'a> Calc<'a> {
    pub fn new(
        store: &'a Store,
        budget: &'a Budget,
        tables: &'a dyn Forget,
        caches: Caches,
    ) -> Self {
        Self {
            store,
            budget,
            tables,
            caches,
            called_off: None,
            new_positions: 0,
            new_bytes: 0,
            steps: 0,
            depth: 0,
        }
    }

    pub fn into_caches(mut self) -> Caches {
        self.report();
        self.caches
    }

    pub fn lend_caches(&mut self, borrower: impl FnOnce(Caches) -> Caches) {
        self.caches = borrower(std::mem::take(&mut self.caches));
    }

    fn report(&mut self) {
        if self.new_bytes > 0 {
            self.store.count(std::mem::take(&mut self.new_bytes));
        }
        self.budget.monitor.count_positions(std::mem::take(&mut self.new_positions));
    }

    /// Counts steps of work, and now and then checks the limits.
    #[inline]
    pub fn work(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps >= STEPS_PER_CHECK { self.check() } else { Ok(()) }
    }

    #[cold]
    pub fn check(&mut self) -> Result<()> {
        self.steps = 0;
        self.report();
        if self.called_off.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Error::signal(Signal::Yield));
        }
        if self.store.big_numbers.is_full() || self.store.big_up_stars.is_full() {
            return Err(Error::size("this computation has more than 2^29 different large numbers"));
        }
        self.expect_room(0)
    }

    /// Counts memory that stays in use as long as the store. Call it before a large allocation.
    #[inline]
    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.new_bytes += bytes;
        self.work(bytes / 16)
    }

    /// Fails if the memory limit has no room for this many more bytes, even once tables are forgotten.
    pub fn expect_room(&self, bytes: usize) -> Result<()> {
        self.store.make_room(bytes, self.budget.limits.memory_bytes(), self.tables);
        self.budget.check(self.store.bytes().saturating_add(bytes))
    }

    /// Runs one level of a recursion, with the limits checked and enough stack.
    #[inline]
    pub fn deeper<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        Self::deeper_in(self, |calc| calc, level)
    }

    /// [`deeper`](Self::deeper), for the owner of a `Calc`.
    #[inline]
    pub fn deeper_in<O, T>(
        owner: &mut O,
        calc: impl Fn(&mut O) -> &mut Self,
        level: impl FnOnce(&mut O) -> Result<T>,
    ) -> Result<T> {
        calc(owner).work(1)?;
        calc(owner).depth += 1;
        let answer = if stack::is_low() {
            calc(owner).take_stack().and_then(|()| {
                let answer = stack::deeper(|| level(owner));
                calc(owner).store.release(stack::SEGMENT);
                answer
            })
        } else {
            level(owner)
        };
        calc(owner).depth -= 1;
        answer
    }

    #[cold]
    fn take_stack(&mut self) -> Result<()> {
        if self.depth > MOST_DEPTH {
            return Err(Error::size("this game is too deep: the limit is about 4 million moves"));
        }
        self.expect_room(stack::SEGMENT)?;
        self.store.count(stack::SEGMENT);
        Ok(())
    }
}
