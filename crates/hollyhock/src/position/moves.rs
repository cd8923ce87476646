//! The real moves of a position: all of them, or those that reach a target value.

use super::{Kind, Position};
use crate::error::Signal;
use crate::solve::{Search, Words};
use crate::store::{Calc, Val};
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
        self.run(|search| search.collect_moves(position, Query { player, target: None }, most))
    }
}

impl<'a> Search<'a> {
    pub(crate) fn winning_moves(
        &mut self,
        position: &Position,
        player: Player,
        most: usize,
    ) -> Result<Vec<Move>> {
        self.collect_moves(position, Query { player, target: Some(Val::ZERO) }, most)
    }

    fn collect_moves(
        &mut self,
        position: &Position,
        query: Query,
        most: usize,
    ) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        if most == 0 {
            return Ok(moves);
        }
        let listed = self.visit_moves(position, query, &mut |search, position, words| {
            search
                .calc
                .charge(size_of::<super::Node>() * position.0.kind.children().count().max(2))?;
            moves.push(Move { words: words(), position });
            if moves.len() < most { Ok(()) } else { Err(Error::signal(Signal::Enough)) }
        });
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
        Calc::deeper_in(
            self,
            |search| &mut search.calc,
            |search| search.visit_kind(position, query, found),
        )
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
            Kind::Value(value) => self.visit_canonical(value, query, found),
            Kind::Braces(options) => options[player]
                .iter()
                .try_for_each(|option| self.offer_option(option.clone(), query, found).map(drop)),
            Kind::Sum(parts) => parts.iter().enumerate().try_for_each(|(index, part)| {
                let query = self.share_of(query, position, part)?;
                self.visit_moves(part, query, &mut |search, next, words| {
                    let (before, after) = (parts[..index].iter(), parts[index + 1..].iter());
                    search.calc.work(parts.len())?;
                    let sum = before.cloned().chain([next]).chain(after.cloned()).sum();
                    found(search, sum, &|| format!("in part {}, {}", index + 1, words()))
                })
            }),
            Kind::Copies(count, unit) => {
                let query = self.share_of(query, position, unit)?;
                let others = unit.copies(count - Number::from(1));
                self.visit_moves(unit, query, &mut |search, next, words| {
                    found(search, next + others.clone(), &|| format!("in one copy, {}", words()))
                })
            }
            Kind::Negative(inner) => {
                let target = query.target.map(|target| self.calc.negate(target)).transpose()?;
                let query = Query { player: player.opponent(), target };
                self.visit_moves(inner, query, &mut |search, next, words| {
                    found(search, -next, &|| format!("playing as {}, {}", query.player, words()))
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

    /// What a move in `part` must reach, for the `whole` sum to reach the target.
    fn share_of(&mut self, query: Query, whole: &Position, part: &Position) -> Result<Query> {
        let Some(target) = query.target else { return Ok(query) };
        let (whole, part) = (self.val_of(whole)?, self.val_of(part)?);
        let minus_the_rest = self.calc.subtract(part, whole)?;
        Ok(Query { target: Some(self.calc.add(target, minus_the_rest)?), ..query })
    }

    fn reaches(&mut self, option: &Position, query: Query) -> Result<bool> {
        self.calc.work(8)?;
        let Some(target) = query.target else { return Ok(true) };
        let value = self.val_of(option)?;
        self.calc.as_good(query.player, value, target)
    }

    /// Passes on a move that has no name but its result, and says whether it was wanted.
    fn offer_option(
        &mut self,
        option: Position,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<bool> {
        let wanted = self.reaches(&option, query)?;
        if wanted {
            found(self, option.clone(), &|| format!("move to {}", option.brief()))?;
        }
        Ok(wanted)
    }

    /// The moves of a canonical form. Of a huge nimber's, only those that can matter are tried.
    fn visit_canonical(&mut self, value: &Game, query: Query, found: Found<'_, 'a>) -> Result<()> {
        let mut alike_from = None;
        if let (Some(nimber), Some(target)) =
            (value.up_star().filter(|it| it.ups.is_zero()), query.target)
        {
            let game = self.calc.export(target)?;
            alike_from = Some(match game.up_star() {
                // Different nimbers are confused, so only the target itself will do.
                Some(wanted) if wanted.ups.is_zero() && game.offset == value.offset => {
                    if wanted.star < nimber.star {
                        self.offer_option(game.into(), query, found)?;
                    }
                    return Ok(());
                }
                // Against ups or another number, all nimbers fail, or at most one does.
                Some(_) => 0,
                None => self.calc.store.remote_star(target),
            });
        }
        let mut failures = 0;
        for (size, option) in (0..).zip(value.options(query.player)) {
            let wanted = self.offer_option(option.into(), query, found)?;
            failures += u32::from(!wanted && alike_from.is_some_and(|from| size >= from));
            if failures == 2 {
                break;
            }
        }
        Ok(())
    }
}
