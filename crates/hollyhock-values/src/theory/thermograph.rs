//! Thermographs: a game's stops at each temperature.

use super::wall::Wall;
use crate::{ByPlayer, Number, Player};

/// The stops of a game when it is cooled by each amount from 0 up. Its two walls meet at the
/// game's temperature, and go on as a mast at its mean.
///
/// ```
/// use hollyhock::{Player, Solver};
///
/// let thermograph = Solver::new().thermograph(&"{3||2|1}".parse()?)?;
/// assert_eq!(format!("{} {}", thermograph.mean(), thermograph.temperature()), "9/4 3/4");
/// assert_eq!(thermograph.wall(Player::Right).len(), 3);
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    pub(super) walls: ByPlayer<Wall>,
    pub(super) temperature: Number,
}

impl Thermograph {
    pub(super) fn mast(mean: &Number, temperature: Number) -> Self {
        Self {
            walls: ByPlayer::from_fn(|player| Wall::level(mean.signed_for(player))),
            temperature,
        }
    }

    /// How much it is worth to move first. An integer has -1, another number m/2^k has -1/2^k, and
    /// any other game has 0 or more.
    pub fn temperature(&self) -> Number {
        self.temperature.clone()
    }

    /// What each of many copies of the game is worth.
    pub fn mean(&self) -> Number {
        self.stop(Player::Left, &self.temperature)
    }

    /// A player's stop in the game cooled by `by`. A negative `by` is treated as 0.
    pub fn stop(&self, player: Player, by: &Number) -> Number {
        self.walls[player].at(by.max(&Number::default())).signed_for(player)
    }

    /// The corners of a player's wall, each as its temperature and its stop, from temperature 0 up.
    /// After the last, the wall is upright.
    pub fn wall(&self, player: Player) -> Vec<(Number, Number)> {
        self.walls[player]
            .corners
            .iter()
            .map(|(tax, worth)| (tax.clone(), worth.signed_for(player)))
            .collect()
    }
}
