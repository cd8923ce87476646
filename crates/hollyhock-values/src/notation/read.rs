//! The reader behind `Game::from_str`: values alone, with no functions or products.
//!
//! ```text
//! text    = { name "=" sum ";" } sum
//! sum     = term { ("+" | "-") term | "+-" options }
//! term    = "+-" options | ["-"] number [ups] [star] [tiny] | "-" term | ups [star] | star
//!         | tiny | braces | "(" sum ")" | name
//! number  = power [ "/" power ]
//! options = term | "{" sum { "," sum } "}"
//! ```

use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::token::TokenKind::*;
use super::{Cursor, nest_bars};
use crate::store::{Calculator, Val, with_scratch_store};
use crate::{ByPlayer, Error, Game, Number, Player, Result, stack};

/// The terms of a sum. They are added only when the value is needed, so that large ups and stars can cancel
/// each other before they meet a form, whatever parentheses or names stand between them.
type Terms = Vec<Game>;

/// A longer sum is added at once, or names could double its length again and again.
const MOST_TERMS: usize = 1000;

struct Reader<'a, 'c> {
    calc: &'a mut Calculator<'c>,
    cursor: Cursor<'a>,
    names: FxHashMap<Box<str>, Terms>,
}

impl Reader<'_, '_> {
    fn calculate(&mut self, work: impl FnOnce(&mut Calculator) -> Result<Val>) -> Result<Game> {
        let value = work(self.calc)?;
        self.calc.export(value)
    }

    fn total(&mut self, terms: &[Game]) -> Result<Game> {
        match terms {
            [only] => Ok(only.clone()),
            _ => self.calculate(|calc| calc.sum(terms)),
        }
    }

    fn negative(&mut self, game: &Game) -> Result<Game> {
        self.calculate(|calc| calc.import(game).and_then(|value| calc.negate(value)))
    }

    fn negatives(&mut self, games: &[Game]) -> Result<Vec<Game>> {
        games
            .iter()
            .map(|game| game.quick_negative().map_or_else(|| self.negative(game), Ok))
            .collect()
    }

    fn braces(&mut self, left: &[Game], right: &[Game]) -> Result<Game> {
        self.calculate(|calc| calc.braces(ByPlayer([left, right])))
    }

    /// `{0||0|-size}` for Left, and its negative for Right.
    fn tiny(&mut self, owner: Player, size: &Game) -> Result<Game> {
        let (zero, threat) = ([Game::zero()], self.negative(size)?);
        let reply = self.braces(&zero, &[threat])?;
        let tiny = self.braces(&zero, &[reply])?;
        if owner == Player::Left { Ok(tiny) } else { self.negative(&tiny) }
    }

    fn text(&mut self) -> Result<Game> {
        loop {
            while self.cursor.eat(&Separator) {}
            let (Name(name), Equals) = (self.cursor.kind().clone(), &self.cursor.ahead(1).kind)
            else {
                break;
            };
            (0..2).for_each(|_| self.cursor.advance());
            let part = self.sum()?;
            self.cursor.end_of_statement()?;
            self.names.insert(name, part);
        }
        let value = self.sum()?;
        self.cursor.end_of_statement()?;
        while self.cursor.eat(&Separator) {}
        if self.cursor.eat(&End) {
            self.total(&value)
        } else {
            Err(self.cursor.expected("one value alone"))
        }
    }

    fn sum(&mut self) -> Result<Terms> {
        let mut terms = self.term()?;
        loop {
            if self.cursor.eat(&Minus) {
                let term = self.term()?;
                terms.extend(self.negatives(&term)?);
            } else if self.cursor.eat(&Plus) || self.cursor.kind() == &PlusMinus {
                terms.extend(self.term()?);
            } else if terms.len() > MOST_TERMS {
                return Ok(vec![self.total(&terms)?]);
            } else {
                return Ok(terms);
            }
        }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.cursor.enter()?;
        let inner = stack::deeper(|| read(self));
        self.cursor.leave();
        inner
    }

    fn term(&mut self) -> Result<Terms> {
        let is_negative = self.cursor.eat(&Minus);
        let mut parts = Vec::new();
        match self.number()? {
            Some(number) => parts.push(Game::from(if is_negative { -number } else { number })),
            None if is_negative => {
                return self.nested(Self::term).and_then(|term| self.negatives(&term));
            }
            None => {}
        }
        parts.extend(self.cursor.arrows()?.map(|ups| ups.value(self.calc)).transpose()?);
        if !parts.is_empty()
            && self.cursor.ahead(0).spaced
            && matches!(self.cursor.ahead(1).kind, Digits(_))
        {
            return Ok(parts);
        }
        parts.extend(self.cursor.star()?);
        if let Some(player) = self.cursor.tiny_follows() {
            self.cursor.advance();
            let size = self.parenthesised().and_then(|terms| self.total(&terms))?;
            parts.push(self.tiny(player, &size)?);
        }
        if !parts.is_empty() {
            return Ok(parts);
        }
        match self.cursor.kind().clone() {
            PlusMinus => {
                self.cursor.advance();
                let options = match self.cursor.kind() {
                    Open(_) => self.bracketed()?.0,
                    _ => vec![self.nested(Self::term)?],
                };
                let options =
                    options.iter().map(|it| self.total(it)).collect::<Result<Vec<_>>>()?;
                let negatives = self.negatives(&options)?;
                Ok(vec![self.braces(&options, &negatives)?])
            }
            Open(_) => self.parenthesised(),
            Name(name) if let Some(part) = self.names.get(&name) => {
                self.cursor.advance();
                Ok(part.clone())
            }
            _ => Err(self.cursor.expected("a value")),
        }
    }

    fn number(&mut self) -> Result<Option<Number>> {
        let start = self.cursor.start();
        let Some(top) = self.cursor.number()? else { return Ok(None) };
        if self.cursor.counts_ups(start) {
            return Ok(Some(top));
        }
        let (mut number, mut is_computed) = self.power(top, start)?;
        if self.cursor.eat(&Slash) {
            let bottom =
                self.cursor.number()?.ok_or_else(|| self.cursor.expected("a denominator"))?;
            let (bottom, is_power) = self.power(bottom, start)?;
            number =
                number.checked_div(&bottom).map_err(|error| error.at(self.cursor.since(start)))?;
            is_computed |= is_power;
        }
        if is_computed
            && self.cursor.kind() == &Asterisk
            && matches!(self.cursor.ahead(1).kind, Digits(_))
        {
            return Err(self
                .cursor
                .error("is this a star or a product? For a star, write + before it"));
        }
        Ok(Some(number))
    }

    /// Raises `base` to the power that comes next, if one does. The flag says whether one did.
    fn power(&mut self, base: Number, start: usize) -> Result<(Number, bool)> {
        if !self.cursor.power_follows()? {
            return Ok((base, false));
        }
        self.cursor.advance();
        let power = match self.cursor.number()? {
            Some(power) => power,
            None => {
                let power = self.parenthesised().and_then(|terms| self.total(&terms))?;
                power.to_number().ok_or_else(|| self.cursor.expected("a power"))?
            }
        };
        Ok((base.checked_pow(&power).map_err(|error| error.at(self.cursor.since(start)))?, true))
    }

    /// One value in brackets: a game in braces, or a sum in parentheses.
    fn parenthesised(&mut self) -> Result<Terms> {
        let start = self.cursor.start();
        match self.bracketed()? {
            (mut only, true) if only.len() == 1 => Ok(only.remove(0)),
            _ => Err(Error::invalid(
                "this is a list, not a game: a game has a bar between braces, as in {0|1}",
            )
            .at(self.cursor.since(start))),
        }
    }

    /// Reads what stands in brackets. The flag is true if that is a game in braces or anything in
    /// parentheses, and false if it is a list in braces.
    fn bracketed(&mut self) -> Result<(Vec<Terms>, bool)> {
        let opened = self.cursor.ahead(0).span.clone();
        let closer = match self.cursor.kind() {
            Open('{') => '}',
            Open('(') => ')',
            _ => return Err(self.cursor.expected("a value")),
        };
        self.cursor.advance();
        let (mut lists, mut bars) = (Vec::new(), Vec::new());
        loop {
            let mut list = Vec::new();
            if !matches!(self.cursor.kind(), Bars(_) | Close(_) | End) {
                list.push(self.nested(Self::sum)?);
                while self.cursor.eat(&Comma) {
                    list.push(self.nested(Self::sum)?);
                }
            }
            lists.push(list);
            let (&Bars(length), '}') = (self.cursor.kind(), closer) else { break };
            bars.push((length, self.cursor.ahead(0).span.clone()));
            self.cursor.advance();
        }
        self.cursor.close(closer, opened)?;
        if bars.is_empty() {
            return Ok((lists.concat(), closer == ')'));
        }
        let lists = lists.into_iter().map(|list| list.into_iter().map(Ok).collect()).collect();
        let mut braces = |left: Vec<Result<Terms>>, right: Vec<Result<Terms>>| {
            let [left, right] = [left, right].map(|side| {
                side.into_iter().map(|it| self.total(&it?)).collect::<Result<Vec<_>>>()
            });
            Ok(vec![self.braces(&left?, &right?)?])
        };
        Ok((vec![nest_bars(lists, &bars, &mut braces)??], true))
    }
}

impl FromStr for Game {
    type Err = Error;

    /// Reads a value as Hollyhock or CGSuite prints it, or as it is pasted from a PDF or LaTeX.
    /// For whole expressions, with functions and positions, use the crate `hollyhock-lang`.
    fn from_str(text: &str) -> Result<Self> {
        let cursor = Cursor::new(text)?;
        with_scratch_store(|calc| Reader { calc, cursor, names: FxHashMap::default() }.text())
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let game: Game = text.parse()?;
        game.to_number().ok_or_else(|| Error::invalid("this is not a number").at(0..text.len()))
    }
}
