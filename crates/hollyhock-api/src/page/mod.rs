//! What the web page asks.

mod catalogue;
mod respond;
mod spots;
mod view;

pub use respond::respond;
