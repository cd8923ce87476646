//! Cram: Domineering in which both players may place a domino either way.

use hollyhock_search::Position;
use hollyhock_values::Result;

use crate::families::Dominoes;
use crate::registry::{Entry, Fillings, Symmetry};

pub(super) const ENTRY: Entry = Entry {
    name: "cram",
    usage: &["cram(rows, columns)", r#"cram("..#|...")"#],
    keywords: &[],
    about: "Cram: either player places a domino either way.",
    example: ("cram(1, 4)", "*2"),
    fillings: Fillings::Grid("#.", Symmetry::Turns),
    build: Dominoes::<true>::called,
};

/// Cram on an empty board: either player places a domino either way.
///
/// ```
/// assert_eq!(hollyhock::rules::cram(2, 3)?.value()?.to_string(), "*");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn cram(rows: usize, columns: usize) -> Result<Position> {
    Dominoes::<true>::empty(rows, columns)
}

/// Cram on a drawn board: `.` is free, `#` is covered, and `|` or a new line ends a row.
///
/// ```
/// assert_eq!(hollyhock::rules::cram_board(".#|..")?.value()?.to_string(), "*");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn cram_board(board: &str) -> Result<Position> {
    Dominoes::<true>::drawn(board)
}
