//! Several threads on one position.
//!
//! Every thread runs the same search over the same tables, and puts off a move that another thread
//! has started (the idea of Weill's ABDADA). That divides the work at every depth, with no queue.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use parking_lot::Mutex;

use super::{Leaves, Ruleset, Search};
use crate::error::Signal;
use crate::store::{Caches, Calc, Val};
use crate::{Error, Result};

/// A search of fewer new positions than this is over before threads would pay.
const POSITIONS_ALONE: u32 = 500;

/// The caches of helper threads, between searches.
pub(crate) type SpareCaches = Mutex<Vec<Caches>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Alone,
    /// Alone for this many more positions.
    Scout(u32),
    InTeam,
}

impl Role {
    #[inline]
    pub fn count_position(&mut self) -> Result<()> {
        match self {
            Self::Scout(0) => return Err(Error::signal(Signal::Yield)),
            Self::Scout(left) => *left -= 1,
            Self::Alone | Self::InTeam => {}
        }
        Ok(())
    }
}

/// Calls off the team when its thread ends, by an answer, an error or a ruleset's panic.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Search<'_> {
    /// The value of a position or a sum of them, on as many threads as the work deserves.
    pub(crate) fn evaluate<R: Ruleset>(&mut self, leaves: &Leaves<R>) -> Result<Val> {
        self.role = Role::Scout(POSITIONS_ALONE);
        let scouted = self.simplified(leaves, false);
        self.role = Role::Alone;
        match scouted {
            // What the scout finished is in the tables, so little is done twice.
            Err(error) if error.is(Signal::Yield) => match self.calc.budget.limits.thread_count() {
                1 => self.simplified(leaves, false),
                threads => self.in_team(leaves, threads),
            },
            answer => answer,
        }
    }

    fn in_team<R: Ruleset>(&mut self, leaves: &Leaves<R>, threads: usize) -> Result<Val> {
        let (store, budget) = (self.calc.store, self.calc.budget);
        let (tables, spare_caches) = (self.tables, self.spare_caches);
        let (called_off, first_answer) = (AtomicBool::new(false), Mutex::new(None));
        let work = |caches: Caches| {
            let _call_off = CallOff(&called_off);
            let mut calc = Calc::new(store, budget, caches);
            calc.called_off = Some(&called_off);
            let mut search = Search::new(calc, tables, spare_caches, Role::InTeam);
            let answer = search.simplified(leaves, false);
            first_answer.lock().get_or_insert(answer);
            search.calc.into_caches()
        };
        let help = || {
            let caches = spare_caches.lock().pop().unwrap_or_default();
            let caches = work(caches);
            spare_caches.lock().push(caches);
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let _ = (1..threads)
                .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, help).map(drop));
            self.calc.lend_caches(work);
        });
        first_answer.into_inner().expect("the leading thread has answered")
    }
}
