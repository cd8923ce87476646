//! A place in a list of tokens, for the reader of values and the parser of expressions.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::{Token, TokenKind};
use crate::{Error, Result};

/// The longest text that is read.
pub const MOST_INPUT_BYTES: usize = 64 << 20;

/// The deepest nesting that is read.
pub const MOST_NESTING: usize = 10_000;

/// The error for input that is nested more deeply than [`MOST_NESTING`].
pub fn too_deeply_nested() -> Error {
    Error::size("the input passes the limit of 10,000 levels of nesting")
}

/// The cursor always holds at least this many of the tokens ahead of it.
const SIGHT_AHEAD: usize = 1000;

/// The cursor always holds at least this many of the tokens behind it.
const SIGHT_BEHIND: usize = 8;

/// The token that stands in for any that the cursor does not hold.
const NOTHING: &Token = &Token { kind: TokenKind::End, span: 0..0, spaced: true };

/// The tokens of a text, and the place up to which they have been read.
///
/// A token takes dozens of times the memory of its text, so only those near the place are kept.
pub struct Cursor<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// The index of the next token among those that the lexer holds.
    index: usize,
    depth: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor before the first token of a text. It fails if any part of the text is not a token.
    pub fn new(text: &'a str) -> Result<Self> {
        if text.len() > MOST_INPUT_BYTES {
            return Err(Error::size("the input passes the limit of 64 MiB"));
        }
        let mut lexer = Lexer::new(text);
        lexer.read_up_to(2 * SIGHT_AHEAD)?;
        // Check the whole of a long text now, throwing its tokens away, so that moving the cursor
        // later can never fail.
        let mut trial = Lexer::new(text);
        while !lexer.has_ended() && !trial.has_ended() {
            trial.tokens.drain(..trial.tokens.len().saturating_sub(1));
            trial.read_up_to(SIGHT_AHEAD)?;
        }
        Ok(Self { text, lexer, index: 0, depth: 0 })
    }

    /// The token this far ahead, where 0 is the next. Past the end of the text it is `End`. It is
    /// also `End` beyond the tokens that the cursor holds, which are at least a thousand.
    pub fn ahead(&self, distance: usize) -> &Token {
        let tokens = &self.lexer.tokens;
        let end = || tokens.last().filter(|_| self.lexer.has_ended()).unwrap_or(NOTHING);
        tokens.get(self.index + distance).unwrap_or_else(end)
    }

    /// Makes the cursor hold the whole run of tokens that starts `distance` ahead and that
    /// `is_in_run` accepts, and those that follow it, so that [`ahead`](Self::ahead) can look past
    /// a run of any length.
    pub fn see_past(&mut self, mut distance: usize, is_in_run: impl Fn(&TokenKind) -> bool) {
        while self.ahead(distance).kind != TokenKind::End && is_in_run(&self.ahead(distance).kind) {
            distance += 1;
            self.read_ahead(distance + SIGHT_AHEAD);
        }
    }

    fn read_ahead(&mut self, distance: usize) {
        let read = self.lexer.read_up_to(self.index + distance);
        read.expect("the whole text has been read once without an error");
    }

    /// The kind of the next token.
    pub fn kind(&self) -> &TokenKind {
        &self.ahead(0).kind
    }

    /// The kind of the token this far ahead, if no space comes before it.
    pub fn attached(&self, distance: usize) -> Option<&TokenKind> {
        Some(self.ahead(distance)).filter(|token| !token.spaced).map(|token| &token.kind)
    }

    /// The token this far back, where 1 is the last one taken. Before the start of the text it is
    /// `End`. It is also `End` beyond the tokens that the cursor holds, which are at least eight.
    pub fn behind(&self, distance: usize) -> &Token {
        self.index.checked_sub(distance).map_or(NOTHING, |index| &self.lexer.tokens[index])
    }

    /// Takes the next token.
    pub fn advance(&mut self) {
        self.index = (self.index + 1).min(self.lexer.tokens.len() - 1);
        if self.lexer.tokens.len() - self.index <= SIGHT_AHEAD && !self.lexer.has_ended() {
            let passed = self.index.saturating_sub(SIGHT_BEHIND);
            self.lexer.tokens.drain(..passed);
            self.index -= passed;
            self.read_ahead(4 * SIGHT_AHEAD);
        }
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

    /// Takes `closer`, the closing bracket for the one at `opened`, or fails if it is not next.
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
