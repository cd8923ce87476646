//! The values of positions already searched: one table for each type of position.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Ruleset;
use crate::store::{Sharded, Val};

/// A position's value is [`Val::NONE`] from when a thread starts on it until one finishes.
pub(super) struct Table<Use, R>(pub Sharded<(R, Val)>, pub PhantomData<fn(Use)>);

/// The use of a table for positions that are searched by their moves.
pub(super) struct Searched;

/// The use of a table for keys that stand for a sum of other positions.
pub(super) struct Simplified;

#[derive(Default)]
pub(crate) struct Tables {
    tables: boxcar::Vec<(TypeId, Box<dyn Any + Send + Sync>)>,
    adding: Mutex<()>,
    /// See `Search::with_memo`.
    pub(super) memos: Mutex<FxHashMap<TypeId, Box<dyn Any + Send>>>,
}

impl Tables {
    pub(super) fn of<Use: 'static, R: Ruleset>(&self) -> &Table<Use, R> {
        let _only_adder = self.adding.lock();
        let id = TypeId::of::<Table<Use, R>>();
        let index = match self.tables.iter().find(|(_, table)| table.0 == id) {
            Some((index, _)) => index,
            None => {
                self.tables.push((id, Box::new(Table::<Use, R>(Sharded::default(), PhantomData))))
            }
        };
        self.tables[index].1.downcast_ref().expect("a table is filed under its own type")
    }
}

/// One thread's copy of the entries that it met lately. A depth-first search meets the same
/// positions again soon, and here they cost no lock and seldom a cache miss.
pub(super) struct Recent<Use, R> {
    slots: Vec<Option<(R, Val)>>,
    stored: usize,
    for_use: PhantomData<fn(Use)>,
}

impl<Use, R: Ruleset> Recent<Use, R> {
    /// Small enough for a core's own cache.
    const MOST_BYTES: usize = 512 << 10;

    pub fn new() -> Self {
        Self { slots: vec![None; 16], stored: 0, for_use: PhantomData }
    }

    #[inline]
    pub fn get(&self, key: &R, hash: u64) -> Option<Val> {
        let slot = self.slots[hash as usize & (self.slots.len() - 1)].as_ref();
        slot.filter(|entry| entry.0 == *key).map(|entry| entry.1)
    }

    #[inline]
    pub fn put(&mut self, key: &R, hash: u64, value: Val) {
        if key.heap_bytes() > 0 {
            return;
        }
        self.stored += 1;
        if self.stored == 4 * self.slots.len()
            && 2 * size_of_val(&self.slots[..]) <= Self::MOST_BYTES
        {
            self.slots.extend_from_within(..);
        }
        let index = hash as usize & (self.slots.len() - 1);
        self.slots[index] = Some((key.clone(), value));
    }
}
