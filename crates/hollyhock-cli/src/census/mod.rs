//! `hollyhock census`.

mod command;
mod terminal;

pub use command::{Arguments, command};
