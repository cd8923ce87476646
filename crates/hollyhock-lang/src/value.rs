//! What expressions evaluate to.

use std::cmp::Ordering;
use std::sync::Arc;

use hollyhock::internal::{MOST_NESTING, deeper};
use hollyhock::rules::TicTacToe;
use hollyhock::{Error, ErrorKind, Game, Graph, HeapRule, Number, Outcome, Position, Result};

use crate::scope::Definition;

/// A list holds at most this many items, counting those of the lists within it.
pub(crate) const MOST_ITEMS: usize = 10_000_000;

#[derive(Clone)]
pub(crate) enum Value {
    /// Literals and arithmetic on them, with no braces and no board.
    Arithmetic(Position),
    Position(Position),
    Truth(bool),
    Outcome(Outcome),
    Order(Option<Ordering>),
    Text(Arc<str>),
    List(Arc<List>),
    Graph(Graph),
    Rule(HeapRule),
    TicTacToe(TicTacToe),
    Function(Arc<Definition>),
}

pub(crate) struct List {
    pub items: Vec<Value>,
    /// With all inner lists written out.
    pub size: usize,
    depth: usize,
}

impl Drop for List {
    fn drop(&mut self) {
        let items = std::mem::take(&mut self.items);
        deeper(|| drop(items));
    }
}

pub(crate) fn too_many_items() -> Error {
    Error::new(
        ErrorKind::Size,
        "this list passes the limit of 10,000,000 items, or of 10,000 levels",
    )
}

impl Value {
    pub fn list(items: Vec<Self>) -> Result<Self> {
        let (mut size, mut depth) = (items.len(), 1);
        for item in &items {
            if let Self::List(inner) = item {
                (size, depth) = (size.saturating_add(inner.size), depth.max(inner.depth + 1));
            }
        }
        if size > MOST_ITEMS || depth > MOST_NESTING {
            return Err(too_many_items());
        }
        Ok(Self::List(Arc::new(List { items, size, depth })))
    }

    /// A position that is arithmetic only if it was made of arithmetic alone.
    pub fn derived<'a>(position: Position, from: impl IntoIterator<Item = &'a Self>) -> Self {
        if from.into_iter().all(Self::is_arithmetic) {
            Self::Arithmetic(position)
        } else {
            Self::Position(position)
        }
    }

    pub fn is_arithmetic(&self) -> bool {
        matches!(self, Self::Arithmetic(_))
    }

    /// What this is, for error messages.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Arithmetic(_) | Self::Position(_) => "a game",
            Self::Truth(_) => "true or false",
            Self::Outcome(_) => "an outcome",
            Self::Order(_) => "the result of a comparison",
            Self::Text(_) => "a string",
            Self::List(_) => "a list",
            Self::Graph(_) => "a graph",
            Self::Rule(_) => "a rule with no heaps",
            Self::TicTacToe(_) => "tic-tac-toe",
            Self::Function(_) => "a function",
        }
    }

    pub fn mismatch(&self, wanted: &str) -> Error {
        let hint = match self {
            Self::List(_) if wanted == "a game" => {
                "; a game has a bar between its braces, as in {0|1}"
            }
            Self::Graph(_) if wanted == "a game" => "; play on it with col(...) or snort(...)",
            Self::Text(_) if wanted == "a game" => "; an expression takes no quotes here",
            Self::Function(_) if wanted == "a game" => "; call it with its arguments",
            Self::Rule(_) if wanted == "a game" => "; give it heaps, as in kayles(10)",
            Self::TicTacToe(_) if wanted == "a game" => {
                ", which has draws, so it has no value and cannot be added"
            }
            _ => "",
        };
        Error::invalid(format!("expected {wanted}, but this is {}{hint}", self.description()))
    }

    pub fn position(&self) -> Result<&Position> {
        match self {
            Self::Arithmetic(position) | Self::Position(position) => Ok(position),
            _ => Err(self.mismatch("a game")),
        }
    }

    pub fn rule(&self) -> Result<&HeapRule> {
        match self {
            Self::Rule(rule) => Ok(rule),
            _ => Err(self.mismatch("a rule with no heaps, such as kayles or subtraction([1,3,4])")),
        }
    }

    pub fn length(&self) -> Result<usize> {
        match self {
            Self::List(list) => Ok(list.items.len()),
            Self::Text(text) => Ok(text.chars().count()),
            _ => Err(self.mismatch("a list or a string")),
        }
    }

    /// A list's items, or else this value alone.
    pub fn items(&self) -> &[Self] {
        if let Self::List(list) = self { &list.items } else { std::slice::from_ref(self) }
    }

    pub fn truth(&self) -> Result<bool> {
        match self {
            Self::Truth(truth) => Ok(*truth),
            _ => Err(self.mismatch("true or false")),
        }
    }
}

/// A string as it is written.
pub(crate) fn quoted(text: &str) -> String {
    if text.contains(['"', '“', '”']) { format!("'{text}'") } else { format!("\"{text}\"") }
}

/// The sign for how two games compare.
pub(crate) fn order_sign(order: Option<Ordering>) -> &'static str {
    match order {
        Some(Ordering::Less) => "<",
        Some(Ordering::Equal) => "=",
        Some(Ordering::Greater) => ">",
        None => "||",
    }
}

impl From<Game> for Value {
    fn from(game: Game) -> Self {
        Self::Arithmetic(game.into())
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Game::from(number).into()
    }
}
