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
    /// Every form in the pool, with the low half of its hash.
    pub(super) forms: Sharded<(u32, ShapeId)>,
    pub(super) sums: Sharded<((ShapeId, ShapeId), Val)>,
    pub(super) big_numbers: Interner<Number>,
    pub(super) big_up_stars: Interner<UpStar>,
    /// The bytes of this store, and of the tables, caches and stacks that work with it.
    pub(super) bytes: AtomicUsize,
    /// The bytes that were left when tables were last forgotten. One thread at a time forgets.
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
        // Another thread may not yet have reported what is freed here.
        self.bytes.update(Relaxed, Relaxed, |held| held.saturating_sub(bytes));
    }
}
