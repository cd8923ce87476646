//! What a move must achieve in one part of a sum.

use super::moves::Receiver;
use super::{Leaves, Moves, Ruleset, Search, Words};
use crate::store::Val;
use crate::{Game, Player, Result};

type Found<'s, 'a, R> = &'s mut dyn FnMut(&mut Search<'a>, Leaves<R>, Words) -> Result<()>;

/// The value that a player must reach by one move, for [`Ruleset::candidate_moves`].
pub struct Goal<'s, 'a, R> {
    pub(crate) search: &'s mut Search<'a>,
    player: Player,
    pub(crate) target: Val,
    found: Found<'s, 'a, R>,
}

impl<'s, 'a, R: Ruleset> Goal<'s, 'a, R> {
    /// `found` gets each candidate that does reach the target.
    pub(crate) fn new(
        search: &'s mut Search<'a>,
        player: Player,
        target: Val,
        found: Found<'s, 'a, R>,
    ) -> Self {
        Self { search, player, target, found }
    }

    /// The player to move.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Left wins by moving to this value or more, and Right by moving to this value or less.
    pub fn target(&mut self) -> Result<Game> {
        self.search.calc.export(self.target)
    }

    /// Whether a move to this value wins.
    pub fn is_met_by(&mut self, value: &Game) -> Result<bool> {
        let value = self.search.calc.import(value)?;
        self.is_met_by_val(value)
    }

    pub(crate) fn is_met_by_val(&mut self, value: Val) -> Result<bool> {
        self.search.calc.work(1)?;
        self.search.calc.as_good(self.player, value, self.target)
    }

    /// Where to add the candidates.
    pub fn moves(&mut self) -> Moves<'_, R> {
        Moves(self)
    }
}

impl<R: Ruleset> Receiver<R> for Goal<'_, '_, R> {
    fn receive(&mut self, leaves: Leaves<R>, words: Words) -> Result<()> {
        let (opponent, balance) = (self.player.opponent(), self.search.calc.negate(self.target)?);
        let open = |search: &mut Search| search.open_apart(&leaves, false);
        let fails =
            self.search.together(|search| search.wins_by_either_method(open, balance, opponent))?;
        if fails { Ok(()) } else { (self.found)(self.search, leaves, words) }
    }
}
