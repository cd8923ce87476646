//! Periods that a theorem proves from finitely many values.

use super::Takes;

/// A period of a sequence: from heap `start` on, each value equals the one `length` heaps later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub(crate) start: usize,
    pub(crate) length: usize,
}

impl Period {
    /// The first heap of the periodic part: the preperiod.
    pub fn start(self) -> u64 {
        self.start as u64
    }

    /// The shortest period.
    pub fn length(self) -> u64 {
        self.length as u64
    }

    /// The shortest period of `items`, with its earliest start. `self` must be a period of them,
    /// and they must include two full repeats of it.
    pub(super) fn shortened<T: Eq>(self, items: &[T]) -> Self {
        let round = &items[self.start..self.start + self.length];
        let repeats = |length: usize| {
            self.length.is_multiple_of(length) && round[length..] == round[..self.length - length]
        };
        let length = (1..self.length).find(|&length| repeats(length)).unwrap_or(self.length);
        let start = (0..self.start)
            .rfind(|&heap| items[heap] != items[heap + length])
            .map_or(0, |heap| heap + 1);
        Self { start, length }
    }
}

/// The shortest period that these values prove, in time linear in their number.
///
/// With t the most that a move takes: if no move splits a heap, each value depends on the t before
/// it, so a repeated window of t + 1 values repeats for ever. Otherwise the Guy-Smith theorem
/// applies: a period p from heap s >= 1 holds for ever if it holds for s <= n < 2s + p + t. The
/// shortest period passes either test if any does. Neither covers Grundy's game.
pub(super) fn proved(values: &[u32], takes: &Takes) -> Option<Period> {
    let (count, most) = (values.len(), usize::try_from(takes.most()).ok()?);
    if takes.unequal || count <= most {
        return None;
    }
    let splits = !takes.leaving_two.is_empty();
    let from_end = |index: usize| values[count - 1 - index];
    // This is the Z algorithm, run from the end. `matches[p]` is how many of the last values equal
    // the values p places before them.
    let (mut matches, mut reached) = (vec![0u32], 0..0);
    for length in 1..=if splits { count / 2 } else { count - 1 } {
        let known = if length < reached.end { matches[length - reached.start] as usize } else { 0 };
        let mut matched = known.min(reached.end.saturating_sub(length));
        while length + matched < count && from_end(matched) == from_end(length + matched) {
            matched += 1;
        }
        let start = count - length - matched;
        if if splits { count >= 2 * (start.max(1) + length) + most } else { matched > most } {
            return Some(Period { start, length });
        }
        if length + matched > reached.end {
            reached = length..length + matched;
        }
        matches.push(matched as u32);
    }
    None
}
