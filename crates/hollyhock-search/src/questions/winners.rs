//! Who wins a position, and by which moves. This file picks the search for each convention.

use hollyhock_values::store::Val;
use hollyhock_values::{ByPlayer, Convention, Error, Game, Outcome, Player, Result};

use super::Verdict;
use crate::misere;
use crate::position::{
    Inspect, Move, Position, Query, can_move, collect_moves, winning_moves_by_search,
    wins_difference,
};
use crate::retrograde::{Fate, judged_moves_in, standing_in};
use crate::runtime::{Allowance, Search, Solver};

fn fate(
    search: &mut Search,
    position: &Position,
    player: Player,
    convention: Convention,
) -> Result<Fate> {
    let wins = match convention {
        _ if !position.is_short() => {
            return Ok(standing_in(search, position, player, convention)?.fate);
        }
        Convention::Misere => misere::wins(search, position, player)?,
        Convention::Normal => match position.board().and_then(|board| board.known_outcome()) {
            Some(outcome) => outcome.wins_moving_first(player),
            None => wins_difference(search, position, &Game::zero().into(), player)?,
        },
    };
    Ok(if wins { Fate::Win } else { Fate::Loss })
}

fn wins(
    search: &mut Search,
    position: &Position,
    player: Player,
    convention: Convention,
) -> Result<bool> {
    let may_start = position.turn() != Some(player.opponent());
    Ok(may_start && fate(search, position, player, convention)? == Fate::Win)
}

fn outcome_of(search: &mut Search, position: &Position, convention: Convention) -> Result<Outcome> {
    let starter = |player| position.turn().unwrap_or(player);
    match ByPlayer::try_from_fn(|player| fate(search, position, starter(player), convention))?.0 {
        [Fate::Draw, Fate::Draw] => Ok(Outcome::Draw),
        [Fate::Draw, _] | [_, Fate::Draw] => Err(Error::invalid(
            "this game is drawn when one player starts but not when the other does, so it has no single outcome",
        )),
        fates => Ok(Outcome::from_first_wins(ByPlayer(fates.map(|fate| fate == Fate::Win)))),
    }
}

fn winning_moves(
    search: &mut Search,
    position: &Position,
    player: Player,
    convention: Convention,
    most: usize,
) -> Result<Vec<Move>> {
    let query = |target| Query { player, target };
    if !position.is_short() {
        let before = standing_in(search, position, player, convention)?;
        let judged = judged_moves_in(search, position, player, convention)?.into_iter();
        return Ok(judged
            .filter(|it| before.wins_by_moving_to(it.after))
            .map(|it| it.made)
            .take(most)
            .collect());
    }
    if convention == Convention::Normal {
        if let Some(moves) = winning_moves_by_search(search, position, player, most)? {
            return Ok(moves);
        }
        return collect_moves(search, position, &[query(Some(Val::ZERO))], most, &mut |_, _| {
            Ok(true)
        });
    }
    // By Bouton's rule, a lost position of misère Nim is worth 0 or * in normal play. So only the
    // moves to those two values need to be tried.
    let queries = match misere::is_nim(search, position)? {
        true => [0, 1].map(|size| query(Some(search.calc.store.nimber(size)))).to_vec(),
        false => vec![query(None)],
    };
    collect_moves(search, position, &queries, most, &mut |search, next| {
        Ok(!misere::wins(search, next, player.opponent())?)
    })
}

pub(super) fn verdict(
    search: &mut Search,
    position: &Position,
    convention: Convention,
    most_moves: usize,
) -> Result<Verdict> {
    let outcome = outcome_of(search, position, convention)?;
    let mut moves = ByPlayer::try_from_fn(|player| {
        match most_moves > 0 && outcome.wins_moving_first(player) {
            true => {
                winning_moves(search, position, player, convention, most_moves.saturating_add(1))
            }
            false => Ok(Vec::new()),
        }
    })?;
    let has_more = ByPlayer::try_from_fn(|player| match most_moves {
        0 => Ok(outcome.wins_moving_first(player) && can_move(search, position, player)?),
        _ => Ok::<_, Error>(moves[player].len() > most_moves),
    })?;
    moves.0.iter_mut().for_each(|list| list.truncate(most_moves));
    Ok(Verdict { outcome, moves, has_more })
}

/// Does what [`Solver::fate`] does, but gives `None` if that would take more than this many new
/// positions.
pub fn quick_fate(
    solver: &mut Solver,
    position: &Position,
    player: Player,
    convention: Convention,
    positions: u64,
) -> Result<Option<Fate>> {
    solver.run(|search| {
        search.within(Allowance::QuickAnswer, positions, |search| {
            fate(search, position, player, convention)
        })
    })
}

impl Solver {
    /// Whether `a` is at least `b`. Like [`outcome`](Self::outcome), it needs neither value.
    pub fn is_at_least(&mut self, a: &Position, b: &Position) -> Result<bool> {
        match a.plain_number().zip(b.plain_number()) {
            Some((a, b)) => Ok(a >= b),
            None => self.run(|search| Ok(!wins_difference(search, a, b, Player::Right)?)),
        }
    }

    /// Who wins. For large boards this takes far less work than the value does. If the board says
    /// whose turn it is, [`Outcome::Next`] means that this player wins. It fails if the game is
    /// drawn when one player starts but not when the other does; [`fate`](Self::fate) answers for
    /// such a game.
    pub fn outcome(&mut self, position: &Position, convention: Convention) -> Result<Outcome> {
        self.run(|search| outcome_of(search, position, convention))
    }

    /// Whether `player` wins by moving first. That is never so where the board says that it is the
    /// opponent's turn.
    pub fn wins(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<bool> {
        self.run(|search| wins(search, position, player, convention))
    }

    /// What `player` can force by moving first: a win, a draw or neither. Where the board says that
    /// it is the opponent's turn, the opponent moves first.
    pub fn fate(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<Fate> {
        self.run(|search| fate(search, position, player, convention))
    }

    /// One move with which `player` wins by moving first, if there is any.
    pub fn winning_move(
        &mut self,
        position: &Position,
        player: Player,
        convention: Convention,
    ) -> Result<Option<Move>> {
        self.run(|search| match wins(search, position, player, convention)? {
            true => Ok(winning_moves(search, position, player, convention, 1)?.pop()),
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
        self.run(|search| verdict(search, position, convention, most_moves))
    }
}
