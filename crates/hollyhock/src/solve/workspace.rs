//! What a solver remembers from one call to the next.

use std::any::{Any, TypeId};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Search;
use super::search::Recents;
use super::tables::Tables;
use crate::limits::Budget;
use crate::store::{Caches, Calc, Store};

/// What the solvers of a crew share.
#[derive(Default)]
pub(super) struct Shared {
    store: Store,
    tables: Tables,
}

impl Shared {
    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }
}

/// What only the threads of one solver share.
#[derive(Default)]
pub(crate) struct Own {
    /// The caches of helper threads, between searches.
    pub spare_caches: Mutex<Vec<Caches>>,
    /// See `Search::with_memo`.
    pub memos: Mutex<FxHashMap<TypeId, Box<dyn Any + Send>>>,
}

/// What one solver knows about one store.
#[derive(Default)]
struct Private {
    own: Own,
    caches: Option<Caches>,
    /// Only ever reached through `&mut`. The lock lets threads share a `&Solver`.
    recents: Mutex<Recents>,
}

#[derive(Default)]
pub(super) struct Workspace {
    shared: Arc<Shared>,
    private: Private,
}

/// A workspace that does not keep its store alive.
pub(super) struct Resting(Weak<Shared>, Private);

impl Resting {
    /// The workspace again, unless its store has been dropped.
    pub fn wake(self) -> Option<Workspace> {
        Some(Workspace { shared: self.0.upgrade()?, private: self.1 })
    }
}

impl Workspace {
    pub fn joining(shared: &Arc<Shared>) -> Self {
        Self { shared: shared.clone(), private: Private::default() }
    }

    pub fn rest(self) -> Resting {
        Resting(Arc::downgrade(&self.shared), self.private)
    }

    pub fn bytes(&self) -> usize {
        self.shared.bytes()
    }

    pub fn search<T>(&mut self, budget: &Budget, work: impl FnOnce(&mut Search) -> T) -> T {
        let (Shared { store, tables }, Private { own, caches, recents }) =
            (&*self.shared, &mut self.private);
        let calc = Calc::new(store, budget, tables, caches.take().unwrap_or_default());
        let mut search = Search::new(calc, tables, own);
        search.recents = std::mem::take(recents.get_mut());
        let answer = work(&mut search);
        *recents.get_mut() = search.recents;
        *caches = Some(search.calc.into_caches());
        answer
    }
}
