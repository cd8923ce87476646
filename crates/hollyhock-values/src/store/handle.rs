//! The small copyable handles by which the engine knows values. Equal values have equal handles.

/// A number. An even word is the number itself in fixed point; an odd word indexes a big one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Num(pub(super) i32);

impl Num {
    pub const ZERO: Self = Self(0);

    /// Binary places of an inline word. The last is the tag, so inline numbers are the multiples
    /// of 2^-16 from -16,384 up to, but not including, 16,384.
    pub(super) const PLACES: usize = 17;

    #[inline]
    pub(super) fn is_inline(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) fn both_inline(self, other: Self) -> bool {
        (self.0 | other.0) & 1 == 0
    }
}

/// The number of ranks in the number 1. A rank is a place on the number line, as an integer. Each
/// number that fits in a handle has an even rank, and what lies between two of them has an odd one.
pub const RANKS_PER_MOVE: i64 = 1 << Num::PLACES;

/// A value less its left stop. The top bits say what the others are:
/// `00` 14 bits of ups and 16 of star, `01` the index of larger counts, `1` a place in the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ShapeId(pub(super) u32);

impl ShapeId {
    /// The shape of every number.
    pub const ZERO: Self = Self(0);
    pub(super) const FORM: u32 = 1 << 31;
    pub(super) const BIG: u32 = 1 << 30;

    #[inline]
    pub(super) fn from_counts(ups: i32, star: u32) -> Option<Self> {
        (ups.unsigned_abs() < 1 << 13 && star < 1 << 16)
            .then_some(Self((ups as u32 & 0x3fff) << 16 | star))
    }

    /// The ups and the star, if they are inline.
    #[inline]
    pub(super) fn counts(self) -> Option<(i32, u32)> {
        (self.0 < Self::BIG).then_some(((self.0 << 2) as i32 >> 18, self.0 & 0xffff))
    }

    #[inline]
    pub(super) fn is_form(self) -> bool {
        self.0 >= Self::FORM
    }
}

/// A value in a store: a number plus a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Val(pub(super) u64);

impl Val {
    /// The value zero.
    pub const ZERO: Self = Self(0);

    /// No value: a mark for tables. The pool never hands out its last place.
    pub const NONE: Self = Self(u64::MAX);

    #[inline]
    pub(super) fn new(offset: Num, shape: ShapeId) -> Self {
        Self(u64::from(shape.0) << 32 | u64::from(offset.0 as u32))
    }

    /// The left stop.
    #[inline]
    pub(super) fn offset(self) -> Num {
        Num(self.0 as i32)
    }

    #[inline]
    pub(super) fn shape(self) -> ShapeId {
        ShapeId((self.0 >> 32) as u32)
    }

    /// The value less its left stop, and that stop in ranks, if it is small. Otherwise the value and 0.
    #[inline]
    pub fn without_small_number(self) -> (Self, i32) {
        match self.offset() {
            offset if offset.is_inline() && offset.0 != i32::MIN => (self.shape().into(), offset.0),
            _ => (self, 0),
        }
    }

    /// Whether the value is a number.
    #[inline]
    pub fn is_number(self) -> bool {
        self.shape() == ShapeId::ZERO
    }
}

impl From<Num> for Val {
    fn from(number: Num) -> Self {
        Self::new(number, ShapeId::ZERO)
    }
}

impl From<ShapeId> for Val {
    fn from(shape: ShapeId) -> Self {
        Self::new(Num::ZERO, shape)
    }
}
