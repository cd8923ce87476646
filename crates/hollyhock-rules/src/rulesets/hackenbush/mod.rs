//! Hackenbush: cut an edge of your colour or a green one, and what loses the ground falls.

mod bush;
mod cuts;
mod drawn;
mod edge;
mod green;
mod rooted;
mod ruleset;
mod text;
mod theorems;

pub(super) use ruleset::ENTRY;
pub use ruleset::{hackenbush, stalk};
