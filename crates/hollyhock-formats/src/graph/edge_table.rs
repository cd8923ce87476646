//! A game graph as a table in CSV or Markdown, with one move in each row.

use hollyhock::{Error, Result};

use super::names::Builder;
use crate::sheet::Sheet;
use crate::warning::warning;

/// The columns of the moves' starts and ends, if this row is the header of a table of moves.
pub(super) fn from_and_to(header: &[String]) -> Option<[usize; 2]> {
    let column = |names: [&str; 2]| {
        header.iter().position(|cell| names.iter().any(|it| cell.eq_ignore_ascii_case(it)))
    };
    Some([column(["from", "source"])?, column(["to", "target"])?])
}

/// Reads the rows that follow the header.
pub(super) fn read(mut sheet: Sheet, [from, to]: [usize; 2], builder: &mut Builder) -> Result<()> {
    let header = sheet.header();
    let is_twice = |column: usize| {
        header[column + 1..].iter().any(|it| it.eq_ignore_ascii_case(&header[column]))
    };
    if let Some(column) = [from, to].into_iter().find(|&it| is_twice(it)) {
        let message = format!("only the first column headed `{}` is read", header[column]);
        builder.warnings.push(warning(message, sheet.span()));
    }
    // A spreadsheet pads the header to the widest row, so a second move in a row has no heading.
    let mut unheaded = Some(to + 1).filter(|&it| header.get(it).is_some_and(String::is_empty));
    let (mut possible_lists, mut possible_total) = (Vec::new(), None);
    while let Some(row) = sheet.next_row()? {
        let fault = |message: &str| Err(Error::invalid(message).at(row.span()));
        if unheaded.take_if(|column| !row.cell(*column).is_empty()).is_some() {
            let message = "the cell after `to` has no heading, and is passed over; for several moves, give each its own row";
            builder.warnings.push(warning(message, row.span()));
        }
        match (row.cell(from), row.cell(to)) {
            _ if row.has_extra_cells() => {
                return fault(
                    "this row has more cells than the header: put quotes around a name that holds the separator",
                );
            }
            _ if row.repeats_header()? => {}
            _ if row.cells().count() == 1 && !builder.has(row.cell(0)) => {
                let message = "this row is taken for a remark; for a position with no moves, give it an empty `to` cell";
                builder.warnings.push(warning(message, row.span()));
            }
            ("", _) => return fault("this row has no position in its `from` column"),
            (from, to) => {
                let known = builder.names.len();
                let start = builder.position(from);
                if start as usize >= known && is_total(from) {
                    possible_total = Some(row.span());
                }
                if !to.is_empty() {
                    let end = builder.position(to);
                    builder.moves.push((start, end));
                    if end as usize >= known && to.contains(LIST_SEPARATORS) {
                        possible_lists.push((end, row.span()));
                    }
                }
            }
        }
    }
    let is_list = |(position, _): &(u32, _)| {
        let name = builder.names.get(*position as usize);
        let mut pieces = name.split(LIST_SEPARATORS).filter(|it| !it.is_empty());
        // Names such as `game over` or `a/b` are common, so there every piece must be a position.
        match name.contains([',', ';']) {
            true => pieces.any(|it| builder.has(it)),
            false => pieces.all(|it| builder.has(it)),
        }
    };
    possible_lists.retain(is_list);
    if let Some((_, span)) = first_without_moves(possible_lists, builder) {
        let message =
            "this `to` cell is taken for one name; for several moves, give each its own row";
        builder.warnings.push(warning(message, span));
    }
    let message = "this row is taken for a position; if it is a total, remove it";
    builder.warnings.extend(possible_total.map(|span| warning(message, span)));
    Ok(())
}

/// What may stand between several positions in one cell.
const LIST_SEPARATORS: [char; 6] = [',', ';', ' ', '\n', '/', '|'];

fn is_total(name: &str) -> bool {
    let words = ["total", "totals", "grand total", "subtotal", "sum", "count"];
    words.iter().any(|it| name.trim_end_matches(':').eq_ignore_ascii_case(it))
}

/// The first of these positions that has no moves. One that has a row of its own is surely a position.
fn first_without_moves<T>(positions: Vec<(u32, T)>, builder: &Builder) -> Option<(u32, T)> {
    positions.first()?;
    let mut has_moves = vec![false; builder.names.len()];
    builder.moves.iter().for_each(|it| has_moves[it.0 as usize] = true);
    positions.into_iter().find(|it| !has_moves[it.0 as usize])
}
