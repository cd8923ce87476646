//! Literals: numbers, and the ups and star that may follow them.

use super::UpLiteral;
use super::cursor::Cursor;
use super::token::TokenKind::{self, *};
use crate::{Error, Game, Number, Player, Result, UpStar};

fn quotient(top: &str, bottom: &str) -> Result<Number> {
    Number::from_digits(top)?.checked_div(&Number::from_digits(bottom)?)
}

impl Cursor<'_> {
    /// Reads an integer, a decimal, a mixed number or a fraction set as one sign, if one is next.
    pub fn number(&mut self) -> Result<Option<Number>> {
        let start = self.start();
        let number = match self.kind().clone() {
            Digits(digits) => {
                self.advance();
                Number::from_digits(&digits).and_then(|whole| Ok(whole + self.proper_fraction()?))
            }
            Decimal(text) => {
                self.advance();
                let (whole, places) = text.split_once('.').unwrap_or_default();
                let places = places.trim_end_matches('0');
                quotient(&format!("0{whole}{places}"), &format!("1{}", "0".repeat(places.len())))
            }
            Fraction(text) => {
                self.advance();
                let (top, bottom) = text.split_once('/').unwrap_or_default();
                quotient(top, bottom)
            }
            _ => return Ok(None),
        };
        number.map(Some).map_err(|error| error.at(self.since(start)))
    }

    /// The fraction of a mixed number, or zero if none follows.
    fn proper_fraction(&mut self) -> Result<Number> {
        let (fraction, tokens) = match [0, 1, 2].map(|distance| &self.ahead(distance).kind) {
            [Fraction(text), ..] => {
                (text.split_once('/').map(|(top, bottom)| quotient(top, bottom)), 1)
            }
            [Digits(top), Slash, Digits(bottom)] => (Some(quotient(top, bottom)), 3),
            _ => (None, 0),
        };
        (0..tokens).for_each(|_| self.advance());
        let fraction = fraction.transpose()?.unwrap_or_default();
        if fraction >= Number::from(1) {
            return Err(Error::invalid("a mixed number needs a proper fraction, as in 2 1/2"));
        }
        if tokens > 0 && (self.kind() == &Slash || self.power_follows()?) {
            return Err(Error::invalid(
                "put this mixed number in parentheses, or write it as a sum",
            ));
        }
        Ok(fraction)
    }

    /// Whether a power sign comes next, given that an operand has just ended.
    pub fn power_follows(&self) -> Result<bool> {
        match (self.kind(), &self.ahead(1).kind) {
            (Superscript, _) | (Caret, Digits(_) | Decimal(_) | Name(_) | Open('(')) => Ok(
                !matches!(&self.ahead(1).kind, Name(name) if self.ahead(1).spaced && is_keyword(name)),
            ),
            (Caret, Minus) if self.attached(1).is_some() && self.attached(2).is_some() => {
                Err(Error::invalid(
                    "is this an up or a power? For a power write 2^(-1) or 1/2^1; \
                 for an up and then a subtraction, add spaces: 2^ - 1",
                )
                .at(self.start()..self.ahead(2).span.end))
            }
            _ => Ok(false),
        }
    }

    /// Whether the number just read, which began at `start`, is the 1 of CGSuite's `1^3`, which
    /// means 1 plus three ups. After any other number, a caret and digits are a power.
    pub fn counts_ups(&self, start: usize) -> bool {
        self.source(self.since(start)) == "1"
            && matches!((self.attached(0), self.attached(1)), (Some(Caret), Some(Digits(_))))
    }

    /// If a call of `tiny` or `miny` comes next, as in CGSuite's `2Tiny(2)`, the player whom it
    /// favours.
    pub fn tiny_follows(&self) -> Option<Player> {
        let Name(name) = self.kind() else { return None };
        let player =
            Player::BOTH.into_iter().find(|it| name.eq_ignore_ascii_case(it.pick("tiny", "miny")));
        player.filter(|_| self.ahead(1).kind == Open('('))
    }

    /// Reads any ups or downs that come next.
    pub fn arrows(&mut self) -> Result<Option<UpLiteral>> {
        let start = self.start();
        let arrow = |kind: &TokenKind| match kind {
            Caret => Some(1),
            Arrows(count) => Some(i64::from(*count)),
            _ => None,
        };
        let Some(mut ups) = arrow(self.kind()) else { return Ok(None) };
        let is_caret = self.kind() == &Caret;
        self.advance();
        let is_single = ups.abs() == 1;
        let index = match (self.attached(0), self.attached(1)) {
            (Some(Superscript), Some(Digits(digits))) => Some((Nth(digits.clone()), 2)),
            (Some(Caret), Some(Digits(digits))) if !is_caret => Some((Nth(digits.clone()), 2)),
            (Some(kind @ (Digits(_) | Nth(_) | UpTo(_))), _) => Some((kind.clone(), 1)),
            _ => None,
        };
        if let Some((index, tokens)) = index.filter(|_| is_single) {
            (0..tokens).for_each(|_| self.advance());
            return UpLiteral::indexed(ups, &index)
                .map(Some)
                .map_err(|error| error.at(self.since(start)));
        }
        while let Some(more) =
            self.attached(0).and_then(arrow).filter(|more| more.signum() == ups.signum())
        {
            ups += more;
            self.advance();
        }
        Ok(Some(UpLiteral::Plain(UpStar::new(ups, 0u8).into())))
    }

    /// Reads a star that comes next, with the size that follows it directly.
    pub fn star(&mut self) -> Result<Option<Game>> {
        if !matches!(self.kind(), Asterisk | Star) {
            return Ok(None);
        }
        self.advance();
        let Some(Digits(digits)) = self.attached(0) else { return Ok(Some(Game::star())) };
        let size =
            Number::from_digits(digits).map_err(|error| error.at(self.ahead(0).span.clone()))?;
        self.advance();
        Game::nimber(size).map(Some)
    }
}

/// Whether the language keeps this word for itself.
pub fn is_keyword(name: &str) -> bool {
    matches!(name, "and" | "or" | "not" | "if" | "then" | "else" | "for" | "in")
}
