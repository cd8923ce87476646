//! From rules to answers: the [`Ruleset`] trait, the value search, and the [`Solver`].

mod goal;
mod moves;
mod parts;
mod ruleset;
mod search;
mod solution;
mod solver;
mod tables;
mod team;

pub use goal::Goal;
pub use moves::Moves;
pub(crate) use moves::{Leaves, Words};
pub use parts::Parts;
pub use ruleset::Ruleset;
pub(crate) use search::Search;
pub use solution::{Move, Solution, Verdict};
pub use solver::Solver;
pub(crate) use solver::require_integer;
