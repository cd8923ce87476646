//! What the web page shows of a position before anything is solved: its pictures, its moves and where they are made.

mod catalogue;
mod print;
mod spots;
mod view;

pub use catalogue::CatalogueEntry;
pub(crate) use catalogue::boards;
pub(crate) use print::in_print;
pub use view::View;
pub(crate) use view::view;
