//! Solvers that share their tables, for a long series of related questions.

use std::sync::Arc;

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::solver::Solver;
use super::workspace::{ParkedWorkspace, Shared, Workspace};
use hollyhock_values::{Limits, Monitor};

/// With less memory than this for each, threads would spend the memory on their own caches.
const LEAST_BYTES_EACH: usize = 32 << 20;

/// Makes solvers that each work on one thread, on questions of their own, and share their tables.
/// A member leases the tables for a short while, and they are dropped only when nobody has a lease.
pub struct SolverPool {
    limits: Limits,
    monitor: Monitor,
    shared: RwLock<Arc<Shared>>,
}

/// A member's use of its pool's tables. It ends with [`Lease::end`].
pub struct Lease<'a> {
    guard: Result<RwLockReadGuard<'a, Arc<Shared>>, RwLockWriteGuard<'a, Arc<Shared>>>,
    /// Whether the tables are others than those of the member's last lease.
    pub has_new_tables: bool,
}

impl SolverPool {
    /// A pool with a solver's limits, which that solver's monitor stops.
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

    /// Lends a member the tables for a short while. They are first dropped if they fill a quarter of the
    /// memory, or if the member is to work alone, with all of it.
    pub fn lease(&self, member: &mut Solver, is_alone: bool) -> Lease<'_> {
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
        let kept = member.parked.take().and_then(ParkedWorkspace::wake);
        let has_new_tables = kept.is_none();
        member.workspace = kept.or_else(|| Some(Workspace::joining(shared)));
        Lease { guard, has_new_tables }
    }

    /// Cancels the members' work, now and from now on.
    pub fn cancel(&self) {
        self.monitor.cancel();
    }
}

impl Lease<'_> {
    /// The member lets go of the tables, and keeps its caches for as long as they last.
    pub fn end(self, member: &mut Solver) {
        member.parked = member.workspace.take().map(Workspace::park);
        drop(self.guard);
    }
}
