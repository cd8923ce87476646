//! Sparse spaces (Berlekamp, Conway and Guy): a division of nim values into rare and common ones.
//!
//! Call a value common if an odd number of its bits lie in a mask. Then the nim-sum of two values
//! is common exactly when one of them is. So if few heaps have rare values, the few splits that
//! leave such a heap give all the common options. Any mask is correct; a good one is fast.

use super::Takes;

/// A rule that divides the nim values into rare and common ones.
#[derive(Clone, Copy)]
pub(super) struct SparseSpace {
    mask: u32,
    /// If this is set, the parity of a heap's size counts as one more bit of its value. That works
    /// only if the amounts that splits take are all even or all odd, and this is their parity.
    parity: Option<usize>,
}

impl SparseSpace {
    /// The space in which the fewest of these heaps are rare, if they are few enough to save time.
    /// All the values must be below `top`, which is a power of two.
    pub fn choose(values: &[u32], top: usize, takes: &Takes) -> Option<Self> {
        // The Walsh-Hadamard transform of the counts gives, for every mask at once, how many more
        // heaps are rare than common.
        let mut excess = vec![0i64; 2 * top];
        values
            .iter()
            .enumerate()
            .for_each(|(heap, &value)| excess[heap % 2 * top + value as usize] += 1);
        for step in (0..=top.ilog2()).map(|place| 1 << place) {
            for low in (0..2 * top).filter(|index| index & step == 0) {
                (excess[low], excess[low + step]) =
                    (excess[low] + excess[low + step], excess[low] - excess[low + step]);
            }
        }
        let parity = takes.leaving_two.first().map(|&taken| taken as usize % 2);
        let parity =
            parity.filter(|&it| takes.leaving_two.iter().all(|&taken| taken as usize % 2 == it));
        let spaces = (0..top).flat_map(|mask| {
            let space = |parity| Self { mask: mask as u32, parity };
            let with_parity =
                parity.map(|it| (excess[top + mask] * if it == 0 { 1 } else { -1 }, space(parity)));
            [(excess[mask], space(None))].into_iter().chain(with_parity)
        });
        let (excess, space) = spaces.min_by_key(|it| it.0)?;
        let rare = (values.len() as i64 + excess) as usize / 2;
        // Trying one rare heap costs about as much as 40 pairs of the scan that it replaces, so
        // fewer than one heap in 40 may be rare. Among the first 2^16 heaps a rare one costs less,
        // and one in 6 will do.
        (rare * 40 < values.len() || rare * 6 < values.len().min(1 << 16)).then_some(space)
    }

    /// Whether `value` is common at this heap. Zero never counts as common. A split into equal
    /// parts is worth zero, so Grundy's game, which forbids such splits, needs no special care.
    #[inline]
    pub fn is_common(self, value: u32, heap: usize) -> bool {
        let by_heap = self.parity.map_or(0, |parity| (heap + parity) as u32);
        value != 0 && ((value & self.mask).count_ones() ^ by_heap) & 1 == 1
    }
}
