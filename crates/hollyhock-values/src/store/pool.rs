//! The flat, append-only pool of forms, which threads read without locks.
//!
//! Words are atomics so that threads can share the pool in safe code; relaxed loads compile to
//! plain ones. A form's words are written before its handle is published, and every publication
//! goes through a lock or a release store.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use parking_lot::Mutex;

use super::Val;
use super::handle::{NumberId, ShapeId};
use crate::player::ByPlayer;
use crate::{Error, ErrorKind, Player, Result};

/// The first segment has this many words, and each later one twice as many as the one before.
const FIRST: usize = 1 << 10;
const SEGMENTS: usize = 21;
const HEADER_WORDS: usize = 3;

#[derive(Default)]
pub(super) struct Pool {
    segments: [OnceLock<Box<[AtomicU64]>>; SEGMENTS],
    next: Mutex<usize>,
}

/// The segment of a place, and the index within it.
#[inline]
fn locate(place: usize) -> (usize, usize) {
    let shifted = place + FIRST;
    let top = shifted.ilog2();
    ((top - FIRST.ilog2()) as usize, shifted - (1 << top))
}

fn words_for(options: ByPlayer<&[Val]>) -> usize {
    HEADER_WORDS + options[Player::Left].len() + options[Player::Right].len()
}

impl Pool {
    /// Sets aside places within one segment, for one thread to fill.
    fn reserve(&self, words: usize) -> Result<Range<usize>> {
        let mut next = self.next.lock();
        loop {
            let (segment, index) = locate(*next);
            let slot = self.segments.get(segment).ok_or_else(|| {
                Error::size("the values of this computation pass the limit of 16 GiB")
            })?;
            let length = FIRST << segment;
            if index + words > length {
                *next += length - index;
                continue;
            }
            if slot.get().is_none() {
                // The system supplies zeroed memory, so a page costs nothing until it is written.
                let zeroed = bytemuck::try_zeroed_slice_box(length).map_err(|()| {
                    Error::new(ErrorKind::Memory, "the system has no more memory to give")
                })?;
                slot.get_or_init(|| zeroed);
            }
            *next += words;
            return Ok(*next - words..*next);
        }
    }

    /// Makes sure that `free`, a thread's own range of places, can hold a form with these options,
    /// by setting aside a new range if need be. It gives the number of bytes newly set aside.
    #[inline]
    pub fn make_room(&self, free: &mut Range<usize>, options: ByPlayer<&[Val]>) -> Result<usize> {
        let words = words_for(options);
        if free.len() >= words {
            return Ok(0);
        }
        *free = self.reserve(words.max(FIRST))?;
        Ok(free.len() * size_of::<u64>())
    }

    /// Writes a new form at the start of the places that `make_room` has set aside.
    pub fn write(
        &self,
        free: &mut Range<usize>,
        header: Header,
        options: ByPlayer<&[Val]>,
    ) -> ShapeId {
        let [left, right] = options.0;
        let shape = ShapeId(ShapeId::FORM + free.start as u32);
        free.start += words_for(options);
        let [left_wins, right_wins] = header.wins_at_stop.0.map(u64::from);
        let head = [
            u64::from(header.right_stop.0 as u32)
                | left_wins << 32
                | right_wins << 33
                | u64::from(header.reach) << 34,
            left.len() as u64 | (right.len() as u64) << 32,
            0,
        ];
        let content = head.into_iter().chain(left.iter().chain(right).map(|option| option.0));
        for (slot, word) in self.node(shape).0.iter().zip(content) {
            slot.store(word, Relaxed);
        }
        shape
    }

    #[inline]
    pub fn node(&self, shape: ShapeId) -> StoredForm<'_> {
        let (segment, index) = locate((shape.0 - ShapeId::FORM) as usize);
        StoredForm(&self.segments[segment].get().expect("a form's segment exists")[index..])
    }
}

/// What is known of a form without reading its options.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub right_stop: NumberId,
    /// Whether each player, moving first, wins the form minus his or her own stop.
    pub wins_at_stop: ByPlayer<bool>,
    /// See [`Store::reach`](super::Store::reach).
    pub reach: u32,
}

impl Header {
    /// A reach this large stands for any larger one.
    pub const UNBOUNDED: u32 = (1 << 30) - 1;
}

/// The words of the pool from the start of one form. The first holds its header, the second the
/// number of options of each player, and the third its negative once that is known. Left's options
/// follow, and then Right's.
#[derive(Clone, Copy)]
pub(super) struct StoredForm<'a>(&'a [AtomicU64]);

impl<'a> StoredForm<'a> {
    #[inline]
    pub fn header(self) -> Header {
        let word = self.0[0].load(Relaxed);
        Header {
            right_stop: NumberId(word as i32),
            wins_at_stop: ByPlayer([word >> 32 & 1 == 1, word >> 33 & 1 == 1]),
            reach: (word >> 34) as u32,
        }
    }

    #[inline]
    pub fn options(self, player: Player) -> &'a [AtomicU64] {
        let counts = self.0[1].load(Relaxed);
        let (left, right) = (counts as u32 as usize, (counts >> 32) as usize);
        let start = HEADER_WORDS + player.pick(0, left);
        &self.0[start..start + player.pick(left, right)]
    }

    pub fn has_options(self, options: ByPlayer<&[Val]>) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let stored = self.options(player).iter().map(|word| Val(word.load(Relaxed)));
            stored.eq(options[player].iter().copied())
        })
    }

    /// The shape of the negative, once it is known.
    #[inline]
    pub fn negative(self) -> Option<ShapeId> {
        Some(ShapeId(self.0[2].load(Acquire) as u32)).filter(|shape| shape.is_form())
    }

    pub fn set_negative(self, shape: ShapeId) {
        self.0[2].store(shape.0.into(), Release);
    }
}
