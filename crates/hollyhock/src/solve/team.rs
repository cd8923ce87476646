//! Several threads on one question.
//!
//! Every thread runs the same search over the same tables, and puts off a move that another thread
//! has started (the idea of Weill's ABDADA). That divides the work at every depth, with no queue.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use parking_lot::Mutex;

use super::meter::Stage;
use super::{Leaves, Ruleset, Search};
use crate::Result;
use crate::store::{Caches, Calc, Val};

/// A search of fewer new positions than this is over before threads would pay.
const POSITIONS_ALONE: u64 = 1000;
const MARKS: usize = 1 << 15;

/// The hashes of the questions that threads are at work on. A clash only changes the order of work.
pub(super) type Marks = OnceLock<Box<[AtomicU64]>>;

/// A question is marked for as long as this lives.
pub(super) struct Mark<'a>(Option<&'a AtomicU64>);

impl Drop for Mark<'_> {
    fn drop(&mut self) {
        self.0.inspect(|slot| slot.store(0, Relaxed));
    }
}

/// Calls off the team when its thread ends, by an answer, an error or a ruleset's panic.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl<'a> Search<'a> {
    pub(super) fn is_in_team(&self) -> bool {
        self.calc.called_off.is_some()
    }

    /// Marks a question as in hand, unless another thread has.
    #[inline]
    pub(super) fn mark(&self, hash: u64) -> Result<Mark<'a>, ()> {
        let Some(marks) = self.tables.marks.get().filter(|_| self.is_in_team()) else {
            return Ok(Mark(None));
        };
        let slot = &marks[hash as usize % MARKS];
        if slot.load(Relaxed) == hash {
            return Err(());
        }
        slot.store(hash, Relaxed);
        Ok(Mark(Some(slot)))
    }

    /// The value of a position or a sum of them.
    pub(crate) fn evaluate<R: Ruleset>(&mut self, leaves: &Leaves<R>) -> Result<Val> {
        self.together(|search| search.by_either_method(|search| search.simplified(leaves, false)))
    }

    /// Does some work on as many threads as it deserves.
    pub(crate) fn together<T: Send>(
        &mut self,
        work: impl Fn(&mut Search) -> Result<T> + Sync,
    ) -> Result<T> {
        // What the scout finishes is in the tables, so little is done twice.
        if let Some(answer) =
            self.within(Stage::Scouting, POSITIONS_ALONE, |search| work(search))?
        {
            return Ok(answer);
        }
        let (store, budget) = (self.calc.store, self.calc.budget);
        let threads = budget.limits.thread_count();
        if threads == 1 || self.is_in_team() {
            return work(self);
        }
        let (tables, own, meter) = (self.tables, self.own, self.meter.clone());
        tables.marks.get_or_init(|| bytemuck::zeroed_slice_box(MARKS));
        let (called_off, first_answer) = (AtomicBool::new(false), Mutex::new(None));
        let work = |caches: Caches| {
            let _call_off = CallOff(&called_off);
            let mut calc = Calc::new(store, budget, tables, caches);
            calc.called_off = Some(&called_off);
            let mut search = Search::new(calc, tables, own);
            search.meter = meter.clone();
            let answer = work(&mut search);
            first_answer.lock().get_or_insert(answer);
            search.calc.into_caches()
        };
        let help = || {
            let caches = own.spare_caches.lock().pop().unwrap_or_default();
            let caches = work(caches);
            own.spare_caches.lock().push(caches);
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
