//! Finding the place of a slice in its text, for errors and warnings.

use std::ops::Range;

/// Where `part` lies in `text`, of which it is a slice.
pub(crate) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
