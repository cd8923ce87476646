//! A position of any ruleset, with its type erased.

use std::any::Any;

use super::Position;
use super::moves::{Found, Query};
use crate::solve::{Leaves, Search, Terms, Words, cycle};
use crate::store::{Val, hash_of};
use crate::{Error, Goal, Moves, Outcome, Picture, Result, Ruleset, Solver, Working};

/// The methods of [`Ruleset`] and its supertraits, under other names so that calls are not ambiguous.
pub(super) trait Board: Any + Send + Sync {
    fn spell(&self) -> String;
    fn drawing(&self) -> Option<Picture>;
    fn theorem(&self, solver: &mut Solver) -> Result<Option<Working>>;
    fn value(&self, search: &mut Search) -> Result<Val>;
    fn open(&self, search: &mut Search, is_negated: bool) -> Result<(Terms, Val)>;
    fn outcome(&self) -> Option<Outcome>;
    fn impartial(&self) -> bool;
    /// The components, unless the position is its own only one.
    fn split(&self) -> Option<Vec<(Position, u64)>>;
    /// The error for a position that can be reached from itself.
    fn loop_error(&self) -> Error;
    fn equals(&self, other: &dyn Board) -> bool;
    fn content_hash(&self) -> u64;
    fn owned_bytes(&self) -> usize;
    fn visit_moves<'a>(
        &self,
        search: &mut Search<'a>,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<()>;
}

impl<R: Ruleset> Board for R {
    fn spell(&self) -> String {
        self.spelling()
    }

    fn drawing(&self) -> Option<Picture> {
        self.picture()
    }

    fn theorem(&self, solver: &mut Solver) -> Result<Option<Working>> {
        self.working(solver)
    }

    fn value(&self, search: &mut Search) -> Result<Val> {
        search.evaluate(&Leaves::One(self.clone()))
    }

    fn open(&self, search: &mut Search, is_negated: bool) -> Result<(Terms, Val)> {
        search.open_apart(&Leaves::One(self.clone()), is_negated)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.known_outcome()
    }

    fn impartial(&self) -> bool {
        self.is_impartial()
    }

    fn split(&self) -> Option<Vec<(Position, u64)>> {
        let components =
            self.components().filter(|all| !matches!(&all[..], [(only, 1)] if only == self))?;
        Some(
            components
                .into_iter()
                .filter(|it| it.1 > 0)
                .map(|(part, copies)| (Position::new(part), copies))
                .collect(),
        )
    }

    fn loop_error(&self) -> Error {
        cycle::error(self)
    }

    fn equals(&self, other: &dyn Board) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn content_hash(&self) -> u64 {
        hash_of(self)
    }

    fn owned_bytes(&self) -> usize {
        size_of::<R>() + self.heap_bytes()
    }

    fn visit_moves<'a>(
        &self,
        search: &mut Search<'a>,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<()> {
        let mut erase = |search: &mut Search<'a>, leaves: Leaves<R>, words: Words| {
            search.calc.work(4 + self.heap_bytes() / 4)?;
            let position = match leaves {
                Leaves::One(next) => Position::new(next),
                Leaves::Sum(pieces) => pieces
                    .into_iter()
                    .map(|(piece, copies)| Position::new(piece).copies(copies.into()))
                    .sum(),
            };
            found(search, position, words)
        };
        match query.target {
            Some(target) => {
                self.candidate_moves(&mut Goal::new(search, query.player, target, &mut erase))
            }
            None => {
                let mut receive = |leaves: Leaves<R>, words: Words| erase(search, leaves, words);
                self.moves(query.player, &mut Moves(&mut receive))
            }
        }
    }
}
