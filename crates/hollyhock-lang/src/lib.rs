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

pub use hollyhock_api::{Play, Session};
pub use hollyhock_formats::{Format, NamedGraph, Warning};
pub use hollyhock_interpreter::Script;
pub use hollyhock_interpreter::evaluate::DrawIs;
pub use hollyhock_interpreter::syntax::Statement;
pub use hollyhock_present::draw::{DrawAs, Drawing};
pub use hollyhock_present::explain::Explanation;
pub use hollyhock_present::options::Options;
pub use hollyhock_present::report::{Answer, GraphReport, HeapsReport, SolveReport, TableReport};
pub use hollyhock_strategy::{GuessReport, GuessingGame};
