//! The language, through its public API.

mod cases;
mod definitions;
mod drawing;
mod errors;
mod explain;
mod expressions;
mod garbage;
mod graphs;
mod heaps;
mod page;
mod play;
mod positions;
mod reports;
mod table;

use hollyhock_lang::Session;

fn eval(text: &str) -> String {
    Session::new().eval(text).unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}
