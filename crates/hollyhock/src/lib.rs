//! Combinatorial game theory: the exact value of a position, who wins it, and how.
//!
//! ```
//! use hollyhock::{Player, rules};
//!
//! let position = rules::hackenbush("BRR GB")? + rules::domineering(2, 3)?;
//! let solution = position.solve()?;
//! println!("{} ({})", solution.value(), solution.outcome());
//! let best = &solution.winning_moves(Player::Left)[0];
//! assert_eq!(best.words(), "in part 2, place a vertical domino on rows 1-2 of column 2");
//! # Ok::<(), hollyhock::Error>(())
//! ```
//!
//! - A [`Game`] is a value in canonical form, with arithmetic, the game order, printing and parsing.
//!   A [`Number`] is an exact dyadic number.
//! - A [`Position`] is a game with its real moves. The built-in ones are in [`rules`].
//! - A [`Solver`] finds values and winning moves within [`Limits`], on all cores.
//! - A [`HeapRule`] is an impartial game on heaps, and a [`GameGraph`] any game given by its moves.
//! - To add a game of your own, implement [`Ruleset`]: only its moves are required.

mod board;
mod error;
mod impartial;
mod limits;
#[allow(missing_docs, reason = "public only through `internal`")]
mod notation;
#[allow(missing_docs, reason = "public only through `internal`")]
mod picture;
mod player;
mod position;
pub mod rules;
mod solve;
mod stack;
mod store;
mod theory;
mod value;
#[allow(missing_docs, reason = "public only through `internal`")]
mod working;

pub use board::Graph;
pub use error::{Error, ErrorKind, Result};
pub use impartial::{GameGraph, HeapRule, Labels, NimSequence, Period};
pub use limits::{Limits, Monitor};
pub use picture::Picture;
pub use player::{Convention, Outcome, Player};
pub use position::Position;
pub use solve::{Estimate, Goal, Move, Moves, Parts, Ruleset, Solution, Solver, Verdict};
pub use theory::Thermograph;
pub use value::{Game, Number};
pub use working::Working;

/// Shared with `hollyhock-lang`, which is released in step. It is not part of the API.
#[doc(hidden)]
pub mod internal {
    pub use crate::impartial::nim_product;
    pub use crate::notation::{
        Cursor, MOST_INPUT_BYTES, MOST_NESTING, Relation, Token, TokenKind, is_keyword, nest_bars,
        tiny, too_deeply_nested,
    };
    pub use crate::picture::{Dye, Figure, Owner, Plan, Square, Token as PieceToken};
    pub use crate::position::{Inspect, View};
    pub use crate::rules::registry::{Argument, Call, Datum, Entry, Fillings, RULESETS, Symmetry};
    pub use crate::solve::{Crew, keep_tables, polled};
    pub use crate::stack::deeper;
    pub use crate::working::Proof;
}

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
