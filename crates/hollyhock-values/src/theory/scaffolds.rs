//! Finding a thermograph from those of the options.

use super::wall::Wall;
use super::{Theory, Thermograph};
use crate::store::Val;
use crate::{ByPlayer, Number, Player, Result};

impl Theory<'_, '_> {
    /// A value's thermograph. It fails if the mean or the temperature passes the limit on digits.
    pub fn checked_thermograph(&mut self, value: Val) -> Result<Thermograph> {
        let thermograph = self.thermograph(value)?;
        thermograph.temperature.check_size()?;
        thermograph.mean().check_size().map(|()| thermograph)
    }

    pub(super) fn thermograph(&mut self, value: Val) -> Result<Thermograph> {
        let (offset, shape) = self.calc.store.split(value);
        if value.is_number() {
            return Ok(Thermograph::mast(&offset, Number::dyadic(-1, offset.exponent())));
        }
        if self.calc.store.is_numberish(value) {
            return Ok(Thermograph::mast(&offset, Number::default()));
        }
        if !self.known.thermographs.contains_key(&shape) {
            let found = self.deeper(|theory| theory.between_scaffolds(shape))?;
            let corners = found.walls.0.iter().flat_map(|wall| &wall.corners);
            self.calc.charge(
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

    /// The thermograph of a hot form. Each player's scaffold is the best that any option offers at
    /// each tax, and the walls follow the two scaffolds up to where they meet.
    fn between_scaffolds(&mut self, form: Val) -> Result<Thermograph> {
        let store = self.calc.store;
        let scaffolds = ByPlayer::try_from_fn(|player| {
            let mut best: Option<Wall> = None;
            for option in store.canonical_options(form, player)? {
                let scaffold = self.thermograph(option)?.walls[player.opponent()].scaffold();
                self.calc.work(8 * scaffold.corners.len())?;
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
