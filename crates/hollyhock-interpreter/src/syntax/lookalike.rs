//! Statements that look like definitions, but compare, because a word in them is reserved.

use std::ops::Range;

use hollyhock::{Error, ErrorKind};
use hollyhock_values::notation::TokenKind::*;
use hollyhock_values::notation::{Cursor, is_keyword};

use super::reserved::{is_reserved, is_reserved_function, reservation};

/// A statement such as `L(n) = [n-1]` or `up = 3`.
pub(crate) struct Lookalike {
    /// The reserved word that keeps the statement from being a definition.
    word: Box<str>,
    /// Where that word stands.
    pub span: Range<usize>,
    /// Whether the statement may well be meant to compare, as `outcome(G) = L` is.
    may_compare: bool,
    /// The words in parentheses before the `=`.
    parameters: Vec<Box<str>>,
}

impl Lookalike {
    /// Looks at the statement that starts at the cursor.
    pub fn at(cursor: &Cursor) -> Option<Self> {
        let kind = |distance| &cursor.ahead(distance).kind;
        let text = |distance| cursor.source(cursor.ahead(distance).span.clone());
        let spells_value = |distance| {
            matches!(kind(distance), Arrows(_) | Star)
                && text(distance).starts_with(char::is_alphabetic)
        };
        let is_word = |distance| matches!(kind(distance), Name(_)) || spells_value(distance);
        let parameters = match kind(1) {
            _ if !is_word(0) => return None,
            Equals => 0..0,
            Open('(') => {
                let close = (2..).find(|&it| !is_word(it) && kind(it) != &Comma)?;
                (kind(close) == &Close(')') && kind(close + 1) == &Equals).then_some(2..close)?
            }
            _ => return None,
        };
        let reserved = match kind(0) {
            // The parser of definitions refuses the parameter `v` by itself.
            Name(name) if !is_reserved(name) => {
                parameters.clone().find(|&it| spells_value(it) && kind(it) != &Arrows(-1))?
            }
            _ => 0,
        };
        let word = match kind(reserved) {
            Name(name) => name,
            _ => text(reserved),
        };
        let may_compare = match kind(1) {
            Equals => !is_reserved_function(word) && !is_keyword(word),
            _ => spells_value(reserved) || is_reserved_function(word) || is_keyword(word),
        };
        Some(Self {
            word: word.into(),
            span: cursor.ahead(reserved).span.clone(),
            may_compare,
            parameters: parameters.filter(|&it| is_word(it)).map(|it| text(it).into()).collect(),
        })
    }

    /// Whether the statement deserves a warning when it runs as a comparison. `up = 3` and
    /// `max(n) = n + 1` do, and `outcome(G) = L` does not.
    pub fn is_doubtful(&self, statement: &str) -> bool {
        let body = statement.split_once('=').map_or("", |(_, body)| body);
        let mut words = body.split(|it: char| !it.is_alphanumeric() && it != '_');
        let is_parameter = |word: &str| self.parameters.iter().any(|it| &**it == word);
        !is_keyword(&self.word) && (self.parameters.is_empty() || words.any(is_parameter))
    }

    /// The warning for a statement that did compare.
    pub fn doubt(&self) -> String {
        let reservation = reservation(&self.word);
        format!(
            "{reservation}. So this compares, and defines nothing; choose another name, or compare with =="
        )
    }

    /// The error for a statement that stands where only a definition may.
    pub fn refusal(&self) -> Error {
        Error::invalid(format!("{}; choose another name", reservation(&self.word)))
            .at(self.span.clone())
    }

    /// The error for a statement that failed as a comparison.
    pub fn explain(&self, error: Error) -> Error {
        if error.kind() != ErrorKind::Invalid {
            return error;
        }
        let refusal = self.refusal();
        let message = match self.may_compare {
            true => format!("{refusal}. As a comparison, this fails too: {error}"),
            false => refusal.to_string(),
        };
        Error::invalid(message).at(error.span().unwrap_or(self.span.clone()))
    }
}
