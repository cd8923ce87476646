//! The working store: forms behind 64-bit handles, and the algorithms on them.
//!
//! A [`Store`] belongs to one solver and is shared by its threads. It only grows, and is dropped
//! whole; values that outlive it leave as [`Game`](crate::Game)s. Each thread works through its
//! own [`Calculator`].

mod birthday;
mod caches;
mod calculator;
mod canonical;
mod compare;
mod comparison_cache;
mod contents;
mod forget;
mod handle;
mod interner;
mod numbers;
mod options;
mod ordinal;
mod pool;
mod scratch;
mod sharded;
mod sum;
mod transfer;

pub use caches::Caches;
pub use calculator::Calculator;
pub use canonical::BestOptions;
pub use contents::Store;
pub use forget::Forget;
pub use handle::{RANKS_PER_MOVE, Val};
pub(crate) use scratch::with_scratch_store;
pub use sharded::{Sharded, hash_of};
