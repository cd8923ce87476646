//! What a store holds, and its count of memory.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::handle::{ShapeId, Val};
use super::interner::Interner;
use super::pool::Pool;
use super::sharded::Sharded;
use crate::{Number, UpStar};

/// The forms and large numbers that one solver has met. Its threads share it.
#[derive(Default)]
pub struct Store {
    pub(super) pool: Pool,
    /// The index that finds a form in the pool by its options. Each entry has the low half of the
    /// options' hash, so that the table can grow without reading the pool.
    pub(super) forms: Sharded<(u32, ShapeId)>,
    pub(super) sums: Sharded<((ShapeId, ShapeId), Val)>,
    pub(super) big_numbers: Interner<Number>,
    pub(super) big_up_stars: Interner<UpStar>,
    /// The bytes of this store, and of the tables, caches and stacks that work with it.
    pub(super) bytes: AtomicUsize,
    /// The bytes that were still in use after the tables last forgot entries. Its lock also lets
    /// only one thread at a time make them forget.
    pub(super) after_forgetting: parking_lot::Mutex<usize>,
}

impl Store {
    /// About how much memory the store and its tables take.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub(super) fn count(&self, bytes: usize) {
        self.bytes.fetch_add(bytes, Relaxed);
    }

    pub(super) fn release(&self, bytes: usize) {
        // The subtraction saturates, because the thread that allocated these bytes may not have
        // reported them yet.
        self.bytes.update(Relaxed, Relaxed, |held| held.saturating_sub(bytes));
    }
}
