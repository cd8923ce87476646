//! One thread's cache of comparisons. A new answer overwrites whatever was in its slot, so the
//! cache may forget. Each slot holds its whole key, so the cache never gives a wrong answer.

use super::handle::{NumberId, ShapeId};
use super::hash_of;

/// The question whether `low + gap <= high`, as the shapes `low` and `high` and the number `gap`.
pub(super) type Key = (ShapeId, ShapeId, NumberId);

/// A question and its answer. An empty slot has zero for both shapes. No question has that, since
/// two numbers are compared without the cache.
#[derive(Clone, Copy)]
struct Slot(Key, bool);

const EMPTY: Slot = Slot((ShapeId::ZERO, ShapeId::ZERO, NumberId::ZERO), false);

pub(super) struct ComparisonCache {
    slots: Vec<Slot>,
    /// The number of answers stored since the cache last had the chance to grow.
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
            // An index now has one more bit. Copying the table puts each answer in both of the
            // slots that its key could lead to, so nothing needs to be hashed again.
            self.slots.extend_from_within(..);
        }
        self.stored = 0;
    }
}
