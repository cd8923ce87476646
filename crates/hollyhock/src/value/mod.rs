//! Values as users hold them: self-contained, immutable and reference counted.

mod form;
mod game;
mod number;
mod operators;
mod signs;
mod up_star;

pub(crate) use form::{Form, Shape};
pub use game::Game;
pub use number::Number;
pub(crate) use number::{MOST_BITS, too_many_digits};
pub(crate) use up_star::UpStar;
