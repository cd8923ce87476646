//! What a built-in ruleset says about itself.

use hollyhock_search::Position;
use hollyhock_values::Result;

use super::Call;

/// One ruleset's function in the language.
pub struct Entry {
    /// The name of the function, in lower case.
    pub name: &'static str,
    /// The ways to call it.
    pub usage: &'static [&'static str],
    /// The names of its keyword arguments.
    pub keywords: &'static [&'static str],
    /// The rules, in one sentence.
    pub about: &'static str,
    /// An expression, and how its answer prints.
    pub example: (&'static str, &'static str),
    /// The boards that a census of one size runs through.
    pub fillings: Fillings,
    /// Makes the position for a call. It gives `None` if the arguments fit none of the ways to call it.
    pub build: fn(&Call) -> Result<Option<Position>>,
}

/// The letters that fill a board, and the symmetries that keep its value. A census is fastest if moves
/// lead to earlier letters, since it has then met every option already.
#[derive(Clone, Copy)]
pub enum Fillings {
    /// The ruleset has no board of letters.
    None,
    /// It is played on any graph.
    Graphs,
    /// It is played on a single row of these letters.
    Strip(&'static str, Symmetry),
    /// It is played on a rectangle of these letters.
    Grid(&'static str, Symmetry),
}

/// The maps of a board that keep its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    /// There is no such map.
    None,
    /// East may be exchanged with west, and north with south.
    Flips,
    /// Besides the flips, rows may be exchanged with columns.
    Turns,
}
