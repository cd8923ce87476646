//! A hash table that threads share, in shards that each have their own lock.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use parking_lot::{Mutex, MutexGuard};
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 128;

/// A hash in which all the bits are well mixed. A table uses the lowest and the highest bits, and
/// the middle ones pick the shard.
#[inline]
pub fn hash_of(item: &impl Hash) -> u64 {
    let wide = u128::from(FxBuildHasher.hash_one(item)) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}

/// One part of the table. It has a cache line of its own, so that threads on different shards do
/// not slow each other.
#[repr(align(64))]
struct Shard<T>(Mutex<HashTable<T>>);

/// A hash table that threads share. An entry's hash picks its shard.
pub struct Sharded<T>(Box<[Shard<T>]>);

impl<T> Default for Sharded<T> {
    fn default() -> Self {
        Self((0..SHARDS).map(|_| Shard(Mutex::default())).collect())
    }
}

impl<T> Sharded<T> {
    /// The memory that a table with no entries takes.
    pub const EMPTY_BYTES: usize = SHARDS * size_of::<Shard<T>>();

    /// Locks the shard for this hash.
    #[inline]
    pub fn lock(&self, hash: u64) -> MutexGuard<'_, HashTable<T>> {
        self.0[(hash >> 40) as usize % SHARDS].0.lock()
    }

    /// Locks and yields each shard in turn, but skips any that is locked already.
    pub(super) fn unlocked(&self) -> impl Iterator<Item = MutexGuard<'_, HashTable<T>>> {
        self.0.iter().filter_map(|shard| shard.0.try_lock())
    }
}

/// About how many bytes a hash table with this capacity takes.
pub(super) fn table_bytes<T>(capacity: usize) -> usize {
    (capacity * 8 / 7 + 1) * (size_of::<T>() + 1)
}
