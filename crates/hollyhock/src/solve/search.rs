//! One thread's depth-first search for values.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use super::meter::Meter;
use super::tables::{Entry, Known, Recent, Searched, Tables};
use super::workspace::Own;
use super::{Leaves, Moves, Parts, Ruleset, Terms, Words};
use crate::error::Signal;
use crate::store::{Best, Calc, Sharded, Val, hash_of};
use crate::{Error, Player, Result};

pub(crate) struct Search<'a> {
    pub calc: Calc<'a>,
    pub(super) tables: &'a Tables,
    pub(super) own: &'a Own,
    pub(super) meter: Meter,
    /// Each table that this thread has used, and its own recent entries of some.
    known_tables: Vec<(TypeId, &'a dyn Any)>,
    pub(super) recents: Recents,
    /// Positions on this thread's path that were already started when it came to them.
    joined: Vec<Box<dyn Any>>,
}

pub(super) type Recents = Vec<(TypeId, Box<dyn Any + Send>)>;

const SMALL: usize = 10;

/// Whether a position of this size is evaluated in full, whenever it is met.
#[inline]
pub(super) fn is_small(size: Option<usize>) -> bool {
    size.is_some_and(|size| size <= SMALL)
}

/// The index of a type's item, which is made if it is missing.
#[inline(always)]
fn index_of<T>(items: &mut Vec<(TypeId, T)>, id: TypeId, make: impl FnOnce() -> T) -> usize {
    items.iter().position(|item| item.0 == id).unwrap_or_else(|| {
        items.push((id, make()));
        items.len() - 1
    })
}

impl<'a> Search<'a> {
    pub(super) fn new(calc: Calc<'a>, tables: &'a Tables, own: &'a Own) -> Self {
        let (meter, known_tables, recents, joined) = Default::default();
        Self { calc, tables, own, meter, known_tables, recents, joined }
    }

    #[inline(always)]
    pub(super) fn table<E: Entry>(&mut self) -> &'a Sharded<E> {
        let index = index_of(&mut self.known_tables, TypeId::of::<E>(), || self.tables.of::<E>());
        self.known_tables[index].1.downcast_ref().expect("a table is filed under its own type")
    }

    #[inline(always)]
    fn recent<Use: 'static, R: Ruleset>(&mut self) -> &mut Recent<Use, R> {
        let index = index_of(&mut self.recents, TypeId::of::<Recent<Use, R>>(), || {
            Box::new(Recent::<Use, R>::new())
        });
        self.recents[index].1.downcast_mut().expect("a table is filed under its own type")
    }

    /// Runs one level of a recursion, with the limits checked and enough stack.
    #[inline]
    pub(crate) fn deeper<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        Calc::deeper_in(self, |search| &mut search.calc, level)
    }

    /// The sum of the parts that `fill` adds.
    #[inline]
    pub(crate) fn sum(
        &mut self,
        may_defer: bool,
        fill: impl FnOnce(&mut Parts) -> Result<()>,
    ) -> Result<Val> {
        let mut parts = Parts { search: self, sum: Val::ZERO, may_defer, large: None };
        fill(&mut parts)?;
        Ok(parts.sum)
    }

    /// The value of what a move leaves.
    #[inline]
    pub(super) fn simplified<R: Ruleset>(
        &mut self,
        leaves: &Leaves<R>,
        may_defer: bool,
    ) -> Result<Val> {
        self.simplified_into(leaves, may_defer, None)
    }

    /// The same, but for the large components, if there is a list to put them in, with a sign.
    #[inline]
    pub(super) fn simplified_into<R: Ruleset>(
        &mut self,
        leaves: &Leaves<R>,
        may_defer: bool,
        large: Option<(&mut Terms, bool)>,
    ) -> Result<Val> {
        let simplify = |position: &R, parts: &mut Parts| {
            parts.search.calc.work(4 + position.heap_bytes() / 4)?;
            position.simplify(parts)
        };
        let mut parts = Parts { search: self, sum: Val::ZERO, may_defer, large };
        match leaves {
            Leaves::One(position) => simplify(position, &mut parts)?,
            Leaves::Sum(pieces) => {
                for (piece, copies) in pieces {
                    if *copies == 1 {
                        simplify(piece, &mut parts)?;
                    } else {
                        let value = parts.search.sum(may_defer, |parts| simplify(piece, parts))?;
                        parts.add_multiple(value, *copies)?;
                    }
                }
            }
        }
        Ok(parts.sum)
    }

    /// A position's value, if it has been found.
    #[inline]
    pub(super) fn known<R: Ruleset>(&mut self, key: &R) -> Option<Val> {
        let hash = hash_of(key);
        let found = self
            .table::<Known<Searched, R>>()
            .lock(hash)
            .find(hash, |entry| entry.0 == *key)
            .map(|entry| entry.1);
        found.filter(|&value| value != Val::NONE)
    }

    /// The value in the table for `key`, or else what `compute` gives, which is then stored.
    #[inline]
    pub(super) fn remembered<Use: 'static, R: Ruleset>(
        &mut self,
        key: &R,
        may_defer: bool,
        compute: impl FnOnce(&mut Self) -> Result<Val>,
    ) -> Result<Val> {
        let hash = hash_of(key);
        if let Some(value) = self.recent::<Use, R>().get(key, hash) {
            return Ok(value);
        }
        let value = self.shared::<Use, R>(key, hash, may_defer, compute)?;
        self.recent::<Use, R>().put(key, hash, value);
        Ok(value)
    }

    fn shared<Use: 'static, R: Ruleset>(
        &mut self,
        key: &R,
        hash: u64,
        may_defer: bool,
        compute: impl FnOnce(&mut Self) -> Result<Val>,
    ) -> Result<Val> {
        let table = self.table::<Known<Use, R>>();
        let mut shard = table.lock(hash);
        let started = match shard.find(hash, |entry| entry.0 == *key) {
            Some(&Known(_, Val::NONE, _)) if may_defer => return Err(Error::signal(Signal::Busy)),
            Some(&Known(_, Val::NONE, _)) => true,
            Some(&Known(_, value, _)) => return Ok(value),
            None => {
                self.calc.charge(key.heap_bytes())?;
                let entry = Known(key.clone(), Val::NONE, PhantomData);
                self.calc.insert(&mut shard, hash, entry, Entry::hash)?;
                false
            }
        };
        drop(shard);
        if started {
            self.join::<Use, R>(key)?;
        }
        let value = self.deeper(compute);
        if started {
            self.joined.pop();
        }
        let value = value?;
        if let Some(entry) = table.lock(hash).find_mut(hash, |entry| entry.0 == *key) {
            entry.1 = value;
        }
        Ok(value)
    }

    /// Enters a position that was already started: by another thread, by a search that was
    /// stopped, or further up this path. To join one twice on a path is to go round a loop.
    /// A loop comes round again and again, so it is enough to look back to one place (Brent's method).
    #[cold]
    fn join<Use: 'static, R: Ruleset>(&mut self, key: &R) -> Result<()> {
        let earlier = self.joined.len().checked_ilog2().map(|level| &self.joined[(1 << level) - 1]);
        if earlier.and_then(|it| it.downcast_ref::<Known<Use, R>>()).is_some_and(|it| it.0 == *key)
        {
            return Err(super::cycle::error(key));
        }
        self.joined.push(Box::new(Known::<Use, R>(key.clone(), Val::NONE, PhantomData)));
        Ok(())
    }

    /// Lends `work` the solver's one `T`, in which some theory keeps what it has worked out.
    pub(crate) fn with_memo<T: Default + Send + 'static, A>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut T) -> A,
    ) -> A {
        let lent = self.own.memos.lock().remove(&TypeId::of::<T>());
        let mut memo: Box<T> = lent.and_then(|memo| memo.downcast().ok()).unwrap_or_default();
        let answer = work(self, &mut memo);
        self.own.memos.lock().insert(TypeId::of::<T>(), memo);
        answer
    }

    /// The value of a position, from its options.
    pub(super) fn by_moves<R: Ruleset>(&mut self, position: &R) -> Result<Val> {
        let size = position.size();
        self.count_position(size.or(position.is_impartial().then_some(0)))?;
        match (
            size.map_or(self.meter.prunes_unsized && !position.is_impartial(), |_| !is_small(size)),
            position.is_impartial(),
        ) {
            (true, true) => return self.by_nimbers(position),
            (true, false) => return self.by_gift_horses(position),
            (false, _) => {}
        }
        if position.is_impartial() {
            let mut options = Vec::new();
            self.visit_options(position, &[Player::Left], |_, _, option| {
                options.push(option);
                Ok(())
            })?;
            return self.calc.mex(options);
        }
        let mut best = Best::default();
        self.visit_options(position, &Player::BOTH, |calc, player, option| {
            calc.offer(&mut best, player, option)
        })?;
        self.calc.value_of(best)
    }

    #[inline]
    fn visit_options<R: Ruleset>(
        &mut self,
        position: &R,
        players: &[Player],
        mut visit: impl FnMut(&mut Calc, Player, Val) -> Result<()>,
    ) -> Result<()> {
        let may_defer = self.is_in_team();
        let mut deferred = Vec::new();
        for &player in players {
            let mut receive =
                |leaves: Leaves<R>, _: Words| match self.simplified(&leaves, may_defer) {
                    Ok(option) => visit(&mut self.calc, player, option),
                    Err(error) if error.is(Signal::Busy) => {
                        deferred.push((player, leaves));
                        Ok(())
                    }
                    Err(error) => Err(error),
                };
            position.moves(player, &mut Moves(&mut receive))?;
        }
        // Most of these are finished by now. In the others, this thread lends a hand.
        deferred.into_iter().try_for_each(|(player, leaves)| {
            let option = self.simplified(&leaves, false)?;
            visit(&mut self.calc, player, option)
        })
    }
}
