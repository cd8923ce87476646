//! Heap games that are searched one heap at a time, such as those that users define.

use std::sync::Arc;

use hollyhock::{Convention, Error, ErrorKind, Number, Outcome, Player, Position, Result, Solver};

use super::evaluator::Evaluator;
use crate::syntax::Definition;

/// What a search found out about one heap.
#[derive(Clone, Debug)]
pub struct HeapRow {
    /// Who wins.
    pub outcome: Outcome,
    /// A winning move in words, if there is one.
    pub winning_move: Option<String>,
    /// The nim value. There is none under misère play.
    pub value: Option<u32>,
}

impl HeapRow {
    /// Searches a position, which must be impartial.
    pub fn search(
        solver: &mut Solver,
        position: &Position,
        convention: Convention,
    ) -> Result<Self> {
        let partizan = || {
            Error::invalid(format!(
                "{position} is not impartial, so it has no place in a table of heaps; `table` lists any values"
            ))
        };
        let verdict = solver.verdict(position, convention, 1)?;
        if matches!(verdict.outcome(), Outcome::Left | Outcome::Right) {
            return Err(partizan());
        }
        let value = match convention {
            Convention::Normal => {
                let size = solver
                    .value(position)?
                    .nim_value()
                    .ok_or_else(partizan)?
                    .to_i64()
                    .and_then(|it| it.try_into().ok());
                Some(size.ok_or_else(|| {
                    Error::new(
                        ErrorKind::Size,
                        "a table of heaps holds nim values below 2^32; `table` lists any values",
                    )
                })?)
            }
            Convention::Misere => None,
        };
        let winning_move =
            verdict.winning_moves(Player::Left).first().map(|it| it.words().to_owned());
        Ok(Self { outcome: verdict.outcome(), winning_move, value })
    }

    /// The rows of heaps 0 to `last`, under a rule that is a defined function of one heap.
    pub fn of_function(
        evaluator: &mut Evaluator,
        definition: &Arc<Definition>,
        last: u64,
        convention: Convention,
    ) -> Result<Vec<Self>> {
        if definition.parameters.len() != 1 {
            return Err(Error::invalid(format!(
                "a rule is a function of one heap, but {} has {} parameters",
                definition.name,
                definition.parameters.len()
            )));
        }
        let search = |heap: u64| {
            let position = evaluator.apply(definition, vec![Number::from(heap).into()])?;
            Self::search(evaluator.solver, position.position()?, convention)
        };
        (0..=last).map(search).collect()
    }
}

/// The start and length of the shortest repetition that fills the last half of the values, three times or more.
fn apparent_period(values: &[Option<u32>]) -> Option<(usize, usize)> {
    (1..=(values.len() / 3).min(1000)).find_map(|length| {
        let repeats = (length..values.len())
            .rev()
            .take_while(|&heap| values[heap] == values[heap - length])
            .count();
        (repeats >= 2 * length && repeats + length >= values.len() / 2)
            .then(|| (values.len() - length - repeats, length))
    })
}

/// A sentence on why the rows of a defined function prove no period, with the one that they suggest.
pub fn unproved_period(rows: &[HeapRow]) -> String {
    let pattern = apparent_period(&rows.iter().map(|row| row.value).collect::<Vec<_>>());
    let pattern = pattern.map(|(start, length)| {
        format!(" So far they repeat every {length} heaps, from heap {start}.")
    });
    format!(
        "No period of the nim values is proved by heap {}, since a defined function may do anything at a later heap.{}",
        rows.len().saturating_sub(1),
        pattern.unwrap_or_default()
    )
}
