//! The value of a position, from those of its parts.

use super::moves::Query;
use super::{Kind, Position};
use crate::player::ByPlayer;
use crate::solve::Search;
use crate::store::{Best, Val};
use crate::{Game, Player, Result};

impl Search<'_> {
    /// The value, which the position keeps from then on.
    pub(crate) fn game_of(&mut self, position: &Position) -> Result<Game> {
        if let Some(value) = position.known_value() {
            return Ok(value.clone());
        }
        let value = self.deeper(|search| search.by_kind(position))?;
        let game = self.calc.export(value)?;
        Ok(position.0.value.get_or_init(|| game).clone())
    }

    pub(super) fn val_of(&mut self, position: &Position) -> Result<Val> {
        let game = self.game_of(position)?;
        self.calc.import(&game)
    }

    fn by_kind(&mut self, position: &Position) -> Result<Val> {
        match &position.0.kind {
            Kind::Value(value) => self.calc.import(value),
            Kind::Board(board) => board.value(self),
            Kind::Named(_, inner) => self.val_of(inner),
            Kind::Braces(options) => {
                let values = ByPlayer::try_from_fn(|player| {
                    let mut values = options[player]
                        .iter()
                        .map(|option| self.val_of(option))
                        .collect::<Result<Vec<_>>>()?;
                    self.calc.work(values.len())?;
                    values.sort_unstable();
                    values.dedup();
                    Ok::<_, crate::Error>(values)
                })?;
                self.calc.value_with(values)
            }
            Kind::Sum(parts) => {
                let is_solved = parts.iter().all(|part| part.known_value().is_some());
                let uncancelled = (!is_solved).then(|| super::terms::paired(position).1);
                let (forms, rest) = self.sum_in_two(uncancelled.as_ref().unwrap_or(parts))?;
                let rest = self.calc.import(&rest)?;
                self.calc.add(forms, rest)
            }
            Kind::Copies(count, unit) => {
                let unit = self.val_of(unit)?;
                self.calc.multiply(count, unit)
            }
            Kind::Negative(inner) => {
                let inner = self.val_of(inner)?;
                self.calc.negate(inner)
            }
            Kind::Ordinal([lower, upper]) => {
                let upper = self.val_of(upper)?;
                if let Kind::Value(lower) = &lower.unnamed().0.kind {
                    let lower = self.calc.import(lower)?;
                    return self.calc.canonical_ordinal_sum(lower, upper);
                }
                let base = self.best_options(lower)?;
                self.calc.ordinal_sum(&base, upper)
            }
        }
    }

    /// The sum of those parts that are forms, and the sum of the numbers, ups and stars. Kept apart
    /// until the end, large counts have their chance to cancel before they meet a form.
    pub(super) fn sum_in_two(&mut self, parts: &[Position]) -> Result<(Val, Game)> {
        let (mut forms, mut rest) = (Val::ZERO, Game::zero());
        for part in parts {
            let game = self.game_of(part)?;
            self.calc.work(1 + rest.offset.heap_bytes() / 16)?;
            match rest.quick_sum(&game).filter(|_| game.form().is_none()) {
                Some(sum) => rest = sum,
                None => {
                    let value = self.calc.import(&game)?;
                    forms = self.calc.add(forms, value)?;
                }
            }
        }
        Ok((forms, rest))
    }

    /// The values of a position's real options, without the dominated ones.
    fn best_options(&mut self, position: &Position) -> Result<Best> {
        let mut best = Best::default();
        for player in Player::BOTH {
            self.visit_moves(
                position,
                Query { player, target: None },
                &mut |search, option, _| {
                    let value = search.val_of(&option)?;
                    search.calc.offer(&mut best, player, value)
                },
            )?;
        }
        Ok(best)
    }
}
