//! The answer to "who wins, and how?".

use crate::player::ByPlayer;
use crate::{Game, Outcome, Player, Position};

/// A move, in words and by its result.
#[derive(Clone, Debug)]
pub struct Move {
    pub(crate) words: String,
    pub(crate) position: Position,
}

impl Move {
    /// What the player does, such as "cut the green edge of stalk 2".
    pub fn words(&self) -> &str {
        &self.words
    }

    /// The whole position that the move leaves.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

/// A position's value, its outcome, and each player's winning moves.
///
/// ```
/// use hollyhock::{Outcome, Player, Solver, rules};
///
/// let solution = Solver::new().solve(&rules::cutcake(2, 1_000_000)?, 3)?;
/// assert_eq!(solution.outcome(), Outcome::Left);
/// assert_eq!(solution.winning_moves(Player::Left).len(), 3);
/// assert!(solution.has_more_moves(Player::Left));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) value: Game,
    pub(super) moves: ByPlayer<Vec<Move>>,
    pub(super) has_more: ByPlayer<bool>,
}

impl Solution {
    /// How many winning moves [`Position::solve`] lists for each player, at most.
    pub const DEFAULT_MOVES: usize = 100;

    /// The value under normal play.
    pub fn value(&self) -> &Game {
        &self.value
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.value.outcome()
    }

    /// The moves with which `player` wins when he or she starts.
    pub fn winning_moves(&self, player: Player) -> &[Move] {
        &self.moves[player]
    }

    /// Whether `player` has winning moves beyond those listed.
    pub fn has_more_moves(&self, player: Player) -> bool {
        self.has_more[player]
    }
}
