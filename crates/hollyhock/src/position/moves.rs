//! The real moves of a position: all of them, or those that reach a target value.

use dashu_int::UBig;

use super::{Kind, Position};
use crate::error::Signal;
use crate::solve::{Search, Words};
use crate::store::Val;
use crate::value::UpStar;
use crate::{Error, Game, Move, Number, Player, Result, Solver};

#[derive(Clone, Copy)]
pub(super) struct Query {
    pub player: Player,
    /// If given, only moves to a value at least this good for the player are wanted.
    pub target: Option<Val>,
}

/// Receives what each move leaves, and its words.
pub(super) type Found<'f, 'a> = &'f mut dyn FnMut(&mut Search<'a>, Position, Words) -> Result<()>;

impl Solver {
    /// [`Position::moves`], within the limits.
    pub fn moves(&mut self, position: &Position, player: Player, most: usize) -> Result<Vec<Move>> {
        self.run(|search| {
            search.collect_moves(position, &[Query { player, target: None }], most, &mut |_, _| {
                Ok(true)
            })
        })
    }
}

impl<'a> Search<'a> {
    pub(super) fn can_move(&mut self, position: &Position, player: Player) -> Result<bool> {
        let stop: Found = &mut |_, _, _| Err(Error::signal(Signal::Enough));
        match self.visit_moves(position, Query { player, target: None }, stop) {
            Err(error) if error.is(Signal::Enough) => Ok(true),
            listed => listed.map(|()| false),
        }
    }

    /// The first `most` of the moves that the queries find and `keep` accepts.
    pub(super) fn collect_moves(
        &mut self,
        position: &Position,
        queries: &[Query],
        most: usize,
        keep: &mut dyn FnMut(&mut Self, &Position) -> Result<bool>,
    ) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        if most == 0 {
            return Ok(moves);
        }
        let found: Found = &mut |search, position, words| {
            if keep(search, &position)? {
                search
                    .calc
                    .charge(size_of::<super::Node>() * position.0.kind.children().count().max(2))?;
                moves.push(Move { words: words(), position });
            }
            if moves.len() < most { Ok(()) } else { Err(Error::signal(Signal::Enough)) }
        };
        let listed = queries.iter().try_for_each(|&query| self.visit_moves(position, query, found));
        match listed {
            Err(error) if !error.is(Signal::Enough) => Err(error),
            _ => Ok(moves),
        }
    }

    pub(super) fn visit_moves(
        &mut self,
        position: &Position,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<()> {
        // Each level wraps `found`, so the way back needs as much stack as the way down.
        let found: Found = &mut |search, next, words| {
            crate::stack::deeper(|| found(search, next, &|| crate::stack::deeper(words)))
        };
        self.deeper(|search| search.visit_kind(position, query, found))
    }

    fn visit_kind(
        &mut self,
        position: &Position,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<()> {
        let player = query.player;
        match &position.0.kind {
            Kind::Board(board) => board.visit_moves(self, query, found),
            Kind::Named(_, inner) => self.visit_moves(inner, query, found),
            Kind::Value(value) => self.visit_canonical(value, query, found),
            Kind::Braces(options) => options[player]
                .iter()
                .try_for_each(|option| self.offer_option(option.clone(), query, found)),
            Kind::Sum(parts) => self.visit_sum(parts, query, found),
            Kind::Copies(count, unit) => {
                let others = unit.copies(count - Number::from(1));
                let share = |target| {
                    self.val_of(&others).and_then(|others| self.calc.subtract(target, others))
                };
                let query = Query { player, target: query.target.map(share).transpose()? };
                self.visit_moves(unit, query, &mut |search, next, words| {
                    found(search, next + others.clone(), &|| format!("in one copy, {}", words()))
                })
            }
            Kind::Negative(inner) => {
                let target = query.target.map(|target| self.calc.negate(target)).transpose()?;
                let query = Query { player: player.opponent(), target };
                self.visit_moves(inner, query, &mut |search, next, words| {
                    found(search, -next, &|| format!("with the players swapped, {}", words()))
                })
            }
            Kind::Ordinal([lower, upper]) => {
                self.visit_moves(lower, query, &mut |search, next, words| {
                    found(search, next, &|| format!("below the colon, {}", words()))
                })?;
                self.visit_moves(
                    upper,
                    Query { player, target: None },
                    &mut |search, next, words| {
                        let next = lower.ordinal_sum(&next);
                        if !search.reaches(&next, query)? {
                            return Ok(());
                        }
                        found(search, next, &|| format!("above the colon, {}", words()))
                    },
                )
            }
        }
    }

    fn visit_sum(&mut self, parts: &[Position], query: Query, found: Found<'_, 'a>) -> Result<()> {
        let totals = query.target.map(|_| self.sum_in_two(parts)).transpose()?;
        for (index, part) in parts.iter().enumerate() {
            let share = |(target, totals)| self.share_of(target, totals, part);
            let target = query.target.zip(totals.as_ref()).map(share).transpose()?;
            self.visit_moves(part, Query { target, ..query }, &mut |search, next, words| {
                let (before, after) = (parts[..index].iter(), parts[index + 1..].iter());
                search.calc.work(parts.len())?;
                let sum = before.cloned().chain([next]).chain(after.cloned()).sum();
                found(search, sum, &|| format!("in part {}, {}", index + 1, words()))
            })?;
        }
        Ok(())
    }

    /// What a move in `part` must reach, for a sum with these totals to reach `target`.
    fn share_of(
        &mut self,
        target: Val,
        (forms, rest): &(Val, Game),
        part: &Position,
    ) -> Result<Val> {
        let (is_form, part) = (self.game_of(part)?.form().is_some(), self.val_of(part)?);
        let calc = &mut self.calc;
        let rest = calc.import(rest)?;
        let (forms, rest) = if is_form {
            (calc.subtract(*forms, part)?, rest)
        } else {
            (*forms, calc.subtract(rest, part)?)
        };
        let without_forms = calc.subtract(target, forms)?;
        calc.subtract(without_forms, rest)
    }

    fn reaches(&mut self, option: &Position, query: Query) -> Result<bool> {
        self.calc.work(8)?;
        let Some(target) = query.target else { return Ok(true) };
        let value = self.val_of(option)?;
        self.calc.as_good(query.player, value, target)
    }

    /// Passes on a move that has no name but its result, if it is wanted.
    fn offer_option(&mut self, option: Position, query: Query, found: Found<'_, 'a>) -> Result<()> {
        if !self.reaches(&option, query)? {
            return Ok(());
        }
        found(self, option.clone(), &|| format!("move to {}", option.brief()))
    }

    /// The moves of a canonical form. Of a huge nimber's, only those that can win are tried.
    fn visit_canonical(&mut self, value: &Game, query: Query, found: Found<'_, 'a>) -> Result<()> {
        if let Some(nimber) = value.up_star().filter(|it| it.ups.is_zero() && !it.star.is_zero())
            && let Some(target) = query.target
            && let Some(sizes) = self.nimbers_reaching(query.player, &value.offset, target)?
        {
            return sizes.into_iter().filter(|size| *size < nimber.star).try_for_each(|size| {
                let option = Game::from(UpStar::new(0, size)).translated(&value.offset);
                self.offer_option(option.into(), query, found)
            });
        }
        value
            .options(query.player)
            .try_for_each(|option| self.offer_option(option.into(), query, found))
    }

    /// The `n` for which `offset + *n` is as good for `player` as `target`, or None if all but
    /// finitely many are.
    pub(crate) fn nimbers_reaching(
        &mut self,
        player: Player,
        offset: &Number,
        target: Val,
    ) -> Result<Option<Vec<UBig>>> {
        let store = self.calc.store;
        let target = self.calc.subtract(target, store.number_value(offset))?;
        let game = self.calc.export(target)?;
        let mut reaches = |size: u64| {
            self.calc.work(1).and_then(|()| self.calc.as_good(player, store.nimber(size), target))
        };
        // Different nimbers are confused, so against a nimber only itself will do.
        if let Some(size) = game.nim_value().and_then(|size| size.to_whole()) {
            return Ok(Some(vec![size]));
        }
        // Against ups or a number, all nimbers fail, or at most one does.
        if game.form().is_none() {
            return Ok((!reaches(0)? && !reaches(1)?).then(Vec::new));
        }
        let remote = store.remote_star(target);
        if reaches(remote)? {
            return Ok(None);
        }
        (0..remote)
            .filter_map(|size| reaches(size).map(|it| it.then(|| size.into())).transpose())
            .collect::<Result<_>>()
            .map(Some)
    }
}
