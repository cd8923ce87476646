//! Why a census stops.

use std::fmt::Display;
use std::io;
use std::path::Path;

use hollyhock::Error;

pub struct Fault {
    pub error: Error,
    /// Set if the system failed to read or write a file.
    pub io: Option<io::ErrorKind>,
}

pub(super) type Result<T> = std::result::Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { error, io: None }
    }
}

/// A file does not hold what it should.
pub(super) fn fault(path: &Path, cause: impl Display) -> Fault {
    Error::invalid(format!("{}: {cause}", path.display())).into()
}

pub(super) fn failed(path: &Path, error: io::Error) -> Fault {
    Fault { io: Some(error.kind()), ..fault(path, error) }
}
