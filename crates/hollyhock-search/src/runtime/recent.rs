//! A small cache that each thread keeps in front of a shared table.

use std::marker::PhantomData;

use hollyhock_values::store::Val;

/// One thread's copy of the entries that it met lately. A depth-first search meets the same
/// positions again soon, and here they cost no lock and seldom a cache miss.
pub(crate) struct RecentCache<Use, C, R> {
    /// The context of the positions.
    pub context: C,
    /// The number of slots is 0 or a power of two. Slots are first filled with copies of other
    /// entries. Such a copy is never found, since its key leads to another slot, and so does no
    /// harm.
    slots: Vec<(R, Val)>,
    stored: usize,
    for_use: PhantomData<fn(Use)>,
}

impl<Use, C, R: Clone + Eq> RecentCache<Use, C, R> {
    /// The cache grows no larger than this, so that it fits in a processor core's own cache.
    const MOST_BYTES: usize = 512 << 10;

    pub fn new(context: C) -> Self {
        Self { context, slots: Vec::new(), stored: 0, for_use: PhantomData }
    }

    #[inline]
    pub fn get(&self, key: &R, hash: u64) -> Option<Val> {
        let slot = self.slots.get(hash as usize & self.slots.len().wrapping_sub(1));
        slot.filter(|entry| entry.0 == *key).map(|entry| entry.1)
    }

    #[inline]
    pub fn put(&mut self, key: &R, hash: u64, value: Val) {
        if self.slots.is_empty() {
            self.slots = vec![(key.clone(), value); 16];
        }
        self.stored += 1;
        if self.stored == 2 * self.slots.len()
            && 2 * size_of_val(&self.slots[..]) <= Self::MOST_BYTES
        {
            self.slots.extend_from_within(..);
        }
        let index = hash as usize & (self.slots.len() - 1);
        self.slots[index] = (key.clone(), value);
    }
}
