//! Games in which the players choose at the same time, so far the 3/4 game. They need no search.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it. Use `hollyhock-lang`.

mod guess;

pub use guess::{GuessReport, GuessingGame};
