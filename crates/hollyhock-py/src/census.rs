//! A census, with its items from Python.

use std::io;
use std::path::PathBuf;
use std::task::Poll;
use std::time::{Duration, Instant};

use hollyhock::{Error, Result, Solver};
use hollyhock_census::{Fault, Given, Host, Item, Line, Survey};
use hollyhock_formats::{Format, Warning};
use hollyhock_search::SolverPool;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::convert::Board;
use crate::depth;
use crate::job::{self, Bounds, call};
use crate::text::text_of;

/// The Python code that asked for a census.
struct Caller<'a> {
    survey: &'a Survey,
    /// Each item is a line with None, or a board with its identity.
    items: &'a Py<PyIterator>,
    /// Whether the ruleset is written in Python.
    is_foreign: bool,
    /// Takes the count of items done. It is called at the start, and then now and again.
    show: &'a Py<PyAny>,
    shown: Option<Instant>,
}

impl Host for Caller<'_> {
    fn next_item(&mut self, _may_wait: bool) -> Result<Poll<Option<Given>>> {
        job::poll()?;
        let given = |pair: PyResult<Bound<PyAny>>| {
            let (item, identity): (Bound<PyAny>, _) = pair?.extract()?;
            let item = match item.cast::<Board>().map(Bound::get) {
                Ok(board) if board.is_foreign && !self.is_foreign => {
                    let message =
                        "for positions of a ruleset in Python, give that ruleset, and not a name";
                    return Err(PyTypeError::new_err(message));
                }
                Ok(board) => Item::Position(board.position.clone()),
                Err(_) => match self.survey.line(&text_of(&item)?) {
                    Line::Position(text) => Item::Line(text.into()),
                    Line::DoubtfulComment(warning) => {
                        return warn(item.py(), &warning.to_string()).map(|()| None);
                    }
                    Line::Skipped => return Ok(None),
                },
            };
            Ok(Some(Given { item, identity, lines_before: 0 }))
        };
        let next = |py: Python| {
            self.items.bind(py).clone().find_map(|pair| given(pair).transpose()).transpose()
        };
        call(next).map(Poll::Ready)
    }

    fn bad_line(&mut self, line: &str, _lines_before: usize, error: Error) -> Result<()> {
        Err(Error::new(error.kind(), format!("in {line}: {error}")))
    }

    fn doubtful_line(&mut self, line: &str, _lines_before: usize, warning: &Warning) -> Result<()> {
        call(|py| warn(py, &format!("in {line}: {warning}")))
    }

    fn progress(&mut self, done: u64) -> Result<()> {
        if self.shown.is_none_or(|shown| shown.elapsed() > Duration::from_millis(250)) {
            call(|py| self.show.call1(py, (done,)).map(drop))?;
            self.shown = Some(Instant::now());
        }
        job::poll()
    }
}

fn warn(py: Python, message: &str) -> PyResult<()> {
    py.import("hollyhock._engine")?.call_method1("warn", (message,)).map(drop)
}

fn exception(Fault { error, io }: Fault) -> PyErr {
    io.map_or_else(|| job::exception(&error), |kind| io::Error::new(kind, error.to_string()).into())
}

/// A question, checked.
#[pyclass(frozen, module = "hollyhock._core")]
pub struct Question {
    survey: Survey,
    is_foreign: bool,
}

#[pymethods]
impl Question {
    #[new]
    fn new(json: &str, is_foreign: bool) -> PyResult<Self> {
        let check = if is_foreign { Survey::of_positions } else { Survey::of_ruleset };
        let question =
            serde_json::from_str(json).map_err(|error| Error::invalid(error.to_string()));
        let mut survey = question.and_then(check).map_err(|error| job::exception(&error))?;
        if is_foreign {
            survey.attempt = |work| depth::attempt(work);
        }
        Ok(Self { survey, is_foreign })
    }

    /// Runs the census, and gives its summary as JSON.
    fn answer(
        &self,
        py: Python,
        items: Py<PyIterator>,
        out: Option<PathBuf>,
        bounds: Bounds,
        show: Py<PyAny>,
    ) -> PyResult<String> {
        let crew = SolverPool::like(&Solver::with_limits(job::limits(bounds, self.is_foreign)));
        let mut host = Caller {
            survey: &self.survey,
            items: &items,
            is_foreign: self.is_foreign,
            show: &show,
            shown: None,
        };
        job::run(py, self.is_foreign, || {
            let summary = hollyhock_census::run(&self.survey, &crew, &mut host, out.as_deref());
            summary.map(|it| it.render(Format::Json)).map_err(exception)
        })
    }

    fn fillings(&self) -> Option<u64> {
        self.survey.fillings()
    }

    fn is_answered_in(&self, py: Python, path: PathBuf) -> PyResult<bool> {
        py.detach(|| hollyhock_census::is_finished(&path, &self.survey.question)).map_err(exception)
    }
}

#[pyclass(module = "hollyhock._core")]
#[derive(Default)]
pub struct Pace(hollyhock_census::Pace);

#[pymethods]
impl Pace {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn line(&mut self, done: u64, total: Option<u64>, things: &str) -> Option<String> {
        self.0.line(done, total, things)
    }
}

#[pyfunction]
pub fn merge(py: Python, paths: Vec<PathBuf>, out: Option<PathBuf>) -> PyResult<String> {
    job::run(py, false, || {
        hollyhock_census::merge(&paths, out.as_deref(), job::poll)
            .map(|it| it.render(Format::Json))
            .map_err(exception)
    })
}
