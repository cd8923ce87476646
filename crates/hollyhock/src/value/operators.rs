//! Arithmetic and order on [`Game`], as operators.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use super::{Game, Number};
use crate::{Limits, Result, Solver};

/// Given `&T + &T` and `-&T`, the other operators of an abelian group.
macro_rules! group_operators {
    ($type:ty) => {
        impl Neg for $type {
            type Output = Self;

            fn neg(self) -> Self {
                -&self
            }
        }

        impl Sub for &$type {
            type Output = $type;

            fn sub(self, other: Self) -> $type {
                Add::add(self, &-other)
            }
        }

        $crate::value::operators::group_operators!($type, Add add AddAssign add_assign);
        $crate::value::operators::group_operators!($type, Sub sub SubAssign sub_assign);

        impl std::iter::Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::default(), Add::add)
            }
        }
    };
    ($type:ty, $trait:ident $method:ident $assign_trait:ident $assign:ident) => {
        impl<T: std::borrow::Borrow<$type>> $trait<T> for $type {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                $trait::$method(&self, other.borrow())
            }
        }

        impl $trait<$type> for &$type {
            type Output = $type;

            fn $method(self, other: $type) -> $type {
                $trait::$method(self, &other)
            }
        }

        impl<T: std::borrow::Borrow<$type>> std::ops::$assign_trait<T> for $type {
            fn $assign(&mut self, other: T) {
                *self = $trait::$method(&*self, other.borrow());
            }
        }
    };
}
pub(super) use group_operators;

impl Solver {
    /// Runs `work` on this thread's own solver, which serves the operators and keeps little.
    pub(crate) fn scratch<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        const KEPT_BYTES: usize = 4 << 20;
        thread_local!(static SPARE: Cell<Option<Solver>> = const { Cell::new(None) });
        // Taken out, not borrowed: the work may itself use an operator.
        let spare = SPARE.try_with(Cell::take).ok().flatten();
        let mut solver =
            spare.unwrap_or_else(|| Self::with_limits(Limits::new()).keeping(KEPT_BYTES));
        let answer = work(&mut solver);
        // While the thread ends there is nowhere to keep it, and it is dropped.
        let _ = SPARE.try_with(|spare| spare.set(Some(solver)));
        answer
    }
}

#[track_caller]
fn unlimited<T>(work: impl FnOnce(&mut Solver) -> Result<T>) -> T {
    match Solver::scratch(work) {
        Ok(answer) => answer,
        Err(error) => panic!("{error}; the methods of `Solver` return this as an error"),
    }
}

impl Game {
    /// The sum, if it takes no search: one side is a number, or both are made of ups and stars.
    pub(crate) fn quick_sum(&self, other: &Self) -> Option<Self> {
        match (&self.shape, &other.shape) {
            (None, _) => Some(other.translated(&self.offset)),
            (_, None) => Some(self.translated(&other.offset)),
            _ => {
                let sum = Self::from(self.up_star()?.plus(&other.up_star()?));
                Some(sum.translated(&(&self.offset + &other.offset)))
            }
        }
    }

    /// The negative, if this is a number plus ups and a nimber.
    pub(crate) fn quick_negative(&self) -> Option<Self> {
        Some(Self::from(self.up_star()?.negative()).translated(&-&self.offset))
    }

    /// The day on which this value is born: the height of its canonical form.
    ///
    /// ```
    /// use hollyhock::Game;
    ///
    /// assert_eq!("3/4".parse::<Game>()?.birthday(), 3.into());
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn birthday(&self) -> Number {
        unlimited(|solver| solver.birthday(self))
    }
}

impl Add for &Game {
    type Output = Game;

    fn add(self, other: Self) -> Game {
        self.quick_sum(other).unwrap_or_else(|| unlimited(|solver| solver.add(self, other)))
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
        unlimited(|solver| solver.multiply(&count.into(), self))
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
        unlimited(|solver| solver.compare(self, other))
    }
}
