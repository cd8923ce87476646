//! What the searches have found: one table for each type of entry.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;

use parking_lot::Mutex;

use super::Ruleset;
use super::team::Marks;
use crate::store::{Forget, Sharded, Val, hash_of};

/// What a table holds. Anything in one may be forgotten.
pub(super) trait Entry: Send + 'static {
    fn hash(&self) -> u64;
    fn heap_bytes(&self) -> usize;
    /// Entries of less worth are forgotten first.
    fn worth(&self) -> u8 {
        0
    }
}

/// A position's value, which is [`Val::NONE`] from when a thread starts on it until one finishes.
pub(super) struct Known<Use, R>(pub R, pub Val, pub PhantomData<fn(Use)>);

/// The use of a table for positions that are searched by their moves.
pub(super) struct Searched;

/// The use of a table for keys that stand for a sum of other positions.
pub(super) struct Simplified;

impl<Use: 'static, R: Ruleset> Entry for Known<Use, R> {
    fn hash(&self) -> u64 {
        hash_of(&self.0)
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }

    fn worth(&self) -> u8 {
        if self.1 == Val::NONE { u8::MAX } else { self.0.size().unwrap_or(0).min(200) as u8 }
    }
}

pub(super) trait Table: Any + Forget + Send {}

impl<E: Entry> Table for Sharded<E> {}

impl<E: Entry> Forget for Sharded<E> {
    fn forget(&self) -> usize {
        self.halve(E::hash, E::heap_bytes, E::worth)
    }
}

#[derive(Default)]
pub(crate) struct Tables {
    tables: boxcar::Vec<Box<dyn Table>>,
    adding: Mutex<()>,
    /// The last name that was given to some terms.
    pub(super) names: AtomicU64,
    pub(super) marks: Marks,
}

impl Tables {
    pub(super) fn of<E: Entry>(&self) -> &dyn Table {
        let find = || {
            let mut tables = self.tables.iter().map(|(_, table)| &**table);
            tables.find(|&table| (table as &dyn Any).is::<Sharded<E>>())
        };
        find().unwrap_or_else(|| {
            let _only_adder = self.adding.lock();
            find().unwrap_or_else(|| {
                &*self.tables[self.tables.push(Box::new(Sharded::<E>::default()))]
            })
        })
    }
}

impl Forget for Tables {
    fn forget(&self) -> usize {
        self.tables.iter().map(|(_, table)| table.forget()).sum()
    }
}

/// One thread's copy of the entries that it met lately. A depth-first search meets the same
/// positions again soon, and here they cost no lock and seldom a cache miss.
pub(super) struct Recent<Use, R> {
    /// None, or a power of two. An entry in the wrong slot is never found, and does no harm.
    slots: Vec<(R, Val)>,
    stored: usize,
    for_use: PhantomData<fn(Use)>,
}

impl<Use, R: Ruleset> Recent<Use, R> {
    /// Small enough for a core's own cache.
    const MOST_BYTES: usize = 512 << 10;

    pub fn new() -> Self {
        Self { slots: Vec::new(), stored: 0, for_use: PhantomData }
    }

    #[inline]
    pub fn get(&self, key: &R, hash: u64) -> Option<Val> {
        let slot = self.slots.get(hash as usize & self.slots.len().wrapping_sub(1));
        slot.filter(|entry| entry.0 == *key).map(|entry| entry.1)
    }

    #[inline]
    pub fn put(&mut self, key: &R, hash: u64, value: Val) {
        if key.heap_bytes() > 0 {
            return;
        }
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
