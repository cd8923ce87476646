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

/// Text as it may stand in a format, whatever it holds.
fn escaped(text: &str, format: Format) -> String {
    let printable = || text.chars().map(|it| if it.is_control() { ' ' } else { it });
    match format {
        Format::Latex => latex::escape(text),
        Format::Markdown => printable()
            .flat_map(|it| "\\`*_[]<>|&~$".contains(it).then_some('\\').into_iter().chain([it]))
            .collect(),
        // A spreadsheet would run these as formulas. An apostrophe keeps them text.
        Format::Csv
            if text.starts_with(['=', '+', '-', '@', '\t', '\r'])
                && text.parse::<i128>().is_err() =>
        {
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
        self.begin_block()?;
        let format = self.format;
        let cells = |index: usize| {
            let cells = index
                .checked_sub(1)
                .map_or_else(|| headers.iter().map(|&it| it.to_owned()).collect(), row);
            cells.iter().map(|cell| escaped(cell, format)).collect::<Vec<_>>()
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
                if index == 0 { writeln!(out, "|{}", "---|".repeat(headers.len())) } else { Ok(()) }
            }),
            Format::Latex => {
                writeln!(out, "\\begin{{tabular}}{{{}}}", "l".repeat(headers.len()))?;
                // The empty group keeps a row that starts with [ or * out of the line break before it.
                (0..=rows).try_for_each(|index| {
                    writeln!(
                        out,
                        "{{}}{} \\\\{}",
                        cells(index).join(" & "),
                        if index == 0 { " \\hline" } else { "" }
                    )
                })?;
                writeln!(out, "\\end{{tabular}}")
            }
            Format::Text | Format::Json => {
                let mut widths = vec![0; headers.len()];
                for index in (0..rows.min(MEASURED_ROWS)).chain([rows]) {
                    widths
                        .iter_mut()
                        .zip(cells(index))
                        .for_each(|(width, cell)| *width = cell.width().clamp(*width, 60));
                }
                (0..=rows).try_for_each(|index| {
                    let padded = |(cell, width): (String, &usize)| {
                        format!("{cell}{}", " ".repeat(2 + width.saturating_sub(cell.width())))
                    };
                    writeln!(
                        out,
                        "{}",
                        cells(index)
                            .into_iter()
                            .zip(&widths)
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
pub(super) fn in_words(items: impl IntoIterator<Item = String>, last: &str) -> String {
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
