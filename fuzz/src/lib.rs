//! What the fuzz targets share.

use std::time::Duration;

use hollyhock::{Error, ErrorKind, Limits, Result, Solver};
use hollyhock_formats::{NamedGraph, Warning};

/// A solver that soon gives up, since it is the parsers that are on trial.
pub fn hasty_solver() -> Solver {
    let limits = Limits::new().threads(1).memory(64 << 20).timeout(Duration::from_millis(20));
    Solver::with_limits(limits)
}

/// Whether an error comes from a limit, and so says nothing about the input's meaning.
pub fn is_limit(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Size | ErrorKind::Time | ErrorKind::Memory)
}

/// The answer, if there is one. An error's place must lie within the text that was read.
pub fn checked<T>(result: Result<T>, text: &str) -> Option<T> {
    let check = |error: &Error| {
        assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{error}");
    };
    result.inspect_err(check).ok()
}

/// Each warning's place must lie within the text that was read.
pub fn check_warnings(warnings: &[Warning], text: &str) {
    assert!(warnings.iter().all(|it| text.get(it.span()).is_some()), "{warnings:?}");
}

/// Reads a file of a game graph.
pub fn game_graph(text: &str) -> Option<NamedGraph> {
    checked(NamedGraph::read(text), text).inspect(|graph| check_warnings(graph.warnings(), text))
}
