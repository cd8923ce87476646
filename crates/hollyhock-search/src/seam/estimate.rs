//! What a ruleset can tell of a position at a glance.

use hollyhock_values::store::RANKS_PER_MOVE;
use hollyhock_values::{ByPlayer, Player};

/// Bounds on a position's value, and a guess at it, for
/// [`Ruleset::estimate`](crate::Ruleset::estimate). The default says nothing.
///
/// ```
/// use hollyhock::Estimate;
///
/// // Left has 5 moves that Right cannot spoil, and at most 7. Right has at most 2.
/// let estimate = Estimate::new().between(5 - 2, 7).near(4.5);
/// # let _ = estimate;
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The least that the position is worth to each player, in ranks: a lower bound on the value for Left,
    /// and on its negative for Right.
    pub(crate) sure: ByPlayer<i64>,
    pub(crate) guess: f32,
}

/// A bound of this value means that there is no bound.
const UNSURE: i64 = -1 << 42;

impl Estimate {
    pub(crate) const ZERO: Self = Self { sure: ByPlayer([0, 0]), guess: 0.0 };

    /// No bounds, and a guess of 0.
    #[inline]
    pub fn new() -> Self {
        Self { sure: ByPlayer([UNSURE; 2]), guess: 0.0 }
    }

    /// The value is at least `low` and at most `high`. Wrong bounds give wrong answers.
    #[inline]
    #[must_use]
    pub fn between(self, low: i32, high: i32) -> Self {
        let sure = [i64::from(low), -i64::from(high)].map(|moves| moves * RANKS_PER_MOVE);
        Self {
            sure: ByPlayer(
                sure.map(|it| if it < UNSURE / 4 { UNSURE } else { it.min(-UNSURE / 4) }),
            ),
            ..self
        }
    }

    /// The value lies between every negative number and every positive one.
    #[inline]
    #[must_use]
    pub fn infinitesimal(self) -> Self {
        Self { sure: ByPlayer([-2; 2]), ..self }
    }

    /// A guess at the value. Moves to the best guesses are tried first, so it affects only speed.
    #[inline]
    #[must_use]
    pub fn near(self, guess: f32) -> Self {
        Self { guess, ..self }
    }

    #[inline]
    pub(crate) fn signed(self, is_negated: bool) -> Self {
        let [left, right] = self.sure.0;
        if is_negated { Self { sure: ByPlayer([right, left]), guess: -self.guess } } else { self }
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        let sum = |player| match (self.sure[player], other.sure[player]) {
            (UNSURE, _) | (_, UNSURE) => UNSURE,
            (a, b) => (a + b).clamp(UNSURE, -UNSURE),
        };
        Self { sure: ByPlayer::from_fn(sum), guess: self.guess + other.guess }
    }

    /// Whether `player`, moving first, wins this position plus a value that has this rank for the
    /// player, or `None` if the bounds do not decide it.
    #[inline]
    pub(crate) fn settles(self, player: Player, rank: i64) -> Option<bool> {
        let (own, other) = (self.sure[player], self.sure[player.opponent()]);
        if own != UNSURE && own + rank > 0 {
            Some(true)
        } else {
            (other != UNSURE && rank <= other).then_some(false)
        }
    }
}

impl Default for Estimate {
    fn default() -> Self {
        Self::new()
    }
}
