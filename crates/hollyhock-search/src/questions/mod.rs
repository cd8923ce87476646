//! The questions that a [`Solver`](crate::Solver) answers. Each goes to the search that suits it.

mod arithmetic;
mod solution;
mod theory;
mod values;
mod winners;

pub use arithmetic::value_of_ups;
pub use solution::{Solution, Verdict};
pub use winners::quick_fate;
