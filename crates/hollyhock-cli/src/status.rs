//! How a run ends.

use hollyhock::{Error, ErrorKind};
use rustyline::error::ReadlineError;

/// An exit status. A run with several failures ends with the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    BadInput = 1,
    Usage = 2,
    Limit = 3,
    Interrupted = 130,
}

impl Status {
    pub fn code(self) -> u8 {
        self as u8
    }

    pub fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Size | ErrorKind::Time | ErrorKind::Memory => Self::Limit,
            ErrorKind::Cancelled => Self::Interrupted,
            _ => Self::BadInput,
        }
    }
}

/// Why a run cannot go on to its next statement.
pub enum Halt {
    /// Nobody reads the answers any more, which is no failure.
    OutputClosed,
    Failed(Status, String),
}

impl From<ReadlineError> for Halt {
    fn from(error: ReadlineError) -> Self {
        Self::Failed(Status::BadInput, format!("the terminal cannot be read: {error}"))
    }
}
