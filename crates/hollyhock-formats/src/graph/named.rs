//! A game graph read from a file in any of the formats.

use std::borrow::Cow;

use hollyhock::{Error, GameGraph, Result};

use super::names::{Builder, Names};
use super::{dot, doubts, edge_table, json, moves};
use crate::sheet::Sheet;
use crate::span::span_of;
use crate::warning::Warning;

/// Blanks out a Markdown code fence around the text. Spaces take its place, so that spans stay right.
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
    /// Reads a list of moves (`a -> b, c` or `a: b c`), a CSV or Markdown table with `from` and `to`
    /// columns, a DOT digraph, or a JSON object from each position to a list.
    /// It tells which from the text.
    pub fn read(text: &str) -> Result<Self> {
        let (mut builder, text) = (Builder::default(), &*unfenced(text));
        if let Some(json) = json::start(text) {
            json::read(text, json, &mut builder)?;
        } else if dot::is_dot(text) {
            dot::read(text, &mut builder)?;
        } else if let Some((sheet, columns)) = Sheet::with_header(text, edge_table::from_and_to) {
            edge_table::read(sheet, columns, &mut builder)?;
        } else {
            moves::read(text, &mut builder)?;
        }
        let (names, moves, mut warnings) = builder.finish();
        if names.len() == 0 {
            return Err(Error::invalid("this game graph has no positions"));
        }
        warnings.extend(doubts::about_names(&names, &moves, text));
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
