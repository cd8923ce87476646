//! Solvers for a long series of related questions, and for a host with signals of its own.

use super::workspace::Common;
use crate::{Limits, Monitor, Result, Solver};

/// Makes solvers that each work on one thread, on questions of their own, and share their tables.
pub struct Crew {
    limits: Limits,
    monitor: Monitor,
    common: Common,
}

impl Crew {
    /// A crew with a solver's limits, which that solver's monitor stops.
    pub fn like(solver: &Solver) -> Self {
        let (limits, monitor) = (solver.limits.clone(), solver.monitor.child());
        Self { limits, monitor, common: Common::default() }
    }

    /// How many members the limits allow.
    pub fn size(&self) -> usize {
        self.limits.thread_count()
    }

    /// The memory limit of all the members together.
    pub fn memory(&self) -> usize {
        self.limits.memory_bytes()
    }

    /// A new member. The tables are dropped when they fill a quarter of the memory, which leaves
    /// room for the next while a member finishes with the last.
    pub fn member(&self) -> Solver {
        let mut solver = Solver::with_limits(self.limits.clone().threads(1));
        (solver.monitor, solver.common) = (self.monitor.child(), Some(self.common.clone()));
        solver.keeping(self.memory() / 4)
    }

    /// Cancels the members' work, now and from now on.
    pub fn dismiss(&self) {
        self.monitor.cancel();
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
