//! The command's census, with its items from Python.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_cli::census::{self as files, Host};
use hollyhock_lang::Session;
use hollyhock_lang::internal::{Item, Survey};
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::convert::Board;
use crate::job::{self, Bounds, call};

struct Caller<'a> {
    session: &'a mut Session,
    stop: &'a AtomicBool,
    items: &'a Py<PyIterator>,
}

impl Host for Caller<'_> {
    fn work<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        if self.stop.load(Relaxed) {
            return Err(Error::new(ErrorKind::Cancelled, "interrupted"));
        }
        // An exception within a hook that cannot fail must stop the census before its row is saved.
        work(self.session).and_then(|answer| job::check().map(|()| answer))
    }

    fn next_item(&mut self) -> Result<Option<Item>> {
        self.work(|_| Ok(()))?;
        call(|py| {
            let Some(item) = self.items.bind(py).clone().next().transpose()? else {
                return Ok(None);
            };
            Ok(Some(match item.cast::<Board>() {
                Ok(board) => Item::Position(board.get().position.clone()),
                Err(_) => Item::Line(item.extract()?),
            }))
        })
    }

    fn bad_line(&mut self, line: &str, error: Error) -> Result<()> {
        Err(Error::new(error.kind(), format!("in {line}: {error}")))
    }
}

/// Gives the summary as JSON.
#[pyfunction]
pub fn census(
    py: Python,
    question: &str,
    is_built_in: bool,
    items: Py<PyIterator>,
    out: Option<PathBuf>,
    bounds: Bounds,
) -> PyResult<String> {
    job::run(py, bounds, true, |session, stop| {
        let question =
            serde_json::from_str(question).map_err(|error| Error::invalid(error.to_string()))?;
        let survey = if is_built_in {
            Survey::of_ruleset(question)
        } else {
            Survey::of_positions(question)
        }?;
        Ok(files::run(survey, &mut Caller { session, stop, items: &items }, out.as_deref())?
            .to_string())
    })
}

#[pyfunction]
pub fn merge(py: Python, paths: Vec<PathBuf>, out: Option<PathBuf>) -> PyResult<String> {
    job::run(py, (None, None, None), false, |_, _| {
        Ok(files::merge(&paths, out.as_deref())?.to_string())
    })
}
