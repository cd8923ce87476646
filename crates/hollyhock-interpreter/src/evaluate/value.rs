//! What expressions evaluate to.

use std::cmp::Ordering;
use std::sync::Arc;

use hollyhock::{Error, ErrorKind, Game, Graph, HeapRule, Number, Outcome, Position, Result};
use hollyhock_search::Inspect;
use hollyhock_values::notation::MOST_NESTING;
use hollyhock_values::stack::deeper;

use crate::syntax::Definition;

/// A list holds at most this many items, counting those of the lists within it.
pub const MOST_ITEMS: usize = 10_000_000;

/// A value of the language.
#[derive(Clone)]
pub enum Value {
    /// A game made of literals and arithmetic on them, with no braces and no board.
    Arithmetic(Position),
    /// Any other game, with its real moves.
    Position(Position),
    /// `true` or `false`.
    Truth(bool),
    /// Who wins.
    Outcome(Outcome),
    /// How two games compare. It is `None` if they are confused.
    Order(Option<Ordering>),
    /// A string.
    Text(Arc<str>),
    /// A list.
    List(Arc<List>),
    /// A graph to play on.
    Graph(Graph),
    /// The rule of a heap game, with no heaps.
    Rule(HeapRule),
    /// A function that a statement defined.
    Function(Arc<Definition>),
}

/// The contents of a list.
pub struct List {
    /// The items, in order.
    pub items: Vec<Value>,
    /// How many items there are, counting those of all inner lists.
    pub(crate) size: usize,
    depth: usize,
}

impl Drop for List {
    fn drop(&mut self) {
        let items = std::mem::take(&mut self.items);
        deeper(|| drop(items));
    }
}

pub fn too_many_items() -> Error {
    Error::new(
        ErrorKind::Size,
        "this list passes the limit of 10,000,000 items, or of 10,000 levels",
    )
}

impl Value {
    /// A list of these items, unless it is too large or too deep.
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

    /// The value for a position that was made from other values. It is `Arithmetic` if they all are.
    pub fn derived<'a>(position: Position, from: impl IntoIterator<Item = &'a Self>) -> Self {
        if from.into_iter().all(Self::is_arithmetic) {
            Self::Arithmetic(position)
        } else {
            Self::Position(position)
        }
    }

    /// Whether this is a game with no braces and no board in it.
    pub fn is_arithmetic(&self) -> bool {
        matches!(self, Self::Arithmetic(_))
    }

    /// What this is, for error messages.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Position(position) if !position.is_short() => {
                position.game_name().unwrap_or("a game with draws")
            }
            Self::Arithmetic(_) | Self::Position(_) => "a game",
            Self::Truth(_) => "true or false",
            Self::Outcome(_) => "an outcome",
            Self::Order(_) => "the result of a comparison",
            Self::Text(_) => "a string",
            Self::List(_) => "a list",
            Self::Graph(_) => "a graph",
            Self::Rule(_) => "a rule with no heaps",
            Self::Function(_) => "a function",
        }
    }

    /// The error for finding this where `wanted` should be, with a hint for the usual mistakes.
    pub fn mismatch(&self, wanted: &str) -> Error {
        let hint = match self {
            Self::List(_) if wanted == "a game" => {
                "; a game has a bar between its braces, as in {0|1}"
            }
            Self::Graph(_) if wanted == "a game" => "; play on it with col(...) or snort(...)",
            Self::Text(_) if wanted == "a game" => "; an expression takes no quotes here",
            Self::Function(_) if wanted == "a game" => "; call it with its arguments",
            Self::Rule(_) if wanted == "a game" => "; give it heaps, as in kayles(10)",
            Self::Position(_) if wanted == "a game" => {
                ", which has draws, so it has no value and cannot be added"
            }
            _ => "",
        };
        Error::invalid(format!("expected {wanted}, but this is {}{hint}", self.description()))
    }

    /// The position that this is. It fails unless the position has a value, and so can be added.
    pub fn position(&self) -> Result<&Position> {
        self.playable()
            .and_then(|it| if it.is_short() { Ok(it) } else { Err(self.mismatch("a game")) })
    }

    /// The position that this is, which may have draws and so no value.
    pub fn playable(&self) -> Result<&Position> {
        match self {
            Self::Arithmetic(position) | Self::Position(position) => Ok(position),
            _ => Err(self.mismatch("a game")),
        }
    }

    /// The heap rule, or an error if this is none.
    pub fn rule(&self) -> Result<&HeapRule> {
        match self {
            Self::Rule(rule) => Ok(rule),
            _ => Err(self.mismatch("a rule with no heaps, such as kayles or subtraction([1,3,4])")),
        }
    }

    /// The number of items in a list, or of characters in a string.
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

    /// The truth value, or an error if this is none.
    pub fn truth(&self) -> Result<bool> {
        match self {
            Self::Truth(truth) => Ok(*truth),
            _ => Err(self.mismatch("true or false")),
        }
    }
}

/// A string as it is written.
pub fn quoted(text: &str) -> String {
    if text.contains(['"', '“', '”']) { format!("'{text}'") } else { format!("\"{text}\"") }
}

/// The sign for how two games compare.
pub fn order_sign(order: Option<Ordering>) -> &'static str {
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
