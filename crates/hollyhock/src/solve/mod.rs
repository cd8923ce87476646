//! From rules to answers: the [`Ruleset`] trait, the value search, and the [`Solver`].

mod answers;
mod crew;
pub(crate) mod cycle;
mod estimate;
mod goal;
mod meter;
mod moves;
mod outcome;
mod parts;
mod prune;
mod ruleset;
mod search;
mod solution;
mod solver;
mod tables;
mod team;
mod terms;
mod workspace;

pub use crew::{Crew, keep_tables, polled};
pub use estimate::Estimate;
pub use goal::Goal;
pub(crate) use meter::{FIRST_TURN, Stage};
pub use moves::Moves;
pub(crate) use moves::{Leaves, Words};
pub use parts::Parts;
pub use ruleset::Ruleset;
pub(crate) use search::Search;
pub use solution::{Move, Solution, Verdict};
pub use solver::Solver;
pub(crate) use solver::require_integer;
pub(crate) use terms::Terms;
