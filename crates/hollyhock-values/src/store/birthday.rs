//! Birthdays. Adding a number to a form changes its birthday in no simple way, so birthdays are
//! remembered for whole values and not for shapes.

use rustc_hash::FxHashMap;

use super::{Calculator, Val};
use crate::Number;
use crate::{Player, Result};

impl Calculator<'_> {
    /// The height of a value's canonical form.
    pub fn birthday(&mut self, value: Val) -> Result<Number> {
        self.birthday_with(value, &mut FxHashMap::default())
    }

    fn birthday_with(&mut self, value: Val, known: &mut FxHashMap<Val, Number>) -> Result<Number> {
        let store = self.store;
        if let Some(up_star) = store.up_star(value.shape()) {
            return Ok(
                store.number(value.offset()).birthday() + Number::dyadic(up_star.birthday(), 0)
            );
        }
        if let Some(day) = known.get(&value) {
            return Ok(day.clone());
        }
        let mut latest = Number::default();
        for player in Player::BOTH {
            for option in store.options(value, player)? {
                latest = latest.max(self.deeper(|calc| calc.birthday_with(option, known))?);
            }
        }
        let day = latest + Number::from(1);
        self.charge(2 * size_of::<(Val, Number)>())?;
        known.insert(value, day.clone());
        Ok(day)
    }
}
