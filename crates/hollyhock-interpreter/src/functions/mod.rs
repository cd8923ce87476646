//! The built-in functions, with one file for each topic of the manual.

mod function;
mod graphs;
mod impartial;
mod lists;
mod table;
mod theory;
mod values;

pub use function::Function;
pub(crate) use table::Table;
pub use table::{find, functions, topics};
