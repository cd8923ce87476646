//! The atomic weight calculus (Winning Ways, chapter 7).

use super::{Operator, Theory};
use crate::store::Val;
use crate::{Number, Player, Result};

impl Theory<'_, '_> {
    pub(super) fn atomic_weight(&mut self, value: Val) -> Result<Val> {
        let store = self.calc.store;
        if let Some(ups) = store.count_of_ups(value) {
            return Ok(store.number_value(&ups));
        }
        let weight = self.through_options(Operator::Weigh, value, &[store.integer(-2)])?;
        if !store.to_number(weight).is_some_and(|it| it.is_integer()) {
            return Ok(weight);
        }
        // When the formula gives an integer, the weight depends on how the game compares with a
        // remote star. If the game is greater, the weight is the greatest integer that fits between
        // the formula's options. If it is less, it is the least, and otherwise it is 0.
        let order = self.calc.compare(value, store.nimber(store.remote_star(value)))?;
        let Some(leader) =
            Player::BOTH.into_iter().find(|player| order.is_some_and(|it| player.view(it).is_gt()))
        else {
            return Ok(Val::ZERO);
        };
        let mut most: Option<Number> = None;
        for option in store.canonical_options(value, leader.opponent())? {
            let weight = self.apply(Operator::Weigh, option)?;
            let bound = self.calc.add_for(leader, weight, store.integer(2))?;
            let floor = store.stop(bound, leader).signed_for(leader).floor();
            let reaches =
                self.calc.as_good(leader, store.number_value(&floor.signed_for(leader)), bound)?;
            most = most.into_iter().chain([floor - Number::from(i32::from(reaches))]).min();
        }
        Ok(store.number_value(&most.unwrap_or_default().signed_for(leader)))
    }
}
