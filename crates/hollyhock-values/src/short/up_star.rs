//! A multiple of up plus a nimber, held as two counts.

use std::cmp::Ordering;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::Player;

/// A multiple of up plus a nimber. For example, `^3*2` has 3 for `ups` and 2 for `star`.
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

    /// Whether the ups favour `player` (`Greater`), favour the opponent (`Less`), or are absent.
    fn lean(&self, player: Player) -> Ordering {
        player.view(self.ups.cmp(&IBig::ZERO))
    }

    /// Whether this is up-star or down-star. Of the values that have ups or downs, only these two
    /// are confused with zero.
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

    /// The options of the canonical form. They come lazily, since a nimber may have any number of
    /// them. For n > 0, n ups plus `*m` has the form `{0 | (n-1) ups + *(m xor 1)}`, except that
    /// up-star is `{0,* | 0}`. Downs are the mirror image.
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
        // The option that is not zero has one up fewer, and the last bit of its nimber flipped.
        // Follow such options until one up is left; `star` is the nimber that goes with it.
        let steps = (&self.ups).unsigned_abs();
        let star = &self.star ^ UBig::from(!steps.bit(0));
        if star.is_one() { steps + 1u8 } else { steps + (star ^ UBig::ONE) }
    }
}
