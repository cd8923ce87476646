//! A hash table that threads share, in shards that each have their own lock.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use parking_lot::{Mutex, MutexGuard};
use rustc_hash::FxBuildHasher;

use super::Calc;
use crate::{Error, ErrorKind, Result};

const SHARDS: usize = 128;

/// A hash whose low bits, high bits and middle bits are all usable, as tables and shards need.
#[inline]
pub(crate) fn hash_of(item: &impl Hash) -> u64 {
    let wide = u128::from(FxBuildHasher.hash_one(item)) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}

/// On a cache line of its own, so that threads on different shards do not slow each other.
#[repr(align(64))]
struct Shard<T>(Mutex<HashTable<T>>);

pub(crate) struct Sharded<T>(Box<[Shard<T>]>);

impl<T> Default for Sharded<T> {
    fn default() -> Self {
        Self((0..SHARDS).map(|_| Shard(Mutex::default())).collect())
    }
}

impl<T> Sharded<T> {
    /// Locks the shard for this hash.
    #[inline]
    pub fn lock(&self, hash: u64) -> MutexGuard<'_, HashTable<T>> {
        self.0[(hash >> 40) as usize % SHARDS].0.lock()
    }

    /// Each shard that no thread holds, locked.
    pub(super) fn unlocked(&self) -> impl Iterator<Item = MutexGuard<'_, HashTable<T>>> {
        self.0.iter().filter_map(|shard| shard.0.try_lock())
    }
}

pub(super) fn table_bytes<T>(capacity: usize) -> usize {
    (capacity * 8 / 7 + 1) * (size_of::<T>() + 1)
}

impl Calc<'_> {
    /// Adds an entry that is not yet in a shard, counting any growth against the memory limit.
    #[inline]
    pub fn insert<T>(
        &mut self,
        shard: &mut HashTable<T>,
        hash: u64,
        entry: T,
        rehash: impl Fn(&T) -> u64,
    ) -> Result<()> {
        if shard.len() == shard.capacity() {
            self.charge(table_bytes::<T>(shard.capacity().max(3)))?;
            shard.try_reserve(1, &rehash).map_err(|_| {
                Error::new(ErrorKind::Memory, "the system has no more memory to give")
            })?;
        }
        shard.insert_unique(hash, entry, rehash);
        Ok(())
    }
}
