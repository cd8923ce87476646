//! A ruleset that is written in Python.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use hollyhock::{Moves, Player, Position, Result, Ruleset};
use pyo3::prelude::*;

use crate::convert::Board;
use crate::job::call;

struct State {
    rules: Py<PyAny>,
    object: Py<PyAny>,
    hash: isize,
}

#[derive(Clone)]
struct Foreign(Arc<State>);

impl Foreign {
    fn new(rules: &Py<PyAny>, object: Bound<PyAny>) -> PyResult<Self> {
        Ok(Self(Arc::new(State {
            rules: rules.clone_ref(object.py()),
            hash: object.hash()?,
            object: object.unbind(),
        })))
    }

    fn ask<'py>(&self, py: Python<'py>, method: &str) -> PyResult<Bound<'py, PyAny>> {
        self.0.rules.bind(py).call_method1(method, (&self.0.object,))
    }
}

impl PartialEq for Foreign {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&*self.0, &*other.0);
        a.hash == b.hash
            && a.rules.is(&b.rules)
            && (a.object.is(&b.object)
                || call(|py| a.object.bind(py).eq(&b.object)).unwrap_or(false))
    }
}

impl Eq for Foreign {}

impl Hash for Foreign {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash.hash(hasher);
    }
}

impl fmt::Debug for Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Python may print a position outside any job, so a failure here is shown, and not kept.
        f.write_str(&Python::attach(|py| {
            self.ask(py, "spelling")
                .and_then(|text| text.extract())
                .unwrap_or_else(|error| format!("<{error}>"))
        }))
    }
}

impl Ruleset for Foreign {
    fn moves(&self, player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let options = call(|py| {
            let options = self
                .0
                .rules
                .bind(py)
                .call_method1("_options", (&self.0.object, player == Player::Left))?;
            Ok(options.try_iter()?.unbind())
        })?;
        while let Some(next) = call(|py| {
            options.bind(py).clone().next().map(|next| Self::new(&self.0.rules, next?)).transpose()
        })? {
            moves.add(next.clone(), || format!("move to {next:?}"))?;
        }
        Ok(())
    }

    fn components(&self) -> Option<Vec<(Self, u64)>> {
        let split = |py: Python| {
            let parts: Option<Vec<Bound<PyAny>>> = self.ask(py, "_parts")?.extract()?;
            parts
                .map(|parts| {
                    parts.into_iter().map(|part| Ok((Self::new(&self.0.rules, part)?, 1))).collect()
                })
                .transpose()
        };
        call(split).ok()?
    }

    /// Python does not say how much an object owns, so this is a small tuple's worth.
    fn heap_bytes(&self) -> usize {
        160
    }
}

#[pyfunction]
pub fn position(rules: Py<PyAny>, state: Bound<PyAny>) -> PyResult<Board> {
    Ok(Board { position: Position::new(Foreign::new(&rules, state)?), is_foreign: true })
}
