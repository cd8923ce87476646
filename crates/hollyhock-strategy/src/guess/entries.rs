//! A teacher's sheet of names and guesses.

use std::collections::HashSet;

use dashu_ratio::RBig;
use hollyhock::{Error, Result};
use hollyhock_formats::{SEPARATORS, Sheet, Warning, warning};

use super::exact::{self, decimal};
use super::game::GuessingGame;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub guess: RBig,
}

/// A row that does not count.
#[derive(Clone, Debug)]
pub(crate) struct Skipped {
    pub line: usize,
    pub name: String,
    pub reason: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entries {
    pub valid: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Warning>,
}

const GUESS: [&str; 2] = ["guess", "guesses"];

struct Columns {
    guess: usize,
    names: Vec<usize>,
}

fn is_number(cell: &str) -> bool {
    exact::read(cell).is_some()
}

fn has_word(text: &str, words: &[&str]) -> bool {
    text.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| words.contains(&word))
}

/// The columns whose headings have any of these words.
fn headed(header: &[String], words: &[&str]) -> Vec<usize> {
    (0..header.len()).filter(|&column| has_word(&header[column], words)).collect()
}

fn is_summary(name: &str) -> bool {
    has_word(name, &["total", "average", "median"])
        || ["sum", "mean"].contains(&name.to_lowercase().as_str())
}

/// The sheet at its first row of data, and the columns that may hold the guesses.
fn open<'a>(text: &'a str, column: Option<&str>) -> Result<(Sheet<'a>, Vec<usize>)> {
    // A title may speak of guesses too, but it fills only one cell.
    let is_header = |row: &[String]| {
        row.iter().filter(|it| !it.is_empty()).count() > 1 && !row.iter().any(|it| is_number(it))
    };
    if let Some(heading) = column {
        let find = |row: &[String]| {
            row.iter().position(|cell| cell.to_lowercase() == heading.trim().to_lowercase())
        };
        let found = Sheet::with_header(text, find).map(|(sheet, column)| (sheet, vec![column]));
        return found.ok_or_else(|| Error::invalid(format!("no column has the heading {heading}")));
    }
    if let Some(found) = Sheet::with_header(text, |row| {
        Some(headed(row, &GUESS)).filter(|it| !it.is_empty() && is_header(row))
    }) {
        return Ok(found);
    }
    // With no such heading, the separator is the first that gives columns of numbers.
    for separator in SEPARATORS {
        let (mut sheet, mut numbers, mut rows, mut is_split) =
            (Sheet::new(text, separator), Vec::<usize>::new(), 0, false);
        let (mut titles, mut widths) = (0, Vec::new());
        while let Ok(Some(row)) = sheet.next_row() {
            numbers.resize(numbers.len().max(row.cells().count()), 0);
            row.cells()
                .zip(&mut numbers)
                .for_each(|(cell, count)| *count += usize::from(is_number(cell)));
            widths.push(row.width());
            is_split |= row.cells().count() > 1;
            if numbers.iter().any(|&count| count > 0) { rows += 1 } else { titles += 1 }
        }
        let is_lone = !is_split && numbers.first().is_some_and(|&count| 2 * count > rows);
        let columns: Vec<usize> =
            (0..numbers.len()).filter(|&it| numbers[it] > 0 && 2 * numbers[it] >= rows).collect();
        if !columns.is_empty() && (is_split || is_lone) {
            let mut sheet = Sheet::new(text, separator);
            (0..titles).try_for_each(|_| sheet.next_row().map(drop))?;
            widths.sort_unstable();
            sheet.take_row_as_header(widths[(widths.len() - 1) / 2]);
            return Ok((sheet, columns));
        }
    }
    Err(Error::invalid(
        "no column of guesses was found: expected CSV with a column of names and one of numbers",
    ))
}

impl Columns {
    fn choose(header: &[String], candidates: &[usize]) -> Result<Self> {
        let exact = candidates
            .iter()
            .filter(|&&it| header.get(it).is_some_and(|it| it.eq_ignore_ascii_case("guess")));
        let ((&[guess], _) | (_, &[&guess])) = (candidates, &exact.collect::<Vec<_>>()[..]) else {
            let name = |&column: &usize| {
                header
                    .get(column)
                    .filter(|it| !it.is_empty())
                    .cloned()
                    .unwrap_or_else(|| format!("column {}", column + 1))
            };
            let names = candidates.iter().map(name).collect::<Vec<_>>().join(", ");
            return Err(Error::invalid(format!(
                "which column holds the guesses? It could be any of: {names}. Give it the heading guess, or name its heading with --column"
            )));
        };
        let without_guess = |words: &[&str]| {
            Some(headed(header, words).into_iter().filter(|&it| it != guess).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
        };
        let exact = header.iter().position(|it| it.eq_ignore_ascii_case("name")).map(|it| vec![it]);
        let mut names = exact
            .or_else(|| without_guess(&["name", "names", "firstname", "lastname", "surname"]))
            .or_else(|| without_guess(&["student", "player"]))
            .unwrap_or_default();
        if names.len() > 1 {
            names.retain(|&it| !header[it].to_lowercase().contains("user"));
        }
        Ok(Self { guess, names })
    }

    fn name(&self, row: &Sheet, line: usize) -> String {
        let given: Vec<&str> =
            self.names.iter().map(|&column| row.cell(column)).filter(|it| !it.is_empty()).collect();
        let is_wordy = |&(column, cell): &(usize, &str)| {
            column != self.guess && cell.starts_with(char::is_alphabetic)
        };
        match (
            given.is_empty(),
            row.cells().enumerate().find(is_wordy).filter(|_| self.names.is_empty()),
        ) {
            (false, _) => given.join(" "),
            (true, Some((_, cell))) => cell.to_owned(),
            (true, None) => format!("line {line}"),
        }
    }

    /// The row's guess, or why it has none.
    fn guess(&self, row: &Sheet, game: &GuessingGame) -> Result<RBig, String> {
        let cell = row.cell(self.guess);
        if row.has_extra_cells() {
            return Err(
                "the row has a cell too many, perhaps from a decimal comma outside quotes".into()
            );
        }
        let Some(guess) = exact::read(cell) else {
            return Err(if cell.is_empty() {
                "there is no guess".into()
            } else {
                format!("\"{cell}\" is not a number")
            });
        };
        let may_be_thousands = cell.split_once([',', '.']).is_some_and(|(whole, places)| {
            places.len() == 3 && whole.len() <= 3 && !whole.starts_with('0')
        });
        if may_be_thousands && guess >= RBig::ONE && &guess * RBig::from(1000) <= game.max {
            Err(format!("{cell} may have a decimal mark or a thousands mark"))
        } else if guess < RBig::ZERO || guess > game.max {
            Err(format!("{cell} is not between 0 and {}", decimal(&game.max).0))
        } else if game.integers && !guess.is_int() {
            Err(format!("{cell} is not an integer"))
        } else {
            Ok(guess)
        }
    }
}

impl Entries {
    pub fn read(text: &str, column: Option<&str>, game: &GuessingGame) -> Result<Self> {
        let (mut sheet, candidates) = open(text, column)?;
        let columns = Columns::choose(sheet.header(), &candidates)?;
        let (mut entries, mut seen) = (Self::default(), HashSet::new());
        let heading = sheet.header().get(columns.guess).filter(|it| !it.is_empty());
        if let Some(heading) = heading.filter(|it| column.is_none() && !has_word(it, &GUESS)) {
            let message = format!(
                "this row is taken for headings, and the column \"{heading}\" for the guesses"
            );
            entries.warnings.push(warning(message, sheet.span()));
        }
        let (mut line, mut counted) = (1, 0);
        while let Some(row) = sheet.next_row()? {
            line += text[std::mem::replace(&mut counted, row.span().start)..row.span().start]
                .matches('\n')
                .count();
            let name = columns.name(row, line);
            let mut warn = |message: String| entries.warnings.push(warning(message, row.span()));
            match columns.guess(row, game) {
                _ if row.repeats_header() => {}
                Ok(_) if is_summary(&name) => {
                    warn(format!("the row \"{name}\" is taken for a summary, and left out"));
                }
                Ok(guess) => {
                    if !seen.insert(name.clone()) {
                        warn(format!("{name} has guessed before; both guesses count"));
                    }
                    entries.valid.push(Entry { name, guess });
                }
                Err(reason) => {
                    warn(format!("{name} is left out: {reason}"));
                    entries.skipped.push(Skipped { line, name, reason });
                }
            }
        }
        match (entries.valid.is_empty(), entries.warnings.last()) {
            (false, _) => Ok(entries),
            (true, None) => Err(Error::invalid("the file has no guesses")),
            (true, Some(last)) => {
                Err(Error::invalid(format!("no row has a guess that counts; {last}"))
                    .at(last.span()))
            }
        }
    }
}
