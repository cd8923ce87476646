//! The values of short games as users hold them: self-contained, immutable and reference counted.

mod form;
mod game;
mod up_star;

pub use game::Game;
pub(crate) use game::{Form, Shape};
pub use up_star::UpStar;
