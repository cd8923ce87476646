//! Sets of small integers, in one machine word or in as many as it takes.

use std::fmt::Debug;
use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// A bit set with no limit on its size.
pub(crate) type BigBits = UBig;

/// A set of small integers, held as bits. Search code is generic over this, so that a small board
/// can use one machine word.
pub(crate) trait Bits: Clone + Debug + Default + Ord + Hash + Send + Sync + 'static {
    /// Every member is less than this.
    const CAPACITY: usize;

    fn has(&self, member: usize) -> bool;
    fn insert(&mut self, member: usize);
    fn remove(&mut self, member: usize);
    fn first(&self) -> Option<usize>;
    /// One more than the largest member.
    fn end(&self) -> usize;
    fn count(&self) -> usize;
    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn without(&self, other: &Self) -> Self;
    /// The set with `step` added to each member. Members that pass the capacity are lost.
    fn raised(&self, step: usize) -> Self;
    /// The set with `step` subtracted from each member. Members that fall below zero are lost.
    fn lowered(&self, step: usize) -> Self;
    /// The set of all integers below `end`.
    fn below(end: usize) -> Self;
    /// The mirror image, in which each member `m` becomes `end - 1 - m`. `end` must be above every
    /// member.
    fn reversed(&self, end: usize) -> Self;
    fn members(&self) -> impl Iterator<Item = usize> + use<Self>;
    /// Every other member of each run of consecutive members, starting with the run's first.
    fn alternate(&self) -> Self;
    /// The members below 64.
    fn low_word(&self) -> u64;
    fn from_word(word: u64) -> Self;
    fn heap_bytes(&self) -> usize;

    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn collect(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::default();
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    /// Each member moved up or down by `step`.
    #[inline]
    fn shifted(&self, step: isize) -> Self {
        if step < 0 { self.lowered(step.unsigned_abs()) } else { self.raised(step as usize) }
    }

    /// The cells next to any member, on a board whose rows are `stride` bits apart.
    #[inline]
    fn neighbours(&self, stride: usize) -> Self {
        self.raised(1).or(&self.lowered(1)).or(&self.raised(stride)).or(&self.lowered(stride))
    }

    /// The same set in another type, which must have room for it.
    #[inline]
    fn convert<B: Bits>(&self) -> B {
        if self.end() <= 64 { B::from_word(self.low_word()) } else { B::collect(self.members()) }
    }

    /// The members that are connected to `seed`, on a board whose rows are `stride` bits apart.
    #[inline]
    fn flood(&self, seed: usize, stride: usize) -> Self {
        let mut reached = Self::collect([seed]);
        loop {
            let next = reached.neighbours(stride).or(&reached).and(self);
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }
}

macro_rules! words {
    ($($word:ty)*) => {$(
        impl Bits for $word {
            const CAPACITY: usize = Self::BITS as usize;

            #[inline]
            fn has(&self, member: usize) -> bool {
                self.lowered(member) & 1 == 1
            }
            #[inline]
            fn insert(&mut self, member: usize) {
                *self |= 1 << member;
            }
            #[inline]
            fn remove(&mut self, member: usize) {
                *self &= !(1 << member);
            }
            #[inline]
            fn first(&self) -> Option<usize> {
                (*self != 0).then(|| self.trailing_zeros() as usize)
            }
            #[inline]
            fn end(&self) -> usize {
                (Self::BITS - self.leading_zeros()) as usize
            }
            #[inline]
            fn count(&self) -> usize {
                self.count_ones() as usize
            }
            #[inline]
            fn and(&self, other: &Self) -> Self {
                self & other
            }
            #[inline]
            fn or(&self, other: &Self) -> Self {
                self | other
            }
            #[inline]
            fn without(&self, other: &Self) -> Self {
                self & !other
            }
            #[inline]
            fn raised(&self, step: usize) -> Self {
                self.unbounded_shl(step as u32)
            }
            #[inline]
            fn lowered(&self, step: usize) -> Self {
                self.unbounded_shr(step as u32)
            }
            #[inline]
            fn below(end: usize) -> Self {
                !Self::MAX.raised(end)
            }
            #[inline]
            fn reversed(&self, end: usize) -> Self {
                self.reverse_bits().lowered(Self::CAPACITY - end)
            }
            #[inline]
            fn members(&self) -> impl Iterator<Item = usize> + use<> {
                let mut rest = *self;
                std::iter::from_fn(move || {
                    let member = rest.first()?;
                    rest &= rest - 1;
                    Some(member)
                })
            }
            #[inline]
            fn alternate(&self) -> Self {
                // Adding a run's lowest bit to it carries through the whole run and clears it. That
                // picks out the runs that start at an even place. They keep their even bits, and
                // the other runs keep their odd bits.
                const EVEN: $word = <$word>::MAX / 3;
                let from_even = self & !self.wrapping_add(self & !(self << 1) & EVEN);
                from_even & EVEN | self & !from_even & !EVEN
            }
            #[inline]
            fn low_word(&self) -> u64 {
                *self as u64
            }
            #[inline]
            fn from_word(word: u64) -> Self {
                word as Self
            }
            #[inline]
            fn heap_bytes(&self) -> usize {
                0
            }
        }
    )*};
}
words!(u16 u32 u64 u128);

impl Bits for BigBits {
    const CAPACITY: usize = usize::MAX;

    fn has(&self, member: usize) -> bool {
        self.bit(member)
    }
    fn insert(&mut self, member: usize) {
        self.set_bit(member);
    }
    fn remove(&mut self, member: usize) {
        self.clear_bit(member);
    }
    fn first(&self) -> Option<usize> {
        self.trailing_zeros()
    }
    fn end(&self) -> usize {
        self.bit_len()
    }
    fn count(&self) -> usize {
        self.count_ones()
    }
    fn and(&self, other: &Self) -> Self {
        self & other
    }
    fn or(&self, other: &Self) -> Self {
        self | other
    }
    fn without(&self, other: &Self) -> Self {
        self ^ (self & other)
    }
    fn raised(&self, step: usize) -> Self {
        self << step
    }
    fn lowered(&self, step: usize) -> Self {
        self >> step
    }
    fn below(end: usize) -> Self {
        Self::ones(end)
    }
    fn reversed(&self, end: usize) -> Self {
        Self::collect(self.members().map(|member| end - 1 - member))
    }
    fn members(&self) -> impl Iterator<Item = usize> + use<> {
        let bytes = self.to_le_bytes().into_iter().enumerate();
        bytes.flat_map(|(index, byte)| u16::from(byte).members().map(move |bit| 8 * index + bit))
    }
    fn alternate(&self) -> Self {
        let mut last = None;
        Self::collect(self.members().filter(|&member| {
            let is_taken = last.is_none_or(|last| last + 1 != member);
            last = if is_taken { Some(member) } else { last };
            is_taken
        }))
    }
    fn low_word(&self) -> u64 {
        self & u64::MAX
    }
    fn from_word(word: u64) -> Self {
        word.into()
    }
    fn heap_bytes(&self) -> usize {
        size_of_val(self.as_words())
    }

    /// Builds the set in a plain buffer, because changing one bit of a big integer may rescan all
    /// of it.
    fn collect(members: impl IntoIterator<Item = usize>) -> Self {
        let mut bytes = Vec::new();
        for member in members {
            bytes.resize(bytes.len().max(member / 8 + 1), 0);
            bytes[member / 8] |= 1 << (member % 8);
        }
        Self::from_le_bytes(&bytes)
    }

    /// Fills one cell at a time. Shifting the whole set at each step, as the default does, would
    /// take time quadratic in the board's length.
    fn flood(&self, seed: usize, stride: usize) -> Self {
        let mut seen = vec![false; self.end()];
        seen[seed] = true;
        let mut reached = vec![seed];
        let mut index = 0;
        while let Some(&cell) = reached.get(index) {
            for next in [cell + 1, cell + stride, cell.wrapping_sub(1), cell.wrapping_sub(stride)] {
                if self.has(next) && !std::mem::replace(&mut seen[next], true) {
                    reached.push(next);
                }
            }
            index += 1;
        }
        Self::collect(reached)
    }
}
