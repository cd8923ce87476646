//! How the language calls a ruleset, without knowing anything of it.

use std::ops::Range;

use crate::{Error, Graph, Number, Position, Result};

/// Every built-in ruleset.
pub const RULESETS: &[Entry] = super::ENTRIES;

/// One ruleset's function in the language.
pub struct Entry {
    pub name: &'static str,
    /// The ways to call it.
    pub usage: &'static [&'static str],
    /// The names of its keyword arguments.
    pub keywords: &'static [&'static str],
    pub about: &'static str,
    /// An expression, and how its answer prints.
    pub example: (&'static str, &'static str),
    /// The boards that a census of one size runs through.
    pub fillings: Fillings,
    /// Gives `None` if the arguments fit none of the ways to call it.
    pub build: fn(&Call) -> Result<Option<Position>>,
}

/// The letters that fill a board, and the symmetries that keep its value. A census is fastest if moves
/// lead to earlier letters, since it has then met every option already.
#[derive(Clone, Copy)]
pub enum Fillings {
    /// The ruleset has no board of letters.
    None,
    /// It is played on any graph.
    Graphs,
    Strip(&'static str, Symmetry),
    Grid(&'static str, Symmetry),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    /// East with west, and north with south.
    Flips,
    /// The flips, and rows with columns.
    Turns,
}

pub struct Call<'a> {
    pub arguments: &'a [Argument],
    pub keywords: &'a [(&'a str, Argument)],
}

impl Call<'_> {
    pub(crate) fn keyword(&self, name: &str) -> Option<&Argument> {
        self.keywords.iter().find(|keyword| keyword.0 == name).map(|keyword| &keyword.1)
    }
}

/// An evaluated argument, and where it was written.
pub struct Argument {
    pub datum: Datum,
    pub span: Range<usize>,
    /// Where its text starts, if it is a string that was written in place.
    pub text_start: Option<usize>,
}

pub enum Datum {
    Number(Number),
    Text(String),
    List(Vec<Argument>),
    Graph(Graph),
    /// Anything else, by what it is, such as "a game that is no number".
    Other(&'static str),
}

impl Argument {
    fn error(&self, message: impl Into<String>) -> Error {
        Error::invalid(message).at(self.span.clone())
    }

    fn mismatch(&self, wanted: &str) -> Error {
        let found = match self.datum {
            Datum::Number(_) => "a number",
            Datum::Text(_) => "a string",
            Datum::List(_) => "a list",
            Datum::Graph(_) => "a graph",
            Datum::Other(what) => what,
        };
        self.error(format!("expected {wanted}, but this is {found}"))
    }

    pub(crate) fn is_text(&self) -> bool {
        matches!(self.datum, Datum::Text(_))
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Datum::List(items) = &self.datum { Some(items) } else { None }
    }

    /// A count of any size.
    pub fn whole(&self) -> Result<Number> {
        let Datum::Number(number) = &self.datum else { return Err(self.mismatch("a size")) };
        if number.sign().is_lt() {
            return Err(self.error("a size cannot be negative"));
        }
        if !number.is_integer() {
            return Err(self.error("a size must be an integer"));
        }
        Ok(number.clone())
    }

    /// A count of rows, chairs or the like.
    pub fn size<T: TryFrom<i64>>(&self) -> Result<T> {
        let number = self.whole()?;
        let size = number.to_i64().and_then(|size| T::try_from(size).ok());
        size.ok_or_else(|| {
            Error::size("this size passes the limit of 2^63 - 1").at(self.span.clone())
        })
    }

    /// Reads a string, and turns a place within it into a place in the input.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let Datum::Text(text) = &self.datum else {
            return Err(self.mismatch("a string in quotes"));
        };
        read(text).map_err(|error| match error.span().zip(self.text_start) {
            Some((inner, start)) => error.at(start + inner.start..start + inner.end),
            None => error.at(self.span.clone()),
        })
    }

    /// The name of a node: a string or a number.
    pub(crate) fn name(&self) -> Result<String> {
        match &self.datum {
            Datum::Text(text) => Ok(text.clone()),
            Datum::Number(number) => Ok(number.to_string()),
            _ => Err(self.mismatch("the name of a node")),
        }
    }

    pub(crate) fn graph(&self) -> Result<Graph> {
        let edge = |pair: &Self| match &pair.datum {
            Datum::List(ends) if let [a, b] = ends.as_slice() => Ok((a.name()?, b.name()?)),
            _ => Err(pair.error("each edge in the list must be a pair of nodes, such as [1, 2]")),
        };
        match &self.datum {
            Datum::Graph(graph) => Ok(graph.clone()),
            Datum::Text(_) => self.read(str::parse),
            Datum::List(pairs) => {
                Graph::from_edges(pairs.iter().map(edge).collect::<Result<Vec<_>>>()?)
            }
            _ => Err(self.mismatch("a graph, such as \"a-b b-c\" or path(3)")),
        }
    }
}

/// The position for a call whose one argument is a drawn board.
pub(super) fn called_with_board(
    call: &Call,
    read: fn(&str) -> Result<Position>,
) -> Result<Option<Position>> {
    let [board] = call.arguments else { return Ok(None) };
    board.read(read).map(Some)
}
