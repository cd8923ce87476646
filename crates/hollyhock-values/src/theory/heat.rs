//! The shortcut in heating: a game is a number plus a shape, and often only the shape needs
//! heating.
//!
//! Adding a number to every option adds that number to the game, unless the options leave a gap
//! between them. Then the game is the simplest number in the gap, which depends on where the gap
//! lies: heating by -2 turns `*` into {-2|2} = 0, but it turns `2*` into {0|4} = 1.

use super::Theory;
use crate::store::{BestOptions, Val};
use crate::{Player, Result};

impl Theory<'_, '_> {
    /// The heated value, or `None` if heating leaves a gap between the options of the value or of
    /// any form within it.
    pub(super) fn heated_without_gap(&mut self, value: Val, bonus: Val) -> Result<Option<Val>> {
        if value.is_number() {
            return Ok(Some(value));
        }
        let store = self.calc.store;
        let (offset, shape) = store.split(value);
        let image = match self.known.heated_shapes.get(&(shape, bonus)) {
            Some(&image) => image,
            None => {
                let image = self.deeper(|theory| theory.heated_shape(shape, bonus))?;
                self.calc.charge(2 * size_of::<((Val, Val), Option<Val>)>())?;
                *self.known.heated_shapes.entry((shape, bonus)).or_insert(image)
            }
        };
        image.map(|image| self.calc.add(image, store.number_value(&offset))).transpose()
    }

    fn heated_shape(&mut self, shape: Val, bonus: Val) -> Result<Option<Val>> {
        let (store, mut best) = (self.calc.store, BestOptions::default());
        for player in Player::BOTH {
            for option in store.canonical_options(shape, player)? {
                let Some(image) = self.heated_without_gap(option, bonus)? else {
                    return Ok(None);
                };
                let option = self.calc.add_for(player, image, bonus)?;
                self.calc.offer(&mut best, player, option)?;
            }
        }
        let stops = |player: Player| {
            best.side(player).iter().map(move |&option| store.stop(option, player.opponent()))
        };
        if stops(Player::Left).max() < stops(Player::Right).min() {
            return Ok(None);
        }
        self.calc.value_of(best).map(Some)
    }
}
