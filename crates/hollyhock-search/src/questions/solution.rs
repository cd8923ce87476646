//! The answer to "who wins, and how?".

use hollyhock_values::{ByPlayer, Game, Outcome, Player};

use crate::position::Move;

/// Who wins a position, and each player's winning moves.
///
/// ```
/// use hollyhock::{Convention, HeapRule, Player, Solver};
///
/// let verdict = Solver::new().verdict(&HeapRule::nim().position([1, 5])?, Convention::Misere, 10)?;
/// assert_eq!(verdict.winning_moves(Player::Left)[0].words(), "take 5 from the heap of 5");
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) outcome: Outcome,
    pub(crate) moves: ByPlayer<Vec<Move>>,
    pub(crate) has_more: ByPlayer<bool>,
}

impl Verdict {
    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The moves with which `player` wins when he or she starts. Under misère play a player may
    /// win with none, by having no move.
    pub fn winning_moves(&self, player: Player) -> &[Move] {
        &self.moves[player]
    }

    /// Whether `player` has winning moves beyond those listed.
    pub fn has_more_moves(&self, player: Player) -> bool {
        self.has_more[player]
    }
}

/// A position's value under normal play, with its [`Verdict`], whose methods it has.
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
    pub(super) verdict: Verdict,
}

impl Solution {
    /// How many winning moves [`Position::solve`](crate::Position::solve) lists for each player, at
    /// most.
    pub const DEFAULT_MOVES: usize = 100;

    /// The value under normal play.
    pub fn value(&self) -> &Game {
        &self.value
    }
}

impl std::ops::Deref for Solution {
    type Target = Verdict;

    fn deref(&self) -> &Verdict {
        &self.verdict
    }
}
