//! One thread's cache of comparisons. It may forget; with full keys, it is never wrong.

use super::handle::{Num, ShapeId};
use super::hash_of;

/// Two shapes, and the difference of their offsets.
pub(super) type Key = (ShapeId, ShapeId, Num);

/// The shapes of an empty slot are zero, which no question has.
#[derive(Clone, Copy)]
struct Slot(Key, bool);

const EMPTY: Slot = Slot((ShapeId::ZERO, ShapeId::ZERO, Num::ZERO), false);

pub(super) struct ComparisonCache {
    slots: Vec<Slot>,
    /// Answers stored since the last growth.
    stored: usize,
}

impl Default for ComparisonCache {
    fn default() -> Self {
        Self { slots: vec![EMPTY; 256], stored: 0 }
    }
}

impl ComparisonCache {
    #[inline]
    fn index(&self, key: Key) -> usize {
        hash_of(&key) as usize & (self.slots.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<bool> {
        let slot = self.slots[self.index(key)];
        (slot.0 == key).then_some(slot.1)
    }

    #[inline]
    pub fn put(&mut self, key: Key, answer: bool) {
        let index = self.index(key);
        self.slots[index] = Slot(key, answer);
        self.stored += 1;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// Whether the work has outgrown the cache.
    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.stored > 2 * self.slots.len()
    }

    /// Starts a new count of stored answers, with twice the room if `grow` is set.
    pub fn renew(&mut self, grow: bool) {
        if grow {
            // Each answer is now in both of the slots where its key could point.
            self.slots.extend_from_within(..);
        }
        self.stored = 0;
    }
}
