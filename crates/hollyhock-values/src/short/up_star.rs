//! A multiple of up plus a nimber, held as two counts.

use std::cmp::Ordering;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::Player;

/// `ups` times up, plus star `star`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct UpStar {
    /// The number of ups, which is negative for downs.
    pub ups: IBig,
    /// The size of the nimber.
    pub star: UBig,
}

impl UpStar {
    /// This many ups, plus the nimber of this size.
    pub fn new(ups: impl Into<IBig>, star: impl Into<UBig>) -> Self {
        Self { ups: ups.into(), star: star.into() }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.ups.is_zero() && self.star.is_zero()
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self::new(&self.ups + &other.ups, &self.star ^ &other.star)
    }

    pub(crate) fn negative(&self) -> Self {
        Self::new(-&self.ups, self.star.clone())
    }

    pub(crate) fn times(&self, count: &IBig) -> Self {
        Self::new(&self.ups * count, if count.bit(0) { self.star.clone() } else { UBig::ZERO })
    }

    /// How the ups look to `player`.
    fn lean(&self, player: Player) -> Ordering {
        player.view(self.ups.cmp(&IBig::ZERO))
    }

    /// Whether this is up-star or down-star, the two with ups that are confused with zero.
    fn is_fuzzy(&self) -> bool {
        self.star.is_one() && (self.ups.is_one() || self.ups == IBig::NEG_ONE)
    }

    pub(crate) fn wins_moving_first(&self, player: Player) -> bool {
        match self.lean(player) {
            Ordering::Greater => true,
            Ordering::Equal => !self.star.is_zero(),
            Ordering::Less => self.is_fuzzy(),
        }
    }

    /// The options of the canonical form, lazily, since a nimber may have any number of them.
    /// With n > 0 ups that form is `{0 | (n-1) ups + *(m xor 1)}`, but up-star is `{0,* | 0}`.
    pub(crate) fn options(&self, player: Player) -> impl Iterator<Item = Self> + use<> {
        let (nimbers, other) = match self.lean(player) {
            Ordering::Equal => (self.star.clone(), None),
            Ordering::Greater => (UBig::from(1 + u8::from(self.is_fuzzy())), None),
            Ordering::Less => (UBig::ZERO, Some(self.plus(&Self::new(player.sign(), 1u8)))),
        };
        std::iter::successors(Some(UBig::ZERO), |star| Some(star + 1u8))
            .take_while(move |star| *star < nimbers)
            .map(|star| Self::new(0, star))
            .chain(other)
    }

    pub(crate) fn birthday(&self) -> UBig {
        if self.ups.is_zero() {
            return self.star.clone();
        }
        // Follow the options that are not zero down to a single up, with this star.
        let steps = (&self.ups).unsigned_abs();
        let star = &self.star ^ UBig::from(!steps.bit(0));
        if star.is_one() { steps + 1u8 } else { steps + (star ^ UBig::ONE) }
    }
}
