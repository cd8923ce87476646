//! Numbers as games: their options, birthdays and sign expansions.
//!
//! A number's sign expansion is the blue-red Hackenbush stalk worth that number (Berlekamp's rule):
//! each edge up to the first change of colour counts 1, and the later ones 1/2, 1/4, and so on.

use std::cmp::Ordering;
use std::iter::repeat_n;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{MOST_BITS, Number, too_many_digits};
use crate::{Player, Result};

impl Number {
    /// The player's option in this number's canonical form, which has at most one on each side.
    pub(crate) fn option(&self, player: Player) -> Option<Self> {
        (!self.is_integer() || self.favours() == Some(player))
            .then(|| self - Self::dyadic(player.sign(), self.exponent()))
    }

    pub(crate) fn birthday(&self) -> Self {
        let ceiling = -(-self.abs()).floor();
        ceiling + Self::from(self.exponent())
    }

    /// The simplest number between `low` and `high`, or `None` if there is no number between them.
    /// An end is a number and a flag that is true if the number itself is excluded. A missing end
    /// sets no bound.
    pub(crate) fn simplest(
        low: Option<(&Self, bool)>,
        high: Option<(&Self, bool)>,
    ) -> Option<Self> {
        // Scale both ends to integers, with one more binary place than either needs. An excluded
        // end can then move inwards by one, and both ends count as included.
        let exponent = 1 + low.iter().chain(&high).map(|end| end.0.exponent()).max().unwrap_or(0);
        let low = low.map(|(at, open)| at.scaled(exponent) + IBig::from(open));
        let high = high.map(|(at, open)| at.scaled(exponent) - IBig::from(open));
        let positive = |low: IBig, high: Option<IBig>| {
            let below = low - IBig::ONE;
            let integer = ((&below >> exponent) + IBig::ONE) << exponent;
            match high {
                Some(high) if high < integer => {
                    let place = (below ^ &high).bit_len() - 1;
                    Self::dyadic(high >> place << place, exponent)
                }
                _ => Self::dyadic(integer, exponent),
            }
        };
        match (low, high) {
            (Some(low), Some(high)) if low > high => None,
            (Some(low), high) if low > IBig::ZERO => Some(positive(low, high)),
            (low, Some(high)) if high < IBig::ZERO => Some(-positive(-high, low.map(|low| -low))),
            _ => Some(Self::default()),
        }
    }
}

/// These methods serve Hollyhock's other crates, and are no part of its API.
#[doc(hidden)]
impl Number {
    /// The player whom this number favours.
    pub fn favours(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| player.view(self.sign()).is_gt())
    }

    /// The number with this sign expansion, in time linear in its length.
    pub fn from_signs(mut signs: impl ExactSizeIterator<Item = Player>) -> Self {
        let length = signs.len();
        let Some(first) = signs.next() else { return Self::default() };
        let Some(more) = signs.position(|sign| sign != first) else {
            return Self::from(length).signed_for(first);
        };
        // The signs after the first change are the binary digits of the fraction: 1 for a sign like
        // the first, and 0 for the other. A final 1 follows them.
        let places = signs.len() + 1;
        let mut fraction = UBig::ONE;
        for (index, sign) in signs.enumerate() {
            if sign == first {
                fraction.set_bit(places - 1 - index);
            }
        }
        (Self::from(more) + Self::dyadic(fraction, places)).signed_for(first)
    }

    /// The sign expansion, unless it is longer than `most`.
    pub fn signs(&self, most: usize) -> Option<Vec<Player>> {
        let length = usize::try_from(self.birthday().numerator()).ok().filter(|&n| n <= most)?;
        let Some(first) = self.favours() else { return Some(Vec::new()) };
        let places = self.exponent();
        let digits = self.numerator().unsigned_abs();
        let fraction = (1..=places).rev().map(|place| {
            if place < places && digits.bit(place) { first } else { first.opponent() }
        });
        Some(repeat_n(first, length - places).chain(fraction).collect())
    }

    /// The ordinal sum of two numbers in canonical form: one sign expansion after the other.
    pub fn ordinal_sum(&self, upper: &Self) -> Result<Self> {
        let Some(side) = upper.favours() else { return Ok(self.clone()) };
        if self.is_integer() && self.favours() != Some(side.opponent()) {
            return Ok(self + upper);
        }
        // Each sign of `upper` now counts half as much as the one before. If the first counts 1/2,
        // the signs of n + f, with n whole and 0 <= f < 1, add up to 1 - (2 - f) / 2^(n+1).
        let (size, one) = (upper.abs(), Self::from(1));
        let whole = size.floor();
        let places = usize::try_from(whole.numerator()).ok().filter(|&n| n < MOST_BITS);
        let rest = (Self::from(2) - size + whole).halved(places.ok_or_else(too_many_digits)? + 1);
        (self + (one - rest).halved(self.exponent()).signed_for(side)).within_limit()
    }

    /// The number `x` for which the ordinal sum `1 : x` equals this number: in Hackenbush, the
    /// value of the stalk that stands on the first blue edge. Only positive numbers have one.
    pub fn above_blue_edge(&self) -> Option<Self> {
        let one = Self::from(1);
        match (self.sign(), self.cmp(&one)) {
            (Ordering::Less | Ordering::Equal, _) => None,
            (_, Ordering::Less) => {
                // For n whole and 0 <= f < 1, the ordinal sum 1 : -(n + f) is (2 - f) / 2^(n+1).
                // Solve that for n and f.
                let whole = self.exponent() - self.numerator().bit_len();
                Some(self.doubled(whole + 1) - Self::from(whole + 2))
            }
            _ => Some(self - one),
        }
    }
}
