//! The values of positions already searched: one table for each type of position.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use parking_lot::Mutex;

use super::Ruleset;
use crate::store::{Sharded, Val};

/// A position's value is [`Val::NONE`] from when a thread starts on it until one finishes.
pub(super) struct Table<Use, R>(pub Sharded<(R, Val)>, PhantomData<fn(Use)>);

/// The use of a table for positions that are searched by their moves.
pub(super) struct Searched;

/// The use of a table for keys that stand for a sum of other positions.
pub(super) struct Simplified;

#[derive(Default)]
pub(crate) struct Tables {
    tables: boxcar::Vec<(TypeId, Box<dyn Any + Send + Sync>)>,
    adding: Mutex<()>,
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
