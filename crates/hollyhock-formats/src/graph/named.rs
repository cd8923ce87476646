//! A game graph read from a file in any of the formats.

use std::borrow::Cow;

use hollyhock::{Error, GameGraph, Result};

use super::names::{Builder, Names};
use super::{dot, json, moves};
use crate::sheet::Sheet;
use crate::span::span_of;
use crate::warning::{Warning, warning};

/// A text that was copied with its Markdown fence, with spaces in place of the fence.
fn unfenced(text: &str) -> Cow<'_, str> {
    let inside = text.trim_start_matches('\u{feff}').trim();
    let mut lines = inside.lines();
    let opening = lines.next().filter(|line| line.starts_with("```"));
    let closing = lines.next_back().filter(|line| line.trim() == "```");
    let mut text_alone = Cow::Borrowed(text);
    for fence in opening.into_iter().chain(opening.and(closing)) {
        text_alone.to_mut().replace_range(span_of(fence, text), &" ".repeat(fence.len()));
    }
    text_alone
}

/// A game graph with the names of its positions, in the order in which its file first has them.
pub struct NamedGraph {
    names: Names,
    graph: GameGraph,
    warnings: Vec<Warning>,
}

impl NamedGraph {
    /// Reads a list of moves (`a -> b, c` or `a: b c`), a CSV file with `from` and `to` columns, a
    /// DOT digraph, or a JSON object from each position to a list. It tells which from the text.
    pub fn read(text: &str) -> Result<Self> {
        let (mut builder, text) = (Builder::default(), &*unfenced(text));
        if let Some(json) = json::start(text) {
            json::read(text, json, &mut builder)?;
        } else if dot::is_dot(text) {
            dot::read(text, &mut builder)?;
        } else if let Some((sheet, columns)) = Sheet::with_header(text, from_and_to) {
            read_sheet(sheet, columns, &mut builder)?;
        } else {
            moves::read(text, &mut builder)?;
        }
        let (names, moves, warnings) = builder.finish();
        if names.len() == 0 {
            return Err(Error::invalid("this game graph has no positions"));
        }
        Ok(Self { graph: GameGraph::new(names.len(), moves)?, names, warnings })
    }

    /// Guesses that the reader made, such as which line is a title.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// Takes a graph apart into its names and its moves.
pub fn graph_parts(graph: NamedGraph) -> (Names, GameGraph) {
    (graph.names, graph.graph)
}

fn from_and_to(header: &[String]) -> Option<[usize; 2]> {
    let column = |names: [&str; 2]| {
        header.iter().position(|cell| names.iter().any(|it| cell.eq_ignore_ascii_case(it)))
    };
    Some([column(["from", "source"])?, column(["to", "target"])?])
}

fn read_sheet(mut sheet: Sheet, [from, to]: [usize; 2], builder: &mut Builder) -> Result<()> {
    let mut possible_lists = Vec::new();
    while let Some(row) = sheet.next_row()? {
        let fault = |message: &str| Err(Error::invalid(message).at(row.span()));
        match (row.cell(from), row.cell(to)) {
            _ if row.has_extra_cells() => {
                return fault(
                    "this row has more cells than the header: put quotes around a name that holds the separator",
                );
            }
            _ if row.repeats_header() => {}
            _ if row.cells().count() == 1 && !builder.has(row.cell(0)) => {
                let message = "this row is taken for a remark; for a position with no moves, give it an empty `to` cell".to_owned();
                builder.warnings.push(warning(message, row.span()));
            }
            ("", _) => return fault("this row has no position in its `from` column"),
            (from, "") => drop(builder.position(from)),
            (from, to) => {
                let known = builder.names.len();
                let pair = (builder.position(from), builder.position(to));
                builder.moves.push(pair);
                possible_lists.extend(
                    (pair.1 as usize >= known && to.contains([',', ';']))
                        .then(|| (pair.1, row.span())),
                );
            }
        }
    }
    let is_list = |it: &(u32, _)| {
        builder.names.get(it.0 as usize).split([',', ';']).any(|name| builder.has(name.trim()))
    };
    if let Some((_, span)) = possible_lists.into_iter().find(is_list) {
        let message =
            "this `to` cell is taken for one name; for several moves, give each its own row"
                .to_owned();
        builder.warnings.push(warning(message, span));
    }
    Ok(())
}
