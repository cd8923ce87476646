//! Tables and paragraphs in each format but JSON, written row by row.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Format, latex};

/// Columns of text are as wide as the first rows and the last need, so that a huge table streams.
const MEASURED_ROWS: usize = 10_000;

/// A report that is being written.
pub(super) struct Page<'a> {
    format: Format,
    out: &'a mut dyn Write,
    is_started: bool,
}

/// Whether a spreadsheet would take this for a formula or a date. An apostrophe keeps it text.
fn is_at_risk(text: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_integer = is_digits(text.strip_prefix('-').unwrap_or(text));
    let is_fraction =
        text.split_once('/').is_some_and(|(top, bottom)| is_digits(top) && is_digits(bottom));
    is_fraction || text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_integer
}

/// Text of at most `most` characters, with dots in place of the middle of a longer one.
pub(crate) fn elided(text: &str, most: usize) -> String {
    let (length, tail) = (text.chars().count(), most / 4);
    if length <= most {
        return text.to_owned();
    }
    // Without its bar, a fraction would look like an integer.
    if let Some((top, bottom)) = text
        .split_once('/')
        .filter(|(_, bottom)| most > 20 && bottom.bytes().all(|it| it.is_ascii_digit()))
    {
        let bottom = elided(bottom, most / 2);
        return format!("{}/{bottom}", elided(top, most - 1 - bottom.len()));
    }
    text.chars()
        .take(most - tail - 3)
        .chain("...".chars())
        .chain(text.chars().skip(length - tail))
        .collect()
}

/// Text as it may stand in a format, whatever it holds.
pub(crate) fn escaped(text: &str, format: Format) -> String {
    let printable = || text.chars().map(|it| if it.is_control() { ' ' } else { it });
    match format {
        Format::Latex => latex::escape(text),
        Format::Markdown => printable()
            .flat_map(|it| "\\`*_[]<>|&~$".contains(it).then_some('\\').into_iter().chain([it]))
            .collect(),
        Format::Csv if is_at_risk(text) => {
            format!("'{text}")
        }
        Format::Csv => text.to_owned(),
        Format::Text | Format::Json => printable().collect(),
    }
}

impl<'a> Page<'a> {
    pub fn new(format: Format, out: &'a mut dyn Write) -> Self {
        Self { format, out, is_started: false }
    }

    fn begin_block(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.is_started, true) { writeln!(self.out) } else { Ok(()) }
    }

    /// Sentences, each on a line of its own. CSV has none.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        if self.format == Format::Csv {
            return Ok(());
        }
        for (index, line) in lines.into_iter().enumerate() {
            if index == 0 || self.format != Format::Text {
                self.begin_block()?;
            }
            writeln!(self.out, "{}", escaped(&line, self.format))?;
        }
        Ok(())
    }

    pub fn table(
        &mut self,
        headers: &[&str],
        rows: usize,
        row: &dyn Fn(usize) -> Vec<String>,
    ) -> io::Result<()> {
        let format = self.format;
        let cells = |index: usize| {
            let cells = index
                .checked_sub(1)
                .map_or_else(|| headers.iter().map(|&it| it.to_owned()).collect(), row);
            cells.iter().map(|cell| escaped(cell, format)).collect::<Vec<_>>()
        };
        self.cells(&vec![false; headers.len()], rows, &cells)
    }

    /// A table whose cells are already written in the format, with the headings first. The columns
    /// after the first `labels` are aligned to the right, and text wraps at `width` into blocks.
    pub fn grid(&mut self, rows: &[Vec<String>], labels: usize, width: usize) -> io::Result<()> {
        let widths: Vec<usize> = (0..rows[0].len())
            .map(|column| 2 + rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
            .collect();
        let room = if self.format == Format::Text {
            (width + 2).saturating_sub(widths[..labels].iter().sum()).max(width / 2)
        } else {
            usize::MAX
        };
        let mut start = labels;
        while start < widths.len() {
            let totals = widths[start..]
                .iter()
                .scan(0, |total, width| Some(std::mem::replace(total, *total + width) + width));
            let end = start + totals.take_while(|&total| total <= room).count().max(1);
            let to_right: Vec<bool> =
                (0..labels + end - start).map(|column| column >= labels).collect();
            self.cells(&to_right, rows.len() - 1, &|index| {
                [&rows[index][..labels], &rows[index][start..end]].concat()
            })?;
            start = end;
        }
        Ok(())
    }

    /// `cells` gives the headings for 0, and then each row.
    fn cells(
        &mut self,
        to_right: &[bool],
        rows: usize,
        cells: &dyn Fn(usize) -> Vec<String>,
    ) -> io::Result<()> {
        self.begin_block()?;
        let format = self.format;
        let aligned = |left: &str, right: &str| {
            to_right.iter().map(|&it| if it { right } else { left }).collect::<String>()
        };
        let out = &mut *self.out;
        match format {
            Format::Csv => {
                let mut writer = csv::Writer::from_writer(out);
                let as_io = |error: csv::Error| match error.into_kind() {
                    csv::ErrorKind::Io(error) => error,
                    other => io::Error::other(format!("{other:?}")),
                };
                (0..=rows)
                    .try_for_each(|index| writer.write_record(cells(index)))
                    .map_err(as_io)?;
                writer.flush()
            }
            Format::Markdown => (0..=rows).try_for_each(|index| {
                writeln!(out, "| {} |", cells(index).join(" | "))?;
                if index == 0 { writeln!(out, "|{}", aligned("---|", "--:|")) } else { Ok(()) }
            }),
            Format::Latex => {
                writeln!(out, "\\begin{{tabular}}{{{}}}", aligned("l", "r"))?;
                // The empty group keeps a row that starts with [ or * out of the line break before it.
                (0..=rows).try_for_each(|index| {
                    writeln!(
                        out,
                        "{{}}{} \\\\{}",
                        cells(index).join(" & "),
                        if index == 0 {
                            " \\hline"
                        } else if to_right.contains(&true) {
                            "[2pt]"
                        } else {
                            ""
                        }
                    )
                })?;
                writeln!(out, "\\end{{tabular}}")
            }
            Format::Text | Format::Json => {
                let mut widths = vec![0; to_right.len()];
                for index in (0..rows.min(MEASURED_ROWS)).chain([rows]) {
                    widths
                        .iter_mut()
                        .zip(cells(index))
                        .for_each(|(width, cell)| *width = cell.width().clamp(*width, 60));
                }
                (0..=rows).try_for_each(|index| {
                    let padded = |(cell, (width, &to_right)): (String, (&usize, &bool))| {
                        let space = " ".repeat(width.saturating_sub(cell.width()));
                        if to_right {
                            format!("{space}{cell}  ")
                        } else {
                            format!("{cell}{space}  ")
                        }
                    };
                    writeln!(
                        out,
                        "{}",
                        cells(index)
                            .into_iter()
                            .zip(widths.iter().zip(to_right))
                            .map(padded)
                            .collect::<String>()
                            .trim_end()
                    )
                })
            }
        }
    }
}

/// Items as in a sentence, with `last` before the last one: "0, 2 or 5". A long list is cut short.
pub(crate) fn in_words(items: impl IntoIterator<Item = String>, last: &str) -> String {
    const MOST: usize = 30;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        Some((final_item, rest @ [_, ..])) => format!("{} {last} {final_item}", rest.join(", ")),
        _ => shown.concat(),
    }
}
