//! The report of an error, with its place in the input.

use hollyhock::Error;
use serde::Serialize;

use crate::json::to_line;

/// A line and a column, both from 1. Columns count characters.
///
/// ```
/// let place = hollyhock_present::report::Place::of("1\n↑ + x", 8);
/// assert_eq!((place.line(), place.column()), (2, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
}

impl Place {
    /// The place of the byte at `offset` in `text`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self { line: before.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }

    /// The same place, in an input that has this many lines before the text.
    #[must_use]
    pub fn after_lines(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }

    /// The line, from 1.
    pub fn line(self) -> usize {
        self.line
    }

    /// The column, from 1.
    pub fn column(self) -> usize {
        self.column
    }
}

/// The JSON line for input that failed.
pub fn error_json(input: &str, error: &Error, place: Place) -> String {
    #[derive(Serialize)]
    struct Failure<'a> {
        input: &'a str,
        error: Cause,
    }

    #[derive(Serialize)]
    struct Cause {
        message: String,
        line: usize,
        column: usize,
    }

    let Place { line, column } = place;
    to_line(&Failure { input, error: Cause { message: error.to_string(), line, column } })
}
