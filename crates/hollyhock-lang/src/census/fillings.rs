//! The fillings of a board, numbered in the order of their text.

use hollyhock::internal::{Fillings, Symmetry};
use hollyhock::{Error, ErrorKind, Result};

pub(super) struct Boards {
    pub rows: usize,
    pub columns: usize,
    pub count: u64,
    letters: &'static [u8],
    /// For each symmetry, the cell that each cell comes from.
    images: Vec<Vec<usize>>,
    /// The filling that was asked for last, and its letters' numbers.
    index: u64,
    cells: Vec<u8>,
}

impl Boards {
    pub fn new(ruleset: &str, fillings: Fillings, size: &str) -> Result<Self> {
        let (Fillings::Strip(letters, symmetry) | Fillings::Grid(letters, symmetry)) = fillings
        else {
            return Err(Error::invalid(format!(
                "{ruleset} has no board to fill; leave out the size, and give positions on standard input"
            )));
        };
        let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or(("1", size));
        let [Ok(rows @ 1..), Ok(columns @ 1..)] =
            [rows, columns].map(|it| it.trim().parse::<usize>())
        else {
            return Err(Error::invalid(format!(
                "a size is a length such as 9, or rows and columns such as 4x5, but this is '{size}'"
            )));
        };
        if rows > 1 && matches!(fillings, Fillings::Strip(..)) {
            return Err(Error::invalid(format!("the size for {ruleset} is a length, such as 9")));
        }
        let cells = u32::try_from(rows.saturating_mul(columns)).ok();
        let count = cells.and_then(|cells| (letters.len() as u64).checked_pow(cells));
        let count = count.ok_or_else(|| {
            Error::new(ErrorKind::Size, "this census passes the limit of 2^64 - 1 positions")
        })?;
        let image = |turn: usize| {
            let source = |cell: usize| {
                let (row, column) = (cell / columns, cell % columns);
                let row = if turn & 1 == 0 { row } else { rows - 1 - row };
                let column = if turn & 2 == 0 { column } else { columns - 1 - column };
                if turn & 4 == 0 { row * columns + column } else { column * columns + row }
            };
            (0..rows * columns).map(source).collect()
        };
        let turns = match symmetry {
            Symmetry::None => 1,
            Symmetry::Turns if rows == columns => 8,
            Symmetry::Flips | Symmetry::Turns => 4,
        };
        let (letters, images) = (letters.as_bytes(), (1..turns).map(image).collect());
        Ok(Self { rows, columns, count, letters, images, index: 0, cells: vec![0; rows * columns] })
    }

    /// The text of a filling, if it is the first of its symmetry class. Indexes must not go back.
    pub fn first_of_class(&mut self, index: u64) -> Option<String> {
        let (mut carry, base) =
            (index - std::mem::replace(&mut self.index, index), self.letters.len() as u64);
        for cell in self.cells.iter_mut().rev() {
            let sum = carry + u64::from(*cell);
            (*cell, carry) = ((sum % base) as u8, sum / base);
            if carry == 0 {
                break;
            }
        }
        let cells = &self.cells;
        if self.images.iter().any(|image| image.iter().map(|&source| &cells[source]).lt(cells)) {
            return None;
        }
        let mut text = String::with_capacity(cells.len() + self.rows);
        for row in cells.chunks(self.columns) {
            text.extend(row.iter().map(|&cell| char::from(self.letters[usize::from(cell)])));
            text.push('|');
        }
        text.pop();
        Some(text)
    }
}
