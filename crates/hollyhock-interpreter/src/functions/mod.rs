//! The built-in functions, with one file for each topic of the manual.

mod constants;
mod doubts;
mod function;
mod graphs;
mod impartial;
mod lists;
mod table;
mod theory;
mod values;

pub use function::Function;
pub(crate) use table::BUILT_INS;
#[cfg(test)]
pub(crate) use table::extended;
pub use table::{called_by, find, functions, topics};
