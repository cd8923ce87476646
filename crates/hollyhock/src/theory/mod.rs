//! Hot games and small ones: thermographs, cooling and heating, reduced forms, atomic weights.
//!
//! Each operator is remembered for each form that it meets, so its cost follows the size of the
//! stored graph and not of the tree.

mod heat;
mod operators;
mod thermograph;
mod wall;
mod weight;

pub use thermograph::Thermograph;

use rustc_hash::FxHashMap;

use crate::solve::Search;
use crate::store::{Best, Calc, Val};
use crate::{Game, Player, Result, Solver};
use operators::Operator;

/// What a solver has worked out.
#[derive(Default)]
struct Known {
    /// For forms whose left stop is zero.
    thermographs: FxHashMap<Val, Thermograph>,
    images: FxHashMap<(Operator, Val), Val>,
    /// For a shape and a bonus, the heated shape, or `None` if heating leaves a gap in it.
    heated_shapes: FxHashMap<(Val, Val), Option<Val>>,
}

struct Theory<'t, 'a> {
    search: &'t mut Search<'a>,
    known: &'t mut Known,
}

impl<'a> Theory<'_, 'a> {
    fn calc(&mut self) -> &mut Calc<'a> {
        &mut self.search.calc
    }

    fn deeper<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        Calc::deeper_in(self, |theory| &mut theory.search.calc, level)
    }

    /// The game whose options are the images of `value`'s, each with a bonus for its player.
    fn through_options(&mut self, operator: Operator, value: Val, bonuses: &[Val]) -> Result<Val> {
        let (store, mut best) = (self.calc().store, Best::default());
        for player in Player::BOTH {
            for option in store.canonical_options(value, player)? {
                let image = self.apply(operator, option)?;
                for &bonus in bonuses {
                    let option = self.calc().add_for(player, image, bonus)?;
                    self.calc().offer(&mut best, player, option)?;
                }
            }
        }
        self.calc().value_of(best)
    }
}

impl Solver {
    fn theory<const N: usize, T>(
        &mut self,
        games: [&Game; N],
        work: impl FnOnce(&mut Theory, [Val; N]) -> Result<T>,
    ) -> Result<T> {
        self.run(|search| {
            let values = search.calc.import_all(games)?;
            search.with_memo(|search, known| work(&mut Theory { search, known }, values))
        })
    }
}
