//! `hollyhock serve`: the web page's files, and its one route to the engine.
//!
//! Each request is answered by a process of its own. So the work stops at once when its client
//! leaves, all its memory counts against its limit, and all of that comes back.

mod guard;
mod reply;
mod server;
mod worker;
mod workers;

pub use server::run;
pub use worker::respond;
