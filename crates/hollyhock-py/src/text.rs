//! Text from Python's bytes and files, read as the command reads it.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use hollyhock_formats::{TextReader, decoded};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// The text of a `str` or of `bytes`.
pub fn text_of(line: &Bound<PyAny>) -> PyResult<String> {
    line.cast::<PyBytes>().map_or_else(|_| line.extract(), |bytes| Ok(decoded(bytes.as_bytes())))
}

/// A line as a file or a pipe gives it, without its ending or nauty's header.
#[pyfunction]
pub fn trimmed(line: &Bound<PyAny>) -> PyResult<String> {
    Ok(hollyhock_census::trimmed(&text_of(line)?).into())
}

/// An iterator over the lines of a file.
#[pyclass(module = "hollyhock._core")]
pub struct Lines(TextReader<File>);

#[pymethods]
impl Lines {
    #[new]
    fn new(path: PathBuf) -> io::Result<Self> {
        let named = |it: io::Error| io::Error::new(it.kind(), format!("{}: {it}", path.display()));
        Ok(Self(TextReader::new(File::open(&path).map_err(named)?)))
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self) -> io::Result<Option<String>> {
        self.0.next_line(usize::MAX)
    }
}
