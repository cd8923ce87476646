//! The built-in rulesets. Each function checks its input and gives a [`Position`](crate::Position).
//! For heap games, see [`HeapRule`](crate::HeapRule).
//!
//! ```
//! use hollyhock::rules;
//!
//! let sum = rules::toads_and_frogs("TT.FF")? + rules::cutcake(1, 4)?;
//! assert_eq!(sum.value()?.to_string(), "3*");
//! # Ok::<(), hollyhock::Error>(())
//! ```

mod cake;
mod domino_bounds;
mod dominoes;
pub(crate) mod heaps;
#[allow(missing_docs, reason = "public only through `internal`")]
pub(crate) mod registry;
mod tic_tac_toe;

pub use crate::board::Paint;
pub use tic_tac_toe::TicTacToe;

/// Declares each ruleset's module, exports its constructors, and gives it to the language.
macro_rules! rulesets {
    ($($module:ident: $($constructor:ident),+;)*) => {
        $(mod $module; pub use $module::{$($constructor),+};)*
        const ENTRIES: &[registry::Entry] = &[$($module::ENTRY),*];
    };
}

rulesets! {
    amazons: amazons;
    chomp: chomp, chomp_rows;
    clobber: clobber;
    col: col;
    cram: cram, cram_board;
    cutcake: cutcake;
    domineering: domineering, domineering_board;
    hackenbush: hackenbush, stalk;
    maundy_cake: maundy_cake;
    nogo: nogo;
    seating_couples: seating_row, seating_table;
    ski_jumps: ski_jumps;
    snort: snort;
    toads_and_frogs: toads_and_frogs;
    toppling_dominoes: toppling_dominoes;
    wythoff: wythoff;
}
