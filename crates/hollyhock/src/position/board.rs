//! A position of any ruleset, with its type erased.

use super::Position;
use super::moves::{Found, Query};
use crate::solve::{Leaves, Search, Words};
use crate::store::Val;
use crate::{Goal, Moves, Result, Ruleset};

pub(super) trait Board: Send + Sync {
    fn spell(&self) -> String;
    fn value(&self, search: &mut Search) -> Result<Val>;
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

    fn value(&self, search: &mut Search) -> Result<Val> {
        search.evaluate(&Leaves::One(self.clone()))
    }

    fn visit_moves<'a>(
        &self,
        search: &mut Search<'a>,
        query: Query,
        found: Found<'_, 'a>,
    ) -> Result<()> {
        let mut erase = |search: &mut Search<'a>, leaves: Leaves<R>, words: Words| {
            search.calc.work(self.heap_bytes() / 4)?;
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
