//! CSV as spreadsheets export it: any common separator, title rows, and empty rows.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, StringRecord};
use hollyhock::{Error, Result};

use crate::span::span_of;

/// The separators that are tried, in this order.
pub const SEPARATORS: [u8; 4] = [b';', b'\t', b',', b'|'];

/// A header is sought in this many rows at the top.
const MOST_TITLE_ROWS: usize = 20;

/// The rows of a sheet, one at a time.
pub struct Sheet<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    header: Vec<String>,
    span: Range<usize>,
}

fn trimmed(cell: &str) -> &str {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    // A space before an opening quote hides it from the CSV reader.
    cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell)
}

impl<'a> Sheet<'a> {
    /// The sheet before its first row.
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self { text, reader, record: StringRecord::new(), header: Vec::new(), span: 0..0 }
    }

    /// The sheet, just after the first row that `recognise` takes for a header, and what that found.
    pub fn with_header<T>(
        text: &'a str,
        recognise: impl Fn(&[String]) -> Option<T>,
    ) -> Option<(Self, T)> {
        let candidates = SEPARATORS.into_iter().filter_map(|separator| {
            let mut sheet = Self::new(text, separator);
            for _ in 0..MOST_TITLE_ROWS {
                let cells: Vec<String> =
                    sheet.next_row().ok()??.cells().map(String::from).collect();
                if let Some(found) = recognise(&cells) {
                    sheet.header = cells;
                    return Some((sheet, found));
                }
            }
            None
        });
        candidates.min_by_key(|(sheet, _)| std::cmp::Reverse(sheet.header.len()))
    }

    /// Moves to the next row that is neither empty nor a comment.
    pub fn next_row(&mut self) -> Result<Option<&Self>> {
        loop {
            let start = self.reader.position().byte() as usize;
            if !self
                .reader
                .read_record(&mut self.record)
                .map_err(|error| Error::invalid(error.to_string()).at(start..start))?
            {
                return Ok(None);
            }
            let row = self
                .text
                .get(start..self.reader.position().byte() as usize)
                .unwrap_or(&self.text[..0])
                .trim();
            self.span = span_of(row, self.text);
            if row.matches('"').count() % 2 == 1 && row.contains('\n') {
                return Err(Error::invalid("a quote in this row is not closed").at(self.span()));
            }
            let is_comment = row.starts_with("# ") && self.cells().skip(1).all(str::is_empty);
            if !is_comment && !self.cells().all(str::is_empty) {
                return Ok(Some(self));
            }
        }
    }

    /// Makes the row in hand the header if it has several cells, or else gives this many blank headings.
    pub fn take_row_as_header(&mut self, columns: usize) {
        let is_header = self.cells().filter(|cell| !cell.is_empty()).count() > 1;
        self.header = if is_header {
            self.cells().map(String::from).collect()
        } else {
            vec![String::new(); columns]
        };
    }

    /// The cells of the row, up to the last that is filled.
    pub fn width(&self) -> usize {
        self.cells().zip(1..).filter(|it| !it.0.is_empty()).last().map_or(0, |it| it.1)
    }

    /// The headings of the columns.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// The cells of the row, without the spaces around them.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(trimmed)
    }

    /// A cell of the row, which is empty if the row is short.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", trimmed)
    }

    /// Whether the row is wider than the header.
    pub fn has_extra_cells(&self) -> bool {
        self.width() > self.header.len()
    }

    /// As in two exports that were joined.
    pub fn repeats_header(&self) -> bool {
        self.cells().eq(&self.header)
    }

    /// Where the row is in the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
