//! Solvers that are kept from one call to the next.

use std::sync::Mutex;

use hollyhock_api::{Session, interpreter_of};
use hollyhock_search::keep_tables;
use pyo3::prelude::*;

use crate::job::{self, Bounds};

/// How many bytes of tables are kept outside `remembering()`. It is enough for a loop over small boards.
const USUAL_BYTES: usize = 16 << 20;

/// A call takes the session out, so a call on another thread, or within it, makes its own. Nobody
/// waits for the lock, which a process may have held when it forked.
type Slot = Mutex<Option<(Bounds, Session)>>;

static USUAL: Slot = Mutex::new(None);

/// A session for the built-in rulesets, and one for those in Python.
#[pyclass(frozen, module = "hollyhock._core")]
#[derive(Default)]
pub struct Memory([Slot; 2]);

#[pymethods]
impl Memory {
    #[new]
    fn new() -> Self {
        Self::default()
    }
}

/// Lends a session with no names. Only a `memory` keeps the positions of a ruleset in Python,
/// whose rules may change between calls.
pub fn with_session<T>(
    memory: Option<&Memory>,
    bounds: Bounds,
    is_foreign: bool,
    work: impl FnOnce(&mut Session) -> T,
) -> T {
    let (slot, bytes) = match memory {
        Some(memory) => (Some(&memory.0[usize::from(is_foreign)]), usize::MAX),
        None => ((!is_foreign).then_some(&USUAL), USUAL_BYTES),
    };
    let kept = slot.and_then(|slot| slot.try_lock().ok()?.take()).filter(|it| it.0 == bounds);
    let mut session =
        kept.map_or_else(|| Session::with_limits(job::limits(bounds, is_foreign)), |it| it.1);
    keep_tables(&mut interpreter_of(&mut session).solver, bytes);
    let answer = work(&mut session);
    interpreter_of(&mut session).forget_names();
    if let Some(mut slot) = slot.and_then(|slot| slot.try_lock().ok()) {
        *slot = Some((bounds, session));
    }
    answer
}
