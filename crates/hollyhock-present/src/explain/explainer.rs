//! The state of an explanation while it is built. The other files of this folder add its steps.

use std::collections::HashSet;

use hollyhock::{Game, Position, Result};
use hollyhock_interpreter::evaluate::Evaluator;
use hollyhock_interpreter::syntax::{Expr, Statement, StatementParts};

use super::step::Span;
use crate::options::Options;
use crate::report::SolveReport;

/// An explanation goes no further down once this many positions have had their own argument.
pub(super) const MOST_OPENED: usize = 2000;

/// How much is said.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// How many levels of parts get their own argument.
    pub depth: usize,
    /// Whether options get their own argument too, and not only the parts of a sum.
    pub opens_options: bool,
    /// A position whose value a theorem gives is also argued from its options, if a player has no
    /// more than this many.
    pub moves_beside_theorem: usize,
    /// The most items of any list that are shown.
    pub rows: usize,
}

pub(super) struct Explainer<'e, 'a> {
    pub evaluator: &'e mut Evaluator<'a>,
    pub statement: &'e Statement,
    pub options: Options,
    pub detail: Detail,
    /// The positions that have had their argument, as they are written.
    pub opened: HashSet<String>,
    /// The theorems that have been stated.
    pub stated: HashSet<String>,
    /// The report on the position that was explained last.
    pub solution: Option<SolveReport>,
}

impl Explainer<'_, '_> {
    pub fn value(&mut self, position: &Position) -> Result<Game> {
        self.evaluator.solver.value(position)
    }

    pub fn source(&self, expr: &Expr) -> Span {
        Span::Code(self.statement.source(&expr.span).to_owned())
    }
}
