//! Arithmetic and order on [`Game`], as operators.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use crate::numbers::group_operators;
use crate::store::{Calculator, Val, with_scratch_store};
use crate::{Game, Number, Result};

/// Imports the games into this thread's scratch store and runs `work` on their handles, with no
/// limit of time or memory. An operator cannot return an error, so this panics on one.
#[track_caller]
fn unlimited<const N: usize, T>(
    games: [&Game; N],
    work: impl FnOnce(&mut Calculator, [Val; N]) -> Result<T>,
) -> T {
    match with_scratch_store(|calc| calc.import_all(games).and_then(|values| work(calc, values))) {
        Ok(answer) => answer,
        Err(error) => panic!("{error}; the methods of `Solver` return this as an error"),
    }
}

impl Game {
    /// The day on which this value is born: the height of its canonical form.
    ///
    /// ```
    /// use hollyhock::Game;
    ///
    /// assert_eq!("3/4".parse::<Game>()?.birthday(), 3.into());
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn birthday(&self) -> Number {
        unlimited([self], |calc, [value]| calc.birthday(value))
    }
}

impl Add for &Game {
    type Output = Game;

    fn add(self, other: Self) -> Game {
        self.quick_sum(other).unwrap_or_else(|| {
            unlimited([self, other], |calc, [a, b]| calc.add(a, b).and_then(|sum| calc.export(sum)))
        })
    }
}

impl Neg for &Game {
    type Output = Game;

    fn neg(self) -> Game {
        self.quick_negative().unwrap_or_else(|| self * -1)
    }
}

group_operators!(Game);

impl Mul<i64> for &Game {
    type Output = Game;

    fn mul(self, count: i64) -> Game {
        unlimited([self], |calc, [value]| {
            calc.multiply(&count.into(), value).and_then(|product| calc.export(product))
        })
    }
}

impl Mul<i64> for Game {
    type Output = Self;

    fn mul(self, count: i64) -> Self {
        &self * count
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self.is_number() && other.is_number() {
            return Some(self.offset.cmp(&other.offset));
        }
        unlimited([self, other], |calc, [a, b]| calc.compare(a, b))
    }
}
