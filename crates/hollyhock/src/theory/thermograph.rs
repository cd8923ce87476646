//! Thermographs: a game's stops at each temperature.

use super::Theory;
use super::wall::Wall;
use crate::player::ByPlayer;
use crate::store::Val;
use crate::{Game, Number, Player, Result, Solver};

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
    walls: ByPlayer<Wall>,
    temperature: Number,
}

impl Thermograph {
    fn mast(mean: &Number, temperature: Number) -> Self {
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

    /// A player's stop in the game cooled by `by`. Less than 0 counts as 0.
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

impl Theory<'_, '_> {
    pub(super) fn thermograph(&mut self, value: Val) -> Result<Thermograph> {
        let (offset, shape) = self.calc().store.split(value);
        if value.is_number() {
            return Ok(Thermograph::mast(&offset, Number::dyadic(-1, offset.exponent())));
        }
        if self.calc().store.is_numberish(value) {
            return Ok(Thermograph::mast(&offset, Number::default()));
        }
        if !self.known.thermographs.contains_key(&shape) {
            let found = self.deeper(|theory| theory.between_scaffolds(shape))?;
            let corners = found.walls.0.iter().flat_map(|wall| &wall.corners);
            self.calc().charge(
                corners
                    .map(|it| size_of_val(it) + it.0.heap_bytes() + it.1.heap_bytes())
                    .sum::<usize>()
                    + 200,
            )?;
            self.known.thermographs.insert(shape, found);
        }
        let Thermograph { walls, temperature } = &self.known.thermographs[&shape];
        let walls = ByPlayer::from_fn(|player| walls[player].raised(&offset.signed_for(player)));
        Ok(Thermograph { walls, temperature: temperature.clone() })
    }

    fn between_scaffolds(&mut self, form: Val) -> Result<Thermograph> {
        let store = self.calc().store;
        let scaffolds = ByPlayer::try_from_fn(|player| {
            let mut best: Option<Wall> = None;
            for option in store.canonical_options(form, player)? {
                let scaffold = self.thermograph(option)?.walls[player.opponent()].scaffold();
                self.calc().work(8 * scaffold.corners.len())?;
                best = Some(best.map(|best| best.max(&scaffold)).unwrap_or(scaffold));
            }
            Ok::<_, crate::Error>(
                best.expect("a game that is no number has options for both players"),
            )
        })?;
        let temperature = scaffolds[Player::Left].meeting(&scaffolds[Player::Right]);
        Ok(Thermograph {
            walls: ByPlayer::from_fn(|player| scaffolds[player].masted(&temperature)),
            temperature,
        })
    }
}

impl Solver {
    /// A game's thermograph, which has its mean and its temperature.
    pub fn thermograph(&mut self, game: &Game) -> Result<Thermograph> {
        self.theory([game], |theory, [value]| {
            let thermograph = theory.thermograph(value)?;
            thermograph.temperature.check_size()?;
            thermograph.mean().check_size().map(|()| thermograph)
        })
    }
}
