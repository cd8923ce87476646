//! One file for each built-in ruleset. Each constructor checks its input and gives a position.

mod tic_tac_toe;

pub use tic_tac_toe::TicTacToe;

/// Declares each ruleset's module, exports its constructors, and lists its entry.
macro_rules! rulesets {
    ($($module:ident: $($constructor:ident),*;)*) => {
        $(mod $module;)*

        /// The functions that make each ruleset's positions. The crate `hollyhock` exports them all.
        pub mod constructors {
            $($(pub use super::$module::$constructor;)*)*
        }

        /// Every built-in ruleset.
        pub const RULESETS: &[crate::registry::Entry] = &[$($module::ENTRY),*];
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
