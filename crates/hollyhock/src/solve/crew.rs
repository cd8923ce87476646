//! Solvers for a long series of related questions, and for a host with signals of its own.

use std::sync::Arc;

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::workspace::{Resting, Shared, Workspace};
use crate::{Limits, Monitor, Result, Solver};

/// With less than this for each, threads would spend the memory on their own caches.
const LEAST_BYTES_EACH: usize = 32 << 20;

/// Makes solvers that each work on one thread, on questions of their own, and share their tables.
/// They work in shifts, and the tables are dropped only when nobody is on one.
pub struct Crew {
    limits: Limits,
    monitor: Monitor,
    shared: RwLock<Arc<Shared>>,
}

/// A member's use of its crew's tables. It ends with [`Shift::end`].
pub struct Shift<'a> {
    guard: Result<RwLockReadGuard<'a, Arc<Shared>>, RwLockWriteGuard<'a, Arc<Shared>>>,
    /// Whether the tables are others than those of the member's last shift.
    pub has_new_tables: bool,
}

impl Crew {
    /// A crew with a solver's limits, which that solver's monitor stops.
    pub fn like(solver: &Solver) -> Self {
        let (limits, monitor) = (solver.limits.clone(), solver.monitor.child());
        Self { limits, monitor, shared: RwLock::default() }
    }

    /// How many members the limits allow.
    pub fn size(&self) -> usize {
        self.limits.thread_count().min(self.memory() / LEAST_BYTES_EACH).max(1)
    }

    /// The memory limit of all the members together.
    pub fn memory(&self) -> usize {
        self.limits.memory_bytes()
    }

    /// A new member.
    pub fn member(&self) -> Solver {
        let mut solver = Solver::with_limits(self.limits.clone().threads(1));
        solver.monitor = self.monitor.child();
        solver.keeping(usize::MAX)
    }

    /// Starts a short spell of work. The tables are first dropped if they fill a quarter of the
    /// memory, or if the member is to work alone, with all of it.
    pub fn shift(&self, member: &mut Solver, is_alone: bool) -> Shift<'_> {
        let is_full = |shared: &Shared| is_alone || shared.bytes() > self.memory() / 4;
        let reading = Some(self.shared.read()).filter(|shared| !is_full(shared));
        let guard = reading.ok_or(()).or_else(|()| {
            let mut shared = self.shared.write();
            if is_full(&shared) {
                *shared = Arc::default();
            }
            if is_alone { Err(shared) } else { Ok(RwLockWriteGuard::downgrade(shared)) }
        });
        let shared = guard.as_deref().unwrap_or_else(|alone| alone);
        let kept = member.resting.take().and_then(Resting::wake);
        let has_new_tables = kept.is_none();
        member.workspace = kept.or_else(|| Some(Workspace::joining(shared)));
        Shift { guard, has_new_tables }
    }

    /// Cancels the members' work, now and from now on.
    pub fn dismiss(&self) {
        self.monitor.cancel();
    }
}

impl Shift<'_> {
    /// The member lets go of the tables, and keeps its caches for as long as they last.
    pub fn end(self, member: &mut Solver) {
        member.resting = member.workspace.take().map(Workspace::rest);
        drop(self.guard);
    }
}

/// Has a solver keep up to so many bytes between calls, or a quarter of its memory if that is less.
pub fn keep_tables(solver: &mut Solver, bytes: usize) {
    solver.kept_bytes = bytes.min(solver.limits.memory_bytes() / 4);
}

/// These limits, under which every thread calls `poll` now and then. Its error stops the work.
pub fn polled(mut limits: Limits, poll: fn() -> Result<()>) -> Limits {
    limits.poll = Some(poll);
    limits
}
