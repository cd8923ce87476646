//! One thread's depth-first search for values.

use std::any::{Any, TypeId};

use super::tables::{Recent, Table, Tables};
use super::team::{Role, SpareCaches};
use super::{Leaves, Moves, Parts, Ruleset, Words};
use crate::error::Signal;
use crate::store::{Best, Calc, Val, hash_of};
use crate::{Error, ErrorKind, Player, Result};

pub(crate) struct Search<'a> {
    pub calc: Calc<'a>,
    pub(super) tables: &'a Tables,
    pub(super) spare_caches: &'a SpareCaches,
    pub(super) role: Role,
    /// Each table that this thread has used, and its own recent entries of it.
    known_tables: Vec<(TypeId, &'a (dyn Any + Sync), Box<dyn Any>)>,
    /// Positions on this thread's path that were already started when it came to them.
    joined: Vec<(u64, Box<dyn Any>)>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        calc: Calc<'a>,
        tables: &'a Tables,
        spare_caches: &'a SpareCaches,
        role: Role,
    ) -> Self {
        Self { calc, tables, spare_caches, role, known_tables: Vec::new(), joined: Vec::new() }
    }

    #[inline(always)]
    fn table<Use: 'static, R: Ruleset>(&mut self) -> (&'a (dyn Any + Sync), &mut Recent<Use, R>) {
        let id = TypeId::of::<Table<Use, R>>();
        let index = self.known_tables.iter().position(|known| known.0 == id).unwrap_or_else(|| {
            self.known_tables.push((
                id,
                self.tables.of::<Use, R>(),
                Box::new(Recent::<Use, R>::new()),
            ));
            self.known_tables.len() - 1
        });
        let (_, table, recent) = &mut self.known_tables[index];
        (*table, recent.downcast_mut().expect("a table is filed under its own type"))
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
        let mut parts = Parts { search: self, sum: Val::ZERO, may_defer };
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
        let simplify = |position: &R, search: &mut Self| {
            search.calc.work(4 + position.heap_bytes() / 4)?;
            search.sum(may_defer, |parts| position.simplify(parts))
        };
        match leaves {
            Leaves::One(position) => simplify(position, self),
            Leaves::Sum(pieces) => {
                let mut parts = Parts { search: self, sum: Val::ZERO, may_defer };
                for (piece, copies) in pieces {
                    let value = simplify(piece, parts.search)?;
                    parts.add_multiple(value, *copies)?;
                }
                Ok(parts.sum)
            }
        }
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
        let (table, recent) = self.table::<Use, R>();
        if let Some(value) = recent.get(key, hash) {
            return Ok(value);
        }
        let table =
            (table as &dyn Any).downcast_ref().expect("a table is filed under its own type");
        let value = self.shared::<Use, R>(table, key, hash, may_defer, compute)?;
        self.table::<Use, R>().1.put(key, hash, value);
        Ok(value)
    }

    fn shared<Use: 'static, R: Ruleset>(
        &mut self,
        Table(table, _): &Table<Use, R>,
        key: &R,
        hash: u64,
        may_defer: bool,
        compute: impl FnOnce(&mut Self) -> Result<Val>,
    ) -> Result<Val> {
        let mut shard = table.lock(hash);
        let started = match shard.find(hash, |entry| entry.0 == *key) {
            Some(&(_, Val::NONE)) if may_defer => return Err(Error::signal(Signal::Busy)),
            Some(&(_, Val::NONE)) => true,
            Some(&(_, value)) => return Ok(value),
            None => {
                self.calc.charge(key.heap_bytes())?;
                let entry = (key.clone(), Val::NONE);
                self.calc.insert(&mut shard, hash, entry, |entry| hash_of(&entry.0))?;
                false
            }
        };
        drop(shard);
        if started {
            self.join(key, hash_of(&(hash, TypeId::of::<Use>())))?;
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
    #[cold]
    fn join<R: Ruleset>(&mut self, key: &R, hash: u64) -> Result<()> {
        if self.joined.iter().any(|(other, it)| *other == hash && it.downcast_ref() == Some(key)) {
            let message =
                format!("play need not end: {} can be reached from itself", key.spelling());
            return Err(Error::new(ErrorKind::Ruleset, message));
        }
        self.joined.push((hash, Box::new(key.clone())));
        Ok(())
    }

    /// Lends `work` the solver's one `T`, in which some theory keeps what it has worked out.
    pub(crate) fn with_memo<T: Default + Send + 'static, A>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut T) -> A,
    ) -> A {
        let lent = self.tables.memos.lock().remove(&TypeId::of::<T>());
        let mut memo: Box<T> = lent.and_then(|memo| memo.downcast().ok()).unwrap_or_default();
        let answer = work(self, &mut memo);
        self.tables.memos.lock().insert(TypeId::of::<T>(), memo);
        answer
    }

    /// The value of a position, from the values of all its options.
    pub(super) fn by_moves<R: Ruleset>(&mut self, position: &R) -> Result<Val> {
        self.calc.new_positions += 1;
        self.role.count_position()?;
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
        let may_defer = self.role == Role::InTeam;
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
