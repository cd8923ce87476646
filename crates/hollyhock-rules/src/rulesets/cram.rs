//! Cram: Domineering in which both players may place a domino either way.

use hollyhock_search::Position;
use hollyhock_search::picture::Square;
use hollyhock_values::Result;

use crate::families::Dominoes;
use crate::registry::{Entry, Fillings, Marks, Symmetry};

pub(super) const ENTRY: Entry = Entry {
    name: "cram",
    usage: &["cram(rows, columns)", r#"cram("..#|...")"#],
    about: "Cram: either player places a domino either way.",
    example: ("cram(1, 4)", "*2"),
    fillings: Fillings::Grid("#.", Symmetry::Turns),
    marks: Some(Marks { letters: ".#", square: Square::with_stones }),
    build: Dominoes::<true>::called,
    ..Entry::DEFAULTS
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
