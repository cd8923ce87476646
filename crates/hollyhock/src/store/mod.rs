//! The working store: interned forms behind 64-bit handles, and the algorithms on them.
//!
//! A [`Store`] belongs to one solver and is shared by its threads. It only grows, and is dropped
//! whole; values that outlive it leave as [`Game`](crate::Game)s. Each thread works through its
//! own [`Calc`].

mod birthday;
mod calc;
mod canonical;
mod compare;
mod forget;
mod handle;
mod lossy;
mod numbers;
mod options;
mod ordinal;
mod pool;
mod sharded;
mod sum;
mod transfer;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

pub(crate) use calc::{Caches, Calc};
pub(crate) use canonical::Best;
pub(crate) use forget::Forget;
pub(crate) use handle::{RANKS_PER_MOVE, Val};
pub(crate) use sharded::{Sharded, hash_of};

use crate::value::{Number, UpStar};
use handle::ShapeId;
use numbers::Interner;
use pool::Pool;

#[derive(Default)]
pub(crate) struct Store {
    pool: Pool,
    /// Every form in the pool, with the low half of its hash.
    forms: Sharded<(u32, ShapeId)>,
    sums: Sharded<((ShapeId, ShapeId), Val)>,
    big_numbers: Interner<Number>,
    big_up_stars: Interner<UpStar>,
    /// The bytes of this store, and of the tables, caches and stacks that work with it.
    bytes: AtomicUsize,
    /// The bytes that were left when tables were last forgotten. One thread at a time forgets.
    after_forgetting: parking_lot::Mutex<usize>,
}

impl Store {
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    fn count(&self, bytes: usize) {
        self.bytes.fetch_add(bytes, Relaxed);
    }

    fn release(&self, bytes: usize) {
        // Another thread may not yet have reported what is freed here.
        self.bytes.update(Relaxed, Relaxed, |held| held.saturating_sub(bytes));
    }
}
