//! Impartial theory: heap games with their nim values and periods, and games given as graphs.

mod game_graph;
mod period;
mod plain;
mod product;
mod rule;
mod sequence;
mod sliced;
mod sparse;

pub use game_graph::{GameGraph, Labels};
pub use period::Period;
pub use product::nim_product;
pub use rule::HeapRule;
pub(crate) use rule::{Take, Takes, amounts_up_to, heap_size};
pub use sequence::NimSequence;
