//! The value of a large position, from as few of its options as will do.
//!
//! Let H be the game with only the options evaluated so far. By the gift horse principle, giving a
//! player another option changes nothing unless it is at least as good for that player as H. One
//! outcome search decides that, and it rules out dominated and most reversible options alike. So
//! evaluate an option that fails the test, and repeat until none does.

use super::terms::{Term, Terms};
use super::{Leaves, Moves, Ruleset, Search, Words};
use crate::error::Signal;
use crate::store::{Best, Val};
use crate::{Player, Result};

/// An option whose value is not known.
struct Unknown {
    player: Player,
    terms: Terms,
    /// The sum of its other components.
    small: Val,
    /// Whether it is known to change nothing in the game so far.
    is_cleared: bool,
}

impl Unknown {
    fn is(&self, other: &Self) -> bool {
        (self.player, self.small, self.terms.len())
            == (other.player, other.small, other.terms.len())
            && self
                .terms
                .iter()
                .zip(&other.terms)
                .all(|(a, b)| a.is_negated == b.is_negated && a.has_same_piece(b))
    }
}

impl Search<'_> {
    /// The options that have large components, the likeliest first. The others go into `best`.
    fn unknown_options<R: Ruleset>(
        &mut self,
        position: &R,
        best: &mut Best,
    ) -> Result<Vec<Unknown>> {
        let (mut unknown, guess) = (Vec::new(), position.estimate().guess);
        for player in Player::BOTH {
            let mut receive = |leaves: Leaves<R>, _: Words| {
                let mut terms = Terms::new();
                let small = self.open(&leaves, false, &mut terms)?;
                if terms.is_empty() {
                    return self.calc.offer(best, player, small);
                }
                self.calc.expect_room(unknown.len() * (256 + position.heap_bytes()))?;
                let gain = (leaves.estimate().guess - guess) * player.sign() as f32;
                unknown.push((gain, Unknown { player, terms, small, is_cleared: false }));
                Ok(())
            };
            position.moves(player, &mut Moves(&mut receive))?;
        }
        unknown.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.terms[0].hash.cmp(&b.1.terms[0].hash)));
        unknown.dedup_by(|a, b| a.1.is(&b.1));
        Ok(unknown.into_iter().map(|it| it.1).collect())
    }

    /// The first option that would change the game that is worth `value`.
    fn first_that_matters(&mut self, unknown: &mut [Unknown], value: Val) -> Result<Option<usize>> {
        let balance = self.calc.negate(value)?;
        for may_defer in [true, false] {
            for (index, option) in
                unknown.iter_mut().enumerate().filter(|(_, option)| !option.is_cleared)
            {
                match self.wins_sum(
                    option.terms.clone(),
                    [option.small, balance],
                    option.player.opponent(),
                    may_defer && index > 0,
                ) {
                    Ok(true) => option.is_cleared = true,
                    Ok(false) => return Ok(Some(index)),
                    Err(error) if error.is(Signal::Busy) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(None)
    }

    pub(super) fn by_gift_horses<R: Ruleset>(&mut self, position: &R) -> Result<Val> {
        let mut best = Best::default();
        let mut unknown = self.unknown_options(position, &mut best)?;
        loop {
            let value = self.calc.value_of(best.clone())?;
            let Some(index) = self.first_that_matters(&mut unknown, value)? else {
                return Ok(value);
            };
            let Unknown { player, terms, mut small, .. } = unknown.remove(index);
            for term in terms.iter().rev() {
                let value = term.value(self)?;
                small = self.calc.add(small, value)?;
            }
            self.calc.offer(&mut best, player, small)?;
            // The game is now better for this player, so his or her other options stay cleared.
            unknown.iter_mut().for_each(|option| option.is_cleared &= option.player == player);
        }
    }

    /// The value of a large impartial position: the least nimber that it loses beside.
    pub(super) fn by_nimbers<R: Ruleset>(&mut self, position: &R) -> Result<Val> {
        let terms = Terms::from_iter([Term::new(position, false)]);
        let mut size = 0;
        while self.wins_sum(
            terms.clone(),
            [Val::ZERO, self.calc.store.nimber(size)],
            Player::Left,
            false,
        )? {
            size += 1;
        }
        Ok(self.calc.store.nimber(size))
    }
}
