//! Hollyhock's expression language: from text to trees ([`syntax`]), from trees to values
//! ([`evaluate`]), and the built-in [`functions`]. It knows nothing of reports or pictures.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it. Use `hollyhock-lang`.

pub mod evaluate;
pub mod functions;
mod interpreter;
mod script;
pub mod syntax;
#[cfg(test)]
mod tests_of_names;

pub use interpreter::{Interpreter, split_last};
pub use script::{Script, check_name, is_unfinished, starts_with_definition};
