//! Arithmetic on values, within the limits.

use std::cmp::Ordering;

use hollyhock_values::notation::UpLiteral;
use hollyhock_values::store::{Calculator, Val};
use hollyhock_values::{Game, Number, Result};

use crate::position::require_integer;
use crate::runtime::{Search, Solver};

/// The value of some ups or downs as they were written.
pub fn value_of_ups(solver: &mut Solver, ups: &UpLiteral) -> Result<Game> {
    match ups {
        UpLiteral::Plain(game) => Ok(game.clone()),
        _ => solver.run(|search| ups.value(&mut search.calc)),
    }
}

impl Solver {
    /// Imports the games into the store, runs `work` on their handles, and exports its result.
    fn calculate<const N: usize>(
        &mut self,
        games: [&Game; N],
        work: impl FnOnce(&mut Calculator, [Val; N]) -> Result<Val>,
    ) -> Result<Game> {
        self.run(|Search { calc, .. }| {
            let values = calc.import_all(games)?;
            let result = work(calc, values)?;
            calc.export(result)
        })
    }

    /// `a + b`, within the limits.
    pub fn add(&mut self, a: &Game, b: &Game) -> Result<Game> {
        self.calculate([a, b], |calc, [a, b]| calc.add(a, b))
    }

    /// An integer times a game, within the limits.
    pub fn multiply(&mut self, count: &Number, game: &Game) -> Result<Game> {
        require_integer(count)?;
        self.calculate([game], |calc, [value]| calc.multiply(count, value))
    }

    /// How `a` compares with `b`, or `None` if they are confused, within the limits.
    pub fn compare(&mut self, a: &Game, b: &Game) -> Result<Option<Ordering>> {
        if a.is_number() && b.is_number() {
            return Ok(a.partial_cmp(b));
        }
        self.run(|Search { calc, .. }| {
            let (a, b) = (calc.import(a)?, calc.import(b)?);
            calc.compare(a, b)
        })
    }

    /// [`Game::birthday`], within the limits.
    pub fn birthday(&mut self, game: &Game) -> Result<Number> {
        self.run(|Search { calc, .. }| {
            let value = calc.import(game)?;
            calc.birthday(value)
        })
    }
}
