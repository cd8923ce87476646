//! Impartial games on heaps: their rules, their nim values, and the proofs of their periods.

mod period;
mod plain;
mod position;
mod rule;
mod sequence;
mod sliced;
mod sparse;

pub use period::Period;
pub use rule::{HeapRule, amounts_up_to, heap_size};
use rule::{Take, Takes};
pub use sequence::NimSequence;
