//! A place in a list of tokens, for the reader of values and the parser of expressions.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::{Token, TokenKind};
use crate::{Error, Result};

/// The longest text that is read.
pub const MOST_INPUT_BYTES: usize = 64 << 20;

/// The deepest nesting that is read.
pub const MOST_NESTING: usize = 10_000;

/// The error for input that is nested more deeply than that.
pub fn too_deeply_nested() -> Error {
    Error::size("the input passes the limit of 10,000 levels of nesting")
}

/// The tokens of a text, and the place up to which they have been read.
pub struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    index: usize,
    depth: usize,
}

impl<'a> Cursor<'a> {
    /// Splits a text into tokens, and stands before the first.
    pub fn new(text: &'a str) -> Result<Self> {
        if text.len() > MOST_INPUT_BYTES {
            return Err(Error::size("the input passes the limit of 64 MiB"));
        }
        Ok(Self { text, tokens: Lexer::tokens(text)?, index: 0, depth: 0 })
    }

    /// The token this far ahead. After the last, there is always `End`.
    pub fn ahead(&self, distance: usize) -> &Token {
        &self.tokens[(self.index + distance).min(self.tokens.len() - 1)]
    }

    /// The kind of the next token.
    pub fn kind(&self) -> &TokenKind {
        &self.ahead(0).kind
    }

    /// The kind of the token this far ahead, if no space comes before it.
    pub fn attached(&self, distance: usize) -> Option<&TokenKind> {
        Some(self.ahead(distance)).filter(|token| !token.spaced).map(|token| &token.kind)
    }

    /// The token this far back, where 1 is the last taken. Before the first, there is `End`.
    pub fn behind(&self, distance: usize) -> &Token {
        const NOTHING: &Token = &Token { kind: TokenKind::End, span: 0..0, spaced: true };
        self.index.checked_sub(distance).map_or(NOTHING, |index| &self.tokens[index])
    }

    /// Takes the next token.
    pub fn advance(&mut self) {
        self.index = (self.index + 1).min(self.tokens.len() - 1);
    }

    /// Takes the next token if it is of this kind.
    pub fn eat(&mut self, kind: &TokenKind) -> bool {
        let found = self.kind() == kind;
        if found {
            self.advance();
        }
        found
    }

    /// Where the next token starts.
    pub fn start(&self) -> usize {
        self.ahead(0).span.start
    }

    /// From `start` to the end of the token last taken.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.behind(1).span.end.max(start)
    }

    /// A part of the text.
    pub fn source(&self, span: Range<usize>) -> &'a str {
        &self.text[span]
    }

    /// An error at the next token.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::invalid(message).at(self.ahead(0).span.clone())
    }

    /// An error that says what should have come next.
    pub fn expected(&self, what: &str) -> Error {
        let found = match self.kind() {
            TokenKind::End => "the end of the input".to_owned(),
            TokenKind::Separator => "the end of the statement".to_owned(),
            TokenKind::Text(_) => "a string".to_owned(),
            _ => format!(
                "`{}`",
                self.source(self.ahead(0).span.clone()).chars().take(30).collect::<String>()
            ),
        };
        self.error(format!("expected {what}, but found {found}"))
    }

    /// Goes one level deeper. Call [`leave`](Self::leave) on the way back.
    pub fn enter(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MOST_NESTING {
            return Err(too_deeply_nested().at(self.ahead(0).span.clone()));
        }
        Ok(())
    }

    /// Comes back up one level.
    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    /// Takes the partner of the bracket that was opened at `opened`.
    pub fn close(&mut self, closer: char, opened: Range<usize>) -> Result<()> {
        let name = match closer {
            '}' => "brace",
            ')' => "parenthesis",
            _ => "bracket",
        };
        if self.eat(&TokenKind::Close(closer)) {
            Ok(())
        } else if matches!(self.kind(), TokenKind::End | TokenKind::Separator) {
            Err(Error::invalid(format!("this {name} is not closed: `{closer}` is missing"))
                .at(opened))
        } else {
            Err(self.expected(&format!("`,` or `{closer}`")))
        }
    }

    /// Fails unless the statement ends here.
    pub fn end_of_statement(&self) -> Result<()> {
        match self.kind() {
            TokenKind::End | TokenKind::Separator => Ok(()),
            TokenKind::Close(closer) => Err(self.error(format!(
                "unexpected text after the end of the expression: this `{closer}` closes nothing"
            ))),
            _ => Err(self
                .error("unexpected text after the end of the expression: is an operator missing?")),
        }
    }
}
