//! What rulesets are played on: grids and graphs, and their compact forms for search.

mod bits;
mod graph;
mod graph_text;
mod grid;
mod painting;
mod pieces;
mod region;
mod tinted;

pub(crate) use bits::{Bits, Wide};
pub use graph::Graph;
pub(crate) use graph_text::{check_name, words};
pub(crate) use grid::{Alphabet, Grid, MOST_CELLS, Reach, read_rows, too_many_cells};
pub use painting::Paint;
pub(crate) use painting::{PaintRule, Painting};
pub(crate) use pieces::{FREE, PieceRule, Pieces, STONES, WALL, stone};
pub(crate) use region::{Fitted, Region};
pub(crate) use tinted::Tint;
