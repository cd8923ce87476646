//! Rectangular boards as people write them.

use std::ops::Range;

use crate::{Error, Result};

/// As many cells as the longest input could spell out.
pub(crate) const MOST_CELLS: usize = 64 << 20;

pub(crate) fn too_many_cells() -> Error {
    Error::size("this board passes the limit of 2^26 cells")
}

/// The characters of one kind of board.
pub(crate) struct Alphabet {
    /// The cell for a character, as the character that it prints as.
    pub cell: fn(char) -> Option<u8>,
    /// What may be written, for error messages.
    pub allowed: &'static str,
}

/// The rows of a board with their places in `text`. Rows end at `|` or a new line; space around
/// them, and blank rows, are left out.
pub(crate) fn read_rows<T>(
    text: &str,
    cell: impl Fn(char) -> Option<T>,
    allowed: &str,
) -> Result<Vec<(Vec<T>, Range<usize>)>> {
    let mut rows = Vec::new();
    for row in text.split(['|', '∣', '\n', '\r']).map(str::trim).filter(|row| !row.is_empty()) {
        let start = row.as_ptr().addr() - text.as_ptr().addr();
        let mut cells = Vec::new();
        for (index, letter) in row.char_indices() {
            // Word processors turn three dots into one sign.
            let (meant, count) = if letter == '…' { ('.', 3) } else { (letter, 1) };
            for _ in 0..count {
                cells.push(cell(meant).ok_or_else(|| {
                    let message = format!(
                        "{letter:?} in row {} is not allowed: write {allowed}",
                        rows.len() + 1
                    );
                    Error::invalid(message).at(start + index..start + index + letter.len_utf8())
                })?);
            }
        }
        rows.push((cells, start..start + row.len()));
    }
    Ok(rows)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T = u8> {
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn read_with(text: &str, cell: impl Fn(char) -> Option<T>, allowed: &str) -> Result<Self> {
        let rows = read_rows(text, cell, allowed)?;
        let columns = rows.first().map_or(0, |row| row.0.len());
        if let Some((index, (row, span))) =
            rows.iter().enumerate().find(|(_, row)| row.0.len() != columns)
        {
            let than = if row.len() < columns { "shorter" } else { "longer" };
            let message = format!(
                "row {} is {than} than row 1: its length is {}, not {columns}",
                index + 1,
                row.len()
            );
            return Err(Error::invalid(message).at(span.clone()));
        }
        Ok(Self {
            rows: rows.len(),
            columns,
            cells: rows.into_iter().flat_map(|row| row.0).collect(),
        })
    }

    /// The row and column of a cell, from 0.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell to the east of this one.
    pub fn east(&self, cell: usize) -> Option<usize> {
        Some(cell + 1).filter(|next| next % self.columns != 0)
    }

    /// The cell to the south of this one.
    pub fn south(&self, cell: usize) -> Option<usize> {
        Some(cell + self.columns).filter(|&next| next < self.cells.len())
    }
}

impl Grid {
    pub fn read(text: &str, alphabet: &Alphabet) -> Result<Self> {
        Self::read_with(text, alphabet.cell, alphabet.allowed)
    }

    pub fn filled(rows: usize, columns: usize, cell: u8) -> Result<Self> {
        let count =
            rows.checked_mul(columns).filter(|&count| count.max(rows).max(columns) <= MOST_CELLS);
        let count = count.ok_or_else(too_many_cells)?;
        Ok(Self { rows, columns, cells: vec![cell; count] })
    }

    /// The rows, with bars between them.
    pub fn text(&self) -> String {
        let rows = self.cells.chunks(self.columns.max(1)).map(String::from_utf8_lossy);
        rows.collect::<Vec<_>>().join("|")
    }
}
