//! What a census needs from the program that it runs in: the command, or Python.

use std::task::Poll;
use std::time::Duration;

use hollyhock::{Error, Position, Result};
use hollyhock_formats::Warning;

/// The longest that a host waits for an item, and that a thread keeps its answers before passing them on.
pub const TICK: Duration = Duration::from_millis(50);

/// A position that the host gives, in a census that is not of a board's fillings.
pub enum Item {
    /// An expression, or a graph in graph6 or sparse6, as [`Survey::line`](crate::Survey::line) gives it.
    Line(String),
    /// A position that is built already.
    Position(Position),
}

/// An item, and where it comes from.
pub struct Given {
    /// The item.
    pub item: Item,
    /// A text that tells it from any other item, if it has no line that does.
    pub identity: Option<String>,
    /// The number of lines of input before it.
    pub lines_before: usize,
}

/// The program that a census runs in. It is called only on the thread that called [`run`](crate::run()).
pub trait Host {
    /// The next item, or None at the end. If `may_wait`, it may wait a [`TICK`] for one.
    fn next_item(&mut self, may_wait: bool) -> Result<Poll<Option<Given>>>;
    /// Reports a line that is no position. The census goes on, unless this fails.
    fn bad_line(&mut self, line: &str, lines_before: usize, error: Error) -> Result<()>;
    /// Reports a line that may not mean what was intended.
    fn doubtful_line(&mut self, line: &str, lines_before: usize, warning: &Warning) -> Result<()>;
    /// Is called often, with the number of items done. The first call counts those of earlier runs.
    /// An error stops the census.
    fn progress(&mut self, done: u64) -> Result<()>;
}
