//! What a solver remembers from one call to the next.

use std::any::{Any, TypeId};
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Search;
use super::search::Recents;
use super::tables::Tables;
use crate::limits::Budget;
use crate::store::{Caches, Calc, Store};

/// What the solvers of a crew share.
#[derive(Default)]
struct Shared {
    store: Store,
    tables: Tables,
}

/// What only the threads of one solver share.
#[derive(Default)]
pub(crate) struct Own {
    /// The caches of helper threads, between searches.
    pub spare_caches: Mutex<Vec<Caches>>,
    /// See `Search::with_memo`.
    pub memos: Mutex<FxHashMap<TypeId, Box<dyn Any + Send>>>,
}

#[derive(Default)]
pub(super) struct Workspace {
    shared: Arc<Shared>,
    own: Own,
    caches: Option<Caches>,
    /// Only ever reached through `&mut`. The lock lets threads share a `&Solver`.
    recents: Mutex<Recents>,
}

impl Workspace {
    pub fn bytes(&self) -> usize {
        self.shared.store.bytes()
    }

    pub fn search<T>(&mut self, budget: &Budget, work: impl FnOnce(&mut Search) -> T) -> T {
        let Shared { store, tables } = &*self.shared;
        let calc = Calc::new(store, budget, tables, self.caches.take().unwrap_or_default());
        let mut search = Search::new(calc, tables, &self.own);
        search.recents = std::mem::take(self.recents.get_mut());
        let answer = work(&mut search);
        *self.recents.get_mut() = search.recents;
        self.caches = Some(search.calc.into_caches());
        answer
    }
}

/// The store and tables that a crew uses at present.
#[derive(Clone, Default)]
pub(super) struct Common(Arc<Mutex<Arc<Shared>>>);

impl Common {
    pub fn workspace(&self) -> Workspace {
        Workspace { shared: self.0.lock().clone(), ..Workspace::default() }
    }

    /// Starts afresh, unless another member has. Each finds the old tables full when its job ends.
    pub fn retire(&self, full: &Workspace) {
        let mut current = self.0.lock();
        if Arc::ptr_eq(&current, &full.shared) {
            *current = Arc::default();
        }
    }
}
