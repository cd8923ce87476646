//! What the command, the web page and Python ask of Hollyhock, and the answers.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it. Use `hollyhock-lang`.

mod data;
mod page;
mod play;
mod session;

pub use data::Data;
pub use page::respond;
pub use play::Play;
pub use session::{Session, interpreter_of};
