//! Hollyhock's expression language: text in, answers out. It does no input or output of its own.
//!
//! ```
//! use hollyhock_lang::{Format, Session};
//!
//! let mut session = Session::new();
//! session.eval(r#"G = hackenbush("BR") + domineering(2,3)"#)?;
//! assert_eq!(session.eval("-G")?.to_string(), "{0|-5/2}");
//! assert!(session.solve("G")?.render(Format::Text).contains("The first player wins"));
//! # Ok::<(), hollyhock::Error>(())
//! ```

mod arithmetic;
mod ast;
#[allow(missing_docs, reason = "public only through `internal`")]
mod census;
#[allow(missing_docs, reason = "public only through `internal`")]
mod data;
mod draw;
mod evaluate;
mod explain;
mod functions;
mod help;
mod lists;
mod options;
mod page;
mod parse;
mod play;
mod recursion;
mod report;
mod scope;
mod script;
mod session;
mod state;
mod value;

pub use draw::{DrawAs, Drawing};
pub use explain::Explanation;
pub use hollyhock_formats::{Format, NamedGraph, Warning};
pub use hollyhock_strategy::{GuessReport, GuessingGame};
pub use options::{DrawIs, Options};
pub use play::Play;
pub use report::{Answer, GraphReport, HeapsReport, SolveReport, TableReport};
pub use script::{Script, Statement};
pub use session::Session;

/// Shared with the command and the Python package, which are released in step. It is not part of the API.
#[doc(hidden)]
pub mod internal {
    pub use crate::census::{Counter, Item, Question, Row, Survey, Tally};
    pub use crate::data::{Data, Hosted};
    pub use crate::functions::{Function, functions};
    pub use crate::help::{help, reference};
    pub use crate::page::respond;
    pub use crate::report::{Place, error_json};
}
