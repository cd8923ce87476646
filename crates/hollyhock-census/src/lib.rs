//! A census evaluates every position of some set, keeps those that meet a condition, and counts them.
//!
//! A [`Question`] is checked into a [`Survey`]. [`run`] takes its positions from the fillings of a board
//! or from a [`Host`], hands them to threads in batches, puts the answers back in order, and saves them
//! in a file from which a stopped run can resume. [`merge`] joins the files of shards.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it.

mod counter;
mod fault;
mod file;
mod fillings;
mod host;
mod items;
mod ledger;
mod lines;
mod merge;
mod pace;
mod question;
mod run;
mod summary;
mod survey;
mod tally;

pub use fault::Fault;
pub use host::{Given, Host, Item, TICK};
pub use lines::{Line, trimmed};
pub use merge::{is_finished, merge};
pub use pace::Pace;
pub use question::{Question, check_shard};
pub use run::run;
pub use summary::Summary;
pub use survey::Survey;
