//! Readers of game graphs, one for each file format.

mod dot;
mod dot_tokens;
mod doubts;
mod edge_table;
mod json;
mod moves;
mod named;
mod names;

pub use named::{NamedGraph, graph_parts};
pub use names::Names;
