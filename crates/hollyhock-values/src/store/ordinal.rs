//! Ordinal sums. `G : H` depends on the values of G's options, and on the value of H alone (the
//! colon principle).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{BestOptions, Calculator, Val};
use crate::Number;
use crate::{Error, Player, Result};

/// When no formula gives `G : x` for a number x, it is built one sign of x's expansion at a time.
/// This is the largest absolute value of x for which that is tried.
const MOST_SIGNS: usize = 1 << 20;

impl Calculator<'_> {
    /// The ordinal sum of the game with the options `base` and the value `upper`.
    pub fn ordinal_sum(&mut self, base: &BestOptions, upper: Val) -> Result<Val> {
        let lower = self.value_of(base.clone())?;
        let store = self.store;
        let is_canonical = Player::BOTH.into_iter().all(|player| {
            let options: FxHashSet<Val> = base.side(player).iter().copied().collect();
            store.canonical_options(lower, player).is_ok_and(|it| options == it.collect())
        });
        match self.closed_ordinal_sum(lower, upper).filter(|_| is_canonical) {
            Some(sum) => sum,
            None => self.ordinal_sum_by_options(base, upper, &mut FxHashMap::default()),
        }
    }

    /// The ordinal sum of two canonical forms.
    pub fn canonical_ordinal_sum(&mut self, lower: Val, upper: Val) -> Result<Val> {
        match self.closed_ordinal_sum(lower, upper) {
            Some(sum) => sum,
            None => self.ordinal_sum_by_options(
                &BestOptions::of(self.store, lower)?,
                upper,
                &mut FxHashMap::default(),
            ),
        }
    }

    /// The ordinal sum of two canonical forms, if a formula gives it. Zero changes nothing, two
    /// numbers join their sign expansions, and two nimbers add their sizes as ordinary integers.
    fn closed_ordinal_sum(&self, lower: Val, upper: Val) -> Option<Result<Val>> {
        let store = self.store;
        if lower == Val::ZERO || upper == Val::ZERO {
            return Some(Ok(lower.max(upper)));
        }
        if let (Some(lower), Some(upper)) = (store.to_number(lower), store.to_number(upper)) {
            return Some(lower.ordinal_sum(&upper).map(|sum| store.number_value(&sum)));
        }
        let [mut sum, upper] = [store.nimber_counts(lower)?, store.nimber_counts(upper)?];
        sum.star += upper.star;
        Some(Ok(store.up_star_shape(&sum).into()))
    }

    /// Computes `base : upper` from the definition: a player may move in `base`, which removes
    /// `upper`, or move in `upper`. `known` holds the sums found so far with this base.
    fn ordinal_sum_by_options(
        &mut self,
        base: &BestOptions,
        upper: Val,
        known: &mut FxHashMap<Val, Val>,
    ) -> Result<Val> {
        if let Some(&sum) = known.get(&upper) {
            return Ok(sum);
        }
        if self.store.to_number(upper).is_some_and(|it| it.abs() > Number::from(MOST_SIGNS)) {
            return Err(Error::size(
                "this ordinal sum would spell out a number's options, and the limit for that is 2^20",
            ));
        }
        let sum = self.deeper(|calc| {
            let mut best = base.clone();
            for player in Player::BOTH {
                for option in calc.store.canonical_options(upper, player)? {
                    let sum = calc.ordinal_sum_by_options(base, option, known)?;
                    calc.offer(&mut best, player, sum)?;
                }
            }
            calc.value_of(best)
        })?;
        known.insert(upper, sum);
        Ok(sum)
    }
}
