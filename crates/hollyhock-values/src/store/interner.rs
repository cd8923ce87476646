//! Indexes for the numbers that are too large to fit in a handle.

use std::hash::Hash;

use indexmap::IndexSet;
use parking_lot::RwLock;
use rustc_hash::FxBuildHasher;

/// Gives each distinct item an index. Only values that are too large to be inline come here, so one
/// lock is enough.
pub(super) struct Interner<T>(RwLock<IndexSet<T, FxBuildHasher>>);

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<T: Clone + Eq + Hash> Interner<T> {
    /// Work stops at the first check of the limits after there are more items than this. Handles
    /// have room for twice as many, so no index overflows before that check.
    const MOST: usize = 1 << 29;

    /// The index of an item. If the item is new, `count` is told how many bytes it takes.
    pub fn index(&self, item: &T, heap_bytes: usize, count: impl FnOnce(usize)) -> u32 {
        if let Some(index) = self.0.read().get_index_of(item) {
            return index as u32;
        }
        count(2 * size_of::<T>() + 32 + heap_bytes);
        self.0.write().insert_full(item.clone()).0 as u32
    }

    pub fn get(&self, index: u32) -> T {
        self.0.read()[index as usize].clone()
    }

    pub fn is_full(&self) -> bool {
        self.0.read().len() > Self::MOST
    }
}
