//! Who wins a position and how, under either convention.

use super::moves::Query;
use super::{Inspect, Position};
use crate::player::ByPlayer;
use crate::solve::{Search, Stage};
use crate::store::Val;
use crate::{Convention, Game, Move, Outcome, Player, Result, Solver, Verdict};

impl Search<'_> {
    fn outcome_of(&mut self, position: &Position, convention: Convention) -> Result<Outcome> {
        ByPlayer::try_from_fn(|player| self.wins(position, player, convention))
            .map(Outcome::from_first_wins)
    }

    fn wins(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<bool> {
        match convention {
            Convention::Misere => self.wins_misere(position, player),
            Convention::Normal => match position.board().and_then(|board| board.outcome()) {
                Some(outcome) => Ok(outcome.wins_moving_first(player)),
                None => self.wins_difference(position, &Game::zero().into(), player),
            },
        }
    }

    fn winning_moves(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
        most: usize,
    ) -> Result<Vec<Move>> {
        let query = |target| Query { player, target };
        if convention == Convention::Normal {
            if let Some(moves) = self.winning_moves_by_search(position, player, most)? {
                return Ok(moves);
            }
            return self
                .collect_moves(position, &[query(Some(Val::ZERO))], most, &mut |_, _| Ok(true));
        }
        // By Bouton's rule, a lost position of misère Nim is worth 0 or * in normal play.
        let queries = match self.is_nim(position)? {
            true => [0, 1].map(|size| query(Some(self.calc.store.nimber(size)))).to_vec(),
            false => vec![query(None)],
        };
        self.collect_moves(position, &queries, most, &mut |search, next| {
            Ok(!search.wins_misere(next, player.opponent())?)
        })
    }

    pub(crate) fn verdict(
        &mut self,
        position: &Position,
        convention: Convention,
        most_moves: usize,
    ) -> Result<Verdict> {
        let outcome = self.outcome_of(position, convention)?;
        let mut moves = ByPlayer::try_from_fn(|player| {
            match most_moves > 0 && outcome.wins_moving_first(player) {
                true => {
                    self.winning_moves(position, player, convention, most_moves.saturating_add(1))
                }
                false => Ok(Vec::new()),
            }
        })?;
        let has_more = ByPlayer::try_from_fn(|player| match most_moves {
            0 => Ok(outcome.wins_moving_first(player) && self.can_move(position, player)?),
            _ => Ok::<_, crate::Error>(moves[player].len() > most_moves),
        })?;
        moves.0.iter_mut().for_each(|list| list.truncate(most_moves));
        Ok(Verdict { outcome, moves, has_more })
    }
}

impl Solver {
    /// Whether `a` is at least `b`. Like [`outcome`](Self::outcome), it needs neither value.
    pub fn is_at_least(&mut self, a: &Position, b: &Position) -> Result<bool> {
        match a.plain_number().zip(b.plain_number()) {
            Some((a, b)) => Ok(a >= b),
            None => self.run(|search| Ok(!search.wins_difference(a, b, Player::Right)?)),
        }
    }

    /// [`wins`](Self::wins), unless that takes more than this many new positions.
    #[doc(hidden)]
    pub fn wins_at_a_glance(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
        positions: u64,
    ) -> Result<Option<bool>> {
        self.run(|search| {
            search.within(Stage::Glancing, positions, |search| {
                search.wins(position, player, convention)
            })
        })
    }

    /// Who wins. For large boards that takes far less than their value does.
    pub fn outcome(&mut self, position: &Position, convention: Convention) -> Result<Outcome> {
        self.run(|search| search.outcome_of(position, convention))
    }

    /// Whether `player` wins by moving first.
    pub fn wins(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<bool> {
        self.run(|search| search.wins(position, player, convention))
    }

    /// One move with which `player` wins by moving first, if there is any.
    pub fn winning_move(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<Option<Move>> {
        self.run(|search| match search.wins(position, player, convention)? {
            true => Ok(search.winning_moves(position, player, convention, 1)?.pop()),
            false => Ok(None),
        })
    }

    /// Who wins, and up to `most_moves` winning moves for each player.
    pub fn verdict(
        &mut self,
        position: &Position,
        convention: Convention,
        most_moves: usize,
    ) -> Result<Verdict> {
        self.run(|search| search.verdict(position, convention, most_moves))
    }
}
