//! Why a census stops.

use std::fmt::Display;
use std::io;
use std::path::Path;

use hollyhock::Error;

/// An error that stops a census.
pub struct Fault {
    /// What went wrong.
    pub error: Error,
    /// Set if the system failed to read or write a file.
    pub io: Option<io::ErrorKind>,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { error, io: None }
    }
}

/// The fault of a file that does not hold what it should.
pub(crate) fn fault(path: &Path, cause: impl Display) -> Fault {
    Error::invalid(format!("{}: {cause}", path.display())).into()
}

/// The fault of a file that the system cannot read or write.
pub(crate) fn failed(path: &Path, error: io::Error) -> Fault {
    Fault { io: Some(error.kind()), ..fault(path, error) }
}
