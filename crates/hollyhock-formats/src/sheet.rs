//! Tables as people save them: CSV with any common separator, title rows and empty rows, or Markdown.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, StringRecord};
use hollyhock::{Error, Result};

use crate::span::span_of;

/// The separators that are tried. Where two fit equally well, the earlier one is taken.
pub const SEPARATORS: [u8; 4] = *b";\t,|";

/// A header is sought in this many rows at the top.
pub const MOST_TITLE_ROWS: usize = 20;

/// A table that is read one row at a time. The methods that speak of cells mean the current row's.
pub struct Sheet<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    header: Vec<String>,
    span: Range<usize>,
    has_bars: bool,
    /// Whether the current row is the header or a repeat of it, so that a line of dashes may follow.
    is_at_header: bool,
}

fn trimmed(cell: &str) -> &str {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    // A space before an opening quote hides it from the CSV reader.
    cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell)
}

/// The cell without Markdown's marks for bold type and for code.
fn without_emphasis(cell: &str) -> &str {
    ["**", "`"].iter().fold(cell, |cell, mark| {
        let inside = cell.strip_prefix(mark).and_then(|it| it.strip_suffix(mark));
        inside.filter(|it| !it.is_empty() && !it.contains(['*', '`'])).unwrap_or(cell)
    })
}

impl<'a> Sheet<'a> {
    /// The sheet before its first row.
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (record, header) = Default::default();
        let has_bars = separator == b'|';
        Self { text, reader, record, header, span: 0..0, has_bars, is_at_header: false }
    }

    /// The sheet at the first row that `recognise` takes for a header, and what that found. If several
    /// separators give such a row, the widest is taken.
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
                    sheet.take_row_as_header();
                    return Some((sheet, found));
                }
            }
            None
        });
        candidates.min_by_key(|(sheet, _)| std::cmp::Reverse(sheet.header.len()))
    }

    /// Moves to the next row that is not empty, a comment, a Markdown fence, or the line under the header.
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
            let is_comment = (row.starts_with("# ") || row.starts_with("```"))
                && self.cells().skip(1).all(str::is_empty);
            let is_empty = is_comment || self.cells().all(str::is_empty);
            if !(is_empty || std::mem::take(&mut self.is_at_header) && self.is_rule()) {
                self.is_at_header = self.has_bars && self.repeats_header().unwrap_or(false);
                return Ok(Some(self));
            }
        }
    }

    /// Whether the row is a line of dashes, such as `|:--|--:|`, or `|---+---|` as Org mode has it.
    pub fn is_rule(&self) -> bool {
        let is_dashes = |cell: &str| {
            let cell = cell.trim_matches(':');
            let is_long_enough = cell.len() >= if self.has_bars { 1 } else { 3 };
            is_long_enough && [b'-', b'='].iter().any(|&dash| cell.bytes().all(|it| it == dash))
        };
        let filled = || self.cells().filter(|cell| !cell.is_empty());
        filled().all(is_dashes)
            || filled().count() == 1
                && filled().all(|it| it.trim_matches('+').split('+').all(is_dashes))
    }

    /// Makes the current row the header.
    pub fn take_row_as_header(&mut self) {
        // What follows the last bar of a Markdown row is no column.
        let columns = if self.has_bars { self.width() } else { self.record.len() };
        self.header = self.cells().take(columns).map(String::from).collect();
        self.is_at_header = true;
    }

    /// Gives a sheet that has no header this many blank headings.
    pub fn use_blank_header(&mut self, columns: usize) {
        self.header = vec![String::new(); columns];
    }

    /// The number of cells, up to the last that is filled.
    pub fn width(&self) -> usize {
        (0..self.record.len()).rfind(|&it| !self.cell(it).is_empty()).map_or(0, |last| last + 1)
    }

    /// The headings of the columns.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// The cells, without the spaces around them.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    /// One cell, which is empty if the row is short.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).map_or("", trimmed);
        if self.has_bars { without_emphasis(cell) } else { cell }
    }

    /// Whether the row is wider than the header.
    pub fn has_extra_cells(&self) -> bool {
        self.record.len() > self.header.len() && self.width() > self.header.len()
    }

    /// Whether the row is the header again, as where two exports were joined. It fails if the headings
    /// come in another order, since the rows after them would be misread.
    pub fn repeats_header(&self) -> Result<bool> {
        let is_heading = |cell: &str| self.header.iter().any(|it| it.eq_ignore_ascii_case(cell));
        let has = |heading: &String| self.cells().any(|it| it.eq_ignore_ascii_case(heading));
        if !self.cells().all(|it| it.is_empty() || is_heading(it))
            || !self.header.iter().all(|it| it.is_empty() || has(it))
        {
            return Ok(false);
        }
        if self.header.iter().enumerate().all(|it| it.1.eq_ignore_ascii_case(self.cell(it.0))) {
            return Ok(true);
        }
        let message =
            "this row repeats the headings in another order; give all the rows the same columns";
        Err(Error::invalid(message).at(self.span()))
    }

    /// Where the row is in the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
