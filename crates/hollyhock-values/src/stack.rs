//! Recursion that survives any depth, by continuing on a fresh piece of stack.

/// The stack that one level of any recursion, a ruleset's included, may assume.
const RED_ZONE: usize = 256 << 10;

/// The size of each further piece.
pub(crate) const SEGMENT: usize = 4 << 20;

/// Runs `work`, on a new piece of stack if this one is nearly used up.
#[inline]
pub fn deeper<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, SEGMENT, work)
}

/// Whether the next [`deeper`] will take a new piece.
#[inline]
pub(crate) fn is_low() -> bool {
    stacker::remaining_stack().is_some_and(|left| left < RED_ZONE)
}

/// Runs `work` on a new piece of stack. This is compiled once, and not for each caller.
#[cold]
#[inline(never)]
pub(crate) fn on_new_segment(work: &mut dyn FnMut()) {
    stacker::grow(SEGMENT, work);
}
