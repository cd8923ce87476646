//! The operators that rebuild a game from the images of its options.

use super::Theory;
use crate::store::{Best, Val};
use crate::{Error, Game, Number, Player, Result, Solver};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Cool(Val),
    Heat(Val),
    /// What 1 becomes, and the bonus for each move.
    Overheat(Val, Val),
    Norton(Val),
    Reduce,
    /// Calistrate's projection: every x* within a form becomes x.
    DropStars,
    Weigh,
}

impl Theory<'_, '_> {
    pub(super) fn apply(&mut self, operator: Operator, value: Val) -> Result<Val> {
        if let Operator::Heat(bonus) = operator
            && let Some(image) = self.heated_without_gap(value, bonus)?
        {
            return Ok(image);
        }
        let store = self.calc().store;
        // The number that passes through the operator unchanged is kept out of the key. Cooling by
        // less than 0 changes fractions, so only an integer passes through it.
        let offset = store.number_value(&match operator {
            Operator::Cool(by) if store.split(by).0.sign().is_lt() => store.split(value).0.floor(),
            Operator::Cool(_) | Operator::Reduce | Operator::DropStars => store.split(value).0,
            Operator::Heat(_) | Operator::Overheat(..) | Operator::Norton(_) | Operator::Weigh => {
                Number::default()
            }
        });
        let key = (operator, self.calc().subtract(value, offset)?);
        let image = match self.known.images.get(&key) {
            Some(&image) => image,
            None => {
                let image = self.deeper(|theory| theory.image(key.0, key.1))?;
                self.calc().charge(2 * size_of::<((Operator, Val), Val)>())?;
                *self.known.images.entry(key).or_insert(image)
            }
        };
        self.calc().add(image, offset)
    }

    fn image(&mut self, operator: Operator, value: Val) -> Result<Val> {
        let store = self.calc().store;
        let integer = store.to_number(value).filter(Number::is_integer);
        match (operator, integer) {
            (Operator::Overheat(unit, _) | Operator::Norton(unit), Some(count)) => {
                self.calc().multiply(&count, unit)
            }
            (_, Some(_)) => Ok(value),
            (Operator::Cool(by), _) => self.cooled(value, by),
            (Operator::Heat(bonus) | Operator::Overheat(_, bonus), _) => {
                self.through_options(operator, value, &[bonus])
            }
            (Operator::Norton(unit), _) => {
                let incentives = self.incentives(unit)?.into_iter();
                let bonuses: Vec<Val> =
                    incentives.map(|it| self.calc().add(unit, it)).collect::<Result<_>>()?;
                self.through_options(operator, value, &bonuses)
            }
            (Operator::Reduce, _) if store.is_numberish(value) => Ok(Val::ZERO),
            // Grossman and Siegel's theorem: heat by star, and then drop the stars.
            (Operator::Reduce, _) => {
                let close = self.through_options(operator, value, &[Val::ZERO])?;
                let starred = self.apply(Operator::Heat(store.nimber(1)), close)?;
                self.apply(Operator::DropStars, starred)
            }
            (Operator::DropStars, _) if value == store.nimber(1) => Ok(Val::ZERO),
            (Operator::DropStars, _) => self.through_options(operator, value, &[Val::ZERO]),
            (Operator::Weigh, _) => self.atomic_weight(value),
        }
    }

    fn cooled(&mut self, value: Val, by: Val) -> Result<Val> {
        let (store, thermograph) = (self.calc().store, self.thermograph(value)?);
        if by == Val::ZERO {
            Ok(value)
        } else if store.split(by).0 > thermograph.temperature() {
            Ok(store.number_value(&thermograph.mean()))
        } else {
            let tax = self.calc().negate(by)?;
            self.through_options(Operator::Cool(by), value, &[tax])
        }
    }

    /// The greatest of the gains that the moves of a canonical form bring to their players.
    fn incentives(&mut self, value: Val) -> Result<Vec<Val>> {
        let (calc, mut best) = (self.calc(), Best::default());
        for player in Player::BOTH {
            for option in calc.store.canonical_options(value, player)? {
                let (more, less) = player.pick((option, value), (value, option));
                let gain = calc.subtract(more, less)?;
                calc.offer(&mut best, Player::Left, gain)?;
            }
        }
        Ok(best.side(Player::Left).to_vec())
    }
}

impl Solver {
    fn transform<const N: usize>(
        &mut self,
        games: [&Game; N],
        operator: fn([Val; N]) -> Operator,
    ) -> Result<Game> {
        self.theory(games, |theory, values| {
            let image = theory.apply(operator(values), values[0])?;
            theory.calc().export(image)
        })
    }

    /// The game with a tax of `by` on each move, until it freezes to its mean. It fails unless
    /// `by` is above -1.
    ///
    /// ```
    /// let cooled = hollyhock::Solver::new().cool(&"{2|-3}".parse()?, &1.into())?;
    /// assert_eq!(cooled.to_string(), "{1|-2}");
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn cool(&mut self, game: &Game, by: &Number) -> Result<Game> {
        if *by <= Number::from(-1) {
            return Err(Error::invalid(
                "a game is cooled by more than -1: that is the temperature of the integers, and nothing is colder",
            ));
        }
        self.transform([game, &by.clone().into()], |[_, by]| Operator::Cool(by))
    }

    /// The game cooled by its own temperature. A number stays as it is.
    pub fn freeze(&mut self, game: &Game) -> Result<Game> {
        self.job(|solver| {
            let temperature = solver.thermograph(game)?.temperature();
            solver.cool(game, &temperature.max(Number::default()))
        })
    }

    /// The game with a bonus of `by` for each move, until a number is reached.
    pub fn heat(&mut self, game: &Game, by: &Game) -> Result<Game> {
        self.transform([game, by], |[_, by]| Operator::Heat(by))
    }

    /// The game with a bonus of `by` for each move until an integer is reached, which counts as
    /// that many times `unit`.
    pub fn overheat(&mut self, game: &Game, unit: &Game, by: &Game) -> Result<Game> {
        self.transform([game, unit, by], |[_, unit, by]| Operator::Overheat(unit, by))
    }

    /// Norton's product: `game` times the canonical form of `unit`. It fails unless `unit` is positive.
    pub fn norton(&mut self, game: &Game, unit: &Game) -> Result<Game> {
        if unit.outcome() != crate::Outcome::Left {
            return Err(Error::invalid(
                "the unit of a Norton product must be positive, or the product would not keep the order of games",
            ));
        }
        self.transform([game, unit], |[_, unit]| Operator::Norton(unit))
    }

    /// The reduced canonical form: the simplest game that differs from this one by an infinitesimal.
    pub fn reduced(&mut self, game: &Game) -> Result<Game> {
        self.transform([game], |_| Operator::Reduce)
    }

    /// About how many ups the game is worth. It fails unless the game is all small.
    pub fn atomic_weight(&mut self, game: &Game) -> Result<Game> {
        if !game.is_all_small() {
            return Err(Error::invalid(
                "only an all-small game has an atomic weight, and play in this one can reach a number other than 0",
            ));
        }
        self.transform([game], |_| Operator::Weigh)
    }

    /// The greatest incentives of the canonical form, of either player: G^L - G and G - G^R.
    pub fn incentives(&mut self, game: &Game) -> Result<Vec<Game>> {
        self.theory([game], |theory, [value]| {
            let incentives = theory.incentives(value)?.into_iter();
            let mut games =
                incentives.map(|it| theory.calc().export(it)).collect::<Result<Vec<_>>>()?;
            games.sort_by(Game::print_order);
            Ok(games)
        })
    }
}
