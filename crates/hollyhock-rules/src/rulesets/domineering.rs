//! Domineering: Left places vertical dominoes, and Right horizontal ones.

use hollyhock_search::Position;
use hollyhock_search::picture::Square;
use hollyhock_values::Result;

use crate::families::Dominoes;
use crate::registry::{Entry, Fillings, Marks, Symmetry};

pub(super) const ENTRY: Entry = Entry {
    name: "domineering",
    usage: &["domineering(rows, columns)", r#"domineering("..#|...")"#],
    about: "Domineering: Left places vertical dominoes, and Right horizontal ones.",
    example: ("domineering(2, 3)", "{2|-1/2}"),
    fillings: Fillings::Grid("#.", Symmetry::Flips),
    marks: Some(Marks { letters: ".#", square: Square::with_stones }),
    build: Dominoes::<false>::called,
    ..Entry::DEFAULTS
};

/// Domineering on an empty board: Left places vertical dominoes, and Right horizontal ones.
///
/// ```
/// assert_eq!(hollyhock::rules::domineering(2, 2)?.value()?.to_string(), "+-1");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn domineering(rows: usize, columns: usize) -> Result<Position> {
    Dominoes::<false>::empty(rows, columns)
}

/// Domineering on a drawn board: `.` is free, `#` is covered, and `|` or a new line ends a row.
///
/// ```
/// assert_eq!(hollyhock::rules::domineering_board(".#|..")?.value()?.to_string(), "*");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn domineering_board(board: &str) -> Result<Position> {
    Dominoes::<false>::drawn(board)
}
