//! Counting positions, to give one method its turn and then another.
//!
//! Where nothing says which of two methods is cheaper, they take turns of doubling length. Each
//! keeps what it finishes, so the pair costs a small multiple of the better one.

use super::Search;
use crate::error::Signal;
use crate::{Error, Result};

/// The length of the first turn, in positions.
pub(crate) const FIRST_TURN: u64 = 1 << 12;

/// What a turn is for. A turn of each sort may be under way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// One thread works alone.
    Scouting,
    /// An answer is wanted only if it comes soon.
    Glancing,
    /// A sum is searched for its winner, or its terms are evaluated.
    Summing,
    /// Positions that have no size are evaluated in full, or pruned. Only those count.
    Unsized,
}

#[derive(Clone)]
pub(super) struct Meter {
    pub positions: u64,
    /// What is left of the turn of each stage.
    left: [u64; 4],
    /// Whether positions that have no size are taken as large.
    pub prunes_unsized: bool,
}

impl Default for Meter {
    fn default() -> Self {
        Self { positions: 0, left: [u64::MAX; 4], prunes_unsized: false }
    }
}

impl Search<'_> {
    /// Counts a position of this size, and gives the count before it.
    #[inline]
    pub(crate) fn count_position(&mut self, size: Option<usize>) -> Result<u64> {
        self.calc.new_positions += 1;
        self.meter.positions += 1;
        for stage in [Stage::Scouting, Stage::Glancing, Stage::Summing]
            .into_iter()
            .chain(size.is_none().then_some(Stage::Unsized))
        {
            let left = &mut self.meter.left[stage as usize];
            *left = left.checked_sub(1).ok_or_else(|| Error::signal(Signal::TurnOver(stage)))?;
        }
        Ok(self.meter.positions - 1)
    }

    /// Does some work, unless it takes more than this many positions.
    pub(crate) fn within<T>(
        &mut self,
        stage: Stage,
        positions: u64,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let outer = std::mem::replace(&mut self.meter.left[stage as usize], positions);
        let answer = work(self);
        self.meter.left[stage as usize] = outer;
        match answer {
            Err(error) if error.is(Signal::TurnOver(stage)) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// Finds values. A ruleset that gives no sizes may have few positions, which are best evaluated
    /// in full, or very many, so both methods get turns.
    pub(super) fn by_either_method<T>(
        &mut self,
        work: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut turn = 4 * FIRST_TURN;
        loop {
            for (prunes, turn) in [(false, turn), (true, turn / 8)] {
                let outer = std::mem::replace(&mut self.meter.prunes_unsized, prunes);
                let answer = self.within(Stage::Unsized, turn, &work);
                self.meter.prunes_unsized = outer;
                if let Some(answer) = answer? {
                    return Ok(answer);
                }
            }
            turn = turn.saturating_mul(2);
        }
    }
}
